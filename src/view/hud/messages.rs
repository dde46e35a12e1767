//! News: what is shown, for how long, and on which row.

use crate::sim::TICKS_PER_SECOND;
use crate::view::palette::{ACCENT, TEXT_LIGHT};
use crate::view::{Area, Painter, Stage, TextStyle, ui};
use std::collections::VecDeque;

const NEWS_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FADE_TICKS: f32 = 10.0;
/// The rows that a message can be centred on, the best first.
const ROWS: [f32; 3] = [84.0, 458.0, 340.0];
/// More news than one run can have waiting, so that posting doesn't allocate.
const USUAL_NEWS: usize = 64;

/// Something that has happened, which can wait for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Headline(&'static str),
    Feat { name: &'static str, goal: &'static str },
}

/// Shows one piece of news at a time. Each keeps the row that was clear when it came.
pub struct Messages {
    /// With its row, and the ticks that it has left.
    news: Option<(News, f32, u32)>,
    waiting: VecDeque<News>,
}

impl Default for Messages {
    fn default() -> Self {
        Self { news: None, waiting: VecDeque::with_capacity(USUAL_NEWS) }
    }
}

impl Messages {
    pub fn post(&mut self, news: News) {
        self.waiting.push_back(news);
    }

    /// Call once a tick.
    pub fn update(&mut self, stage: &Stage) {
        self.news = match self.news {
            _ if stage.needs_attention() => self.news,
            Some((news, row, left)) => left.checked_sub(1).map(|left| (news, row, left)),
            None => self.waiting.pop_front().map(|news| (news, clear_row(stage), NEWS_TICKS)),
        };
    }

    pub fn draw(&self, painter: &mut Painter, stage: &Stage) {
        if stage.needs_attention() {
            return;
        }
        let Some((news, row, left)) = self.news else { return };
        painter.faded(left as f32 / FADE_TICKS, |painter| match news {
            News::Headline(words) => {
                ui::heading(painter, words, row, TextStyle::outlined(30.0, ACCENT))
            }
            News::Feat { name, goal } => {
                let style = TextStyle::outlined(22.0, ACCENT);
                ui::heading(painter, format_args!("Feat: {name}"), row, style);
                ui::heading(painter, goal, row + 20.0, TextStyle::outlined(15.0, TEXT_LIGHT));
            }
        });
    }
}

/// The first row with nothing on it that the player must see, or else the best.
fn clear_row(stage: &Stage) -> f32 {
    let is_clear = |&row: &f32| !stage.has_play_in(Area::centred(row - 22.0, 300.0, 52.0));
    ROWS.into_iter().find(is_clear).unwrap_or(ROWS[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Vec2, px};
    use crate::sim::ascent::Ascent;
    use crate::sim::{ActorKind, Game, HazardKind, Mode, Rules};

    #[test]
    fn news_takes_turns_and_keeps_clear_of_a_hazard() {
        let imp = [(ActorKind::Hazard(HazardKind::Imp), Vec2::px(160, 90))];
        let game = Ascent::staged(Rules::first(Mode::Ascent), px(0), Vec2::px(160, 250), &imp);
        let (stage, mut messages) =
            (Stage::new(&Game::Ascent(game).into(), 0), Messages::default());
        let news = ["One", "Two"].map(News::Headline);
        news.into_iter().for_each(|news| messages.post(news));
        let mut shown = Vec::from_iter((0..3 * NEWS_TICKS).filter_map(|_| {
            messages.update(&stage);
            messages.news.map(|(news, row, _)| (news, row))
        }));
        shown.dedup();
        assert_eq!(shown, news.map(|news| (news, ROWS[1])));
    }
}
