//! How a run went, for the result card and the ending: its height over time, and what cost each life.

use crate::gfx::Point;
use crate::replay::Replay;
use crate::sim::ascent::{SKIES, SKY_PIXELS};
use crate::sim::{Mode, Scene};
use crate::skin::Slot;
use crate::view::palette::{BLUE, DANGER, GOLD, OUTLINE, TEXT_DIM, TRACK};
use crate::view::ui::{self, Time};
use crate::view::{Area, Painter, SKY_COLORS, SpriteDraw, TextStyle};

/// The chart has up to this many columns.
const MAX_SAMPLES: u32 = 480;
/// Of more lost lives than this, the earliest aren't told.
const MAX_LOSSES: usize = 12;
const LOSS_ROW: f32 = 15.0;

struct Loss {
    tick: u32,
    cause: &'static str,
}

/// One sky with its gate, or the guardian's fight.
#[derive(Clone, Copy, Default)]
struct Chapter {
    ticks: u32,
    deaths: usize,
}

pub struct Story {
    mode: Mode,
    /// Taken at even intervals. They are heights, or points when a gate is played as a mode of its own.
    samples: Vec<u64>,
    ticks: u32,
    losses: Vec<Loss>,
    chapters: [Chapter; SKIES as usize + 1],
}

impl Story {
    pub fn of(replay: &Replay) -> Self {
        let (mode, interval) = (replay.setup.mode(), replay.ticks().div_ceil(MAX_SAMPLES).max(1));
        let (mut samples, mut losses) = (Vec::new(), Vec::new());
        let mut chapters = [Chapter::default(); _];
        let end = replay.run_with_events(|world, events| {
            let status = world.status();
            let causes = events.iter().filter_map(|event| event.kind.cause_of_lost_life());
            let before = losses.len();
            losses.extend(causes.map(|cause| Loss { tick: world.ticks(), cause }));
            if mode == Mode::Ascent && !status.won {
                let index = if status.scene == Scene::Fight { SKIES } else { status.sky - 1 };
                let chapter = &mut chapters[index as usize];
                chapter.ticks += 1;
                chapter.deaths += losses.len() - before;
            }
            if world.ticks().is_multiple_of(interval) {
                let height = status.height.floor().max(0) as u64;
                samples.push(if let Mode::Gate(_) = mode { status.points } else { height });
            }
        });
        losses.drain(..losses.len().saturating_sub(MAX_LOSSES));
        Self { mode, samples, ticks: end.ticks(), losses, chapters }
    }

    pub fn ticks_to_heaven(&self) -> u32 {
        self.chapters.iter().map(|chapter| chapter.ticks).sum()
    }

    /// A line for each sky that was climbed, and one for the guardian.
    pub fn chapters(&self) -> Vec<String> {
        let line = |(sky, &Chapter { ticks, deaths })| {
            let cost = match deaths {
                0 => "unharmed".into(),
                1 => "at the cost of a life".into(),
                _ => format!("at the cost of {deaths} lives"),
            };
            format!("{} in {}, {cost}", ui::sky_title(sky), Time(ticks))
        };
        (1..).zip(&self.chapters).filter(|(_, chapter)| chapter.ticks > 0).map(line).collect()
    }

    /// The chart, with a heart for each lost life.
    pub fn draw_chart(&self, painter: &mut Painter, area: Area) {
        painter.rounded(area.grown(3.0), 6.0, TRACK.faded(0.6));
        let top = self.samples.iter().copied().max().unwrap_or(0).max(1) as f32 * 1.15;
        let row = |value: u64| area.bottom() - area.height * value as f32 / top;
        let width = area.width / self.samples.len() as f32;
        let mut last_y = area.bottom();
        for (index, &value) in self.samples.iter().enumerate() {
            let color = match self.mode {
                Mode::Ascent => {
                    SKY_COLORS.get((value / SKY_PIXELS) as usize).copied().unwrap_or(GOLD)
                }
                _ => BLUE,
            };
            let (x, y) = (area.x + width * index as f32, row(value));
            painter.fill(Area::new(x, y, width, area.bottom() - y), color);
            painter.fill(Area::new(x, y - 0.75, width.max(1.5), last_y - y + 1.5), OUTLINE);
            last_y = y;
        }
        let label = if let Mode::Gate(_) = self.mode { "Points" } else { "Height" };
        let style = TextStyle::plain(13.0, TEXT_DIM).left();
        painter.text(
            format_args!("{label} over time"),
            Point::new(area.x + 2.0, area.y + 6.0),
            style,
        );
        for loss in &self.losses {
            let along = loss.tick as f32 / self.ticks as f32;
            let index = (along * self.samples.len() as f32) as usize;
            let value = self.samples.get(index).or(self.samples.last()).copied().unwrap_or(0);
            let at = Point::new(area.x + area.width * along, row(value));
            painter.sprite(SpriteDraw::new(Slot::Life, at).scaled(0.55));
        }
    }

    /// The height that [`Self::draw_losses`] needs for them all.
    pub fn losses_height(&self, columns: usize) -> f32 {
        LOSS_ROW * self.losses.len().div_ceil(columns).max(1) as f32
    }

    /// When each life was lost and why. If they don't all fit, the last ones are shown.
    pub fn draw_losses(&self, painter: &mut Painter, area: Area, columns: usize) {
        if self.losses.is_empty() {
            let words =
                if self.mode == Mode::Classic { "One life, one fall" } else { "No life lost" };
            painter.text(words, area.centre(), TextStyle::plain(14.0, TEXT_DIM));
        }
        let (rows, width) = ((area.height / LOSS_ROW) as usize, area.width / columns as f32);
        let shown = &self.losses[self.losses.len().saturating_sub(rows * columns)..];
        for (index, loss) in shown.iter().enumerate() {
            let x = area.x + width * (index % columns) as f32;
            let y = area.y + LOSS_ROW * ((index / columns) as f32 + 0.5);
            let style = TextStyle::plain(if columns == 1 { 15.0 } else { 13.0 }, DANGER).left();
            let indent = painter.measure(Time(loss.tick), style.height) + 4.0;
            painter.text(Time(loss.tick), Point::new(x, y), TextStyle { color: TEXT_DIM, ..style });
            painter.text_within(loss.cause, Point::new(x + indent, y), style, width - indent - 3.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lost_life_has_its_tick_and_its_cause() {
        let replay = include_str!("../../tests/data/faults/hidden-signs.replay").parse().unwrap();
        let story = Story::of(&replay);
        let losses = Vec::from_iter(story.losses.iter().map(|loss| (loss.tick, loss.cause)));
        assert_eq!(losses, [(2933, "A meteor"), (3309, "A meteor"), (6418, "An ember")]);
        let chapters = story.chapters();
        let told = Vec::from_iter(chapters.iter().filter(|line| line.contains("cost")));
        assert!(told[0].starts_with("Storm") && told[0].ends_with("2 lives"), "{chapters:?}");
        assert!(told[1].starts_with("Vesper") && told[1].ends_with("a life"), "{chapters:?}");
        assert!(story.samples.is_sorted() && story.samples.len() <= MAX_SAMPLES as usize);
    }
}
