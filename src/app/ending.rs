//! Heaven's ending: pages that tell the run's story and the credits, and the choice to finish or
//! climb on. The world plays on behind it.

use super::Context;
use super::story::Story;
use crate::gfx::Point;
use crate::input::InputContext;
use crate::replay::{Count, Tally};
use crate::run::Run;
use crate::sim::TICKS_PER_SECOND;
use crate::view::palette::{ACCENT, TEXT, TEXT_DIM, TRACK};
use crate::view::ui::{self, Focus, Grouped, Metres, Time};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};

/// Between the HUD and the wheel of stars.
const CARD: Area = Area::centred(54.0, 296.0, 122.0);
/// On the cloud under the angel's feet, beside the blessings.
pub const FINISH: Area = Area::new(82.0, 471.0, 108.0, 25.0);
pub const CLIMB_ON: Area = Area::new(197.0, 471.0, 118.0, 25.0);
const PAGE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const FADE_TICKS: f32 = 10.0;

struct EndingPage {
    heading: &'static str,
    /// With none, it shows the story's chart.
    lines: Vec<String>,
}

pub struct Ending {
    story: Story,
    pages: Vec<EndingPage>,
    /// Since it began. Turning a page skips some.
    ticks: u32,
}

/// As in "1 gate" and "2 gates".
fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", Grouped(count), if count == 1 { "" } else { "s" })
}

impl Ending {
    /// `best_beyond` is the height to beat above Heaven, in pixels.
    pub fn new(run: &Run, tally: &Tally, best_beyond: Option<u64>) -> Self {
        let (story, outcome) = (Story::of(run.replay()), run.outcome());
        let mut pages = Vec::new();
        let mut add = |heading, lines: &[&str]| {
            pages.push(EndingPage {
                heading,
                lines: lines.iter().map(|&line| line.into()).collect(),
            })
        };
        let (height, time) = (Metres(outcome.height), Time(story.ticks_to_heaven()));
        let way = format!("{height} in {time},");
        if outcome.rules.is_full_climb() {
            let gate = format!("{} has fallen, the sun is out,", ui::GUARDIAN_NAME);
            add(
                "Home at last",
                &[&way, "with the gloom at your heels.", &gate, "and the gate stands open."],
            );
        } else {
            add("Home at last", &[&way, "through storm and night,", "and the gate stands open."]);
        }
        add("Your climb", &[]);
        let chapters = story.chapters();
        add("Sky by sky", &Vec::from_iter(chapters.iter().map(String::as_str)));
        if outcome.rules.is_full_climb() {
            let count = |count, thing| counted(tally[count], thing);
            let dives = counted(outcome.dives.into(), "dive");
            add(
                "Your deeds",
                &[
                    &format!("{dives}, and a chain of {}", outcome.chain),
                    &format!(
                        "{}, and {} destroyed",
                        count(Count::Stomps, "stomp"),
                        count(Count::Kills, "hazard")
                    ),
                    &format!(
                        "{} caught, and {} cleared",
                        count(Count::Stars, "star"),
                        count(Count::Gates, "gate")
                    ),
                    &counted(outcome.points, "point"),
                ],
            );
        }
        // The font has only ASCII, so the name is without its accents.
        add(
            "Credits",
            &[
                "Classic's rules are from Michal Budzynski's",
                "Stairs to Heaven (2010).",
                "The code, art, font and sound are",
                "this project's own, under the MIT licence.",
            ],
        );
        let best = best_beyond.map(|best| format!("Your best is {}.", Metres(best)));
        let best = best.as_deref().unwrap_or("How far can you get?");
        let onward: &[&str] = match outcome.rules.has_beyond() {
            true => &["Your score is final, and safe.", "Beyond Heaven, only height counts.", best],
            false => &["The stairs go on beyond Heaven,", "and so does your score."],
        };
        add("Thank you for playing", onward);
        // Practice has left out a part of the climb, so it has no story.
        pages.retain(|_| run.replay().setup.practice.is_none());
        Self { story, pages, ticks: 0 }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// The page that shows, from 0. The last one stays.
    fn page(&self) -> usize {
        ((self.ticks / PAGE_TICKS) as usize).min(self.pages.len().saturating_sub(1))
    }

    /// After the last page comes the first again.
    pub fn turn_page(&mut self) {
        let next = (self.page() + 1) % self.pages.len().max(1);
        self.ticks = next as u32 * PAGE_TICKS + FADE_TICKS as u32;
    }

    /// The first page fades in as Heaven's welcome has faded out.
    pub fn welcome_opacity(&self) -> f32 {
        if self.pages.is_empty() { 1.0 } else { 1.0 - self.ticks as f32 / FADE_TICKS }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        if context.view_options().intensity == Intensity::Full && self.ticks < PAGE_TICKS {
            confetti(painter, self.ticks as f32 / PAGE_TICKS as f32);
        }
        let by_mouse = context.controls.mouse_steers();
        for (area, label, prompt) in
            [(FINISH, "Finish", "{finish}: finish"), (CLIMB_ON, "Climb on", "{fire}: climb on")]
        {
            let words = context.prompt(InputContext::Play, if by_mouse { label } else { prompt });
            painter.reserve(area);
            ui::button(painter, area, words, Focus::Off);
        }
        let Some(page) = self.pages.get(self.page()) else { return };
        painter.faded(-self.welcome_opacity(), |painter| {
            painter.reserve(CARD);
            let area = ui::card(painter, CARD, page.heading);
            let age = self.ticks - self.page() as u32 * PAGE_TICKS;
            let area = Area { height: area.height - 9.0, ..area };
            painter.faded(age as f32 / FADE_TICKS, |painter| self.draw_page(painter, page, area));

            let y = CARD.bottom() - 10.0;
            for index in 0..self.pages.len() {
                let at = Point::new(area.x + 6.0 + 10.0 * index as f32, y);
                painter.disc(at, 3.0, if index == self.page() { ACCENT } else { TRACK });
            }
            let next = if by_mouse { "Click: next" } else { "{down}: next" };
            let (at, style) = (Point::new(area.right(), y), TextStyle::plain(12.0, TEXT_DIM));
            painter.text(context.prompt(InputContext::Play, next), at, style.right());
        });
    }

    fn draw_page(&self, painter: &mut Painter, page: &EndingPage, area: Area) {
        if page.lines.is_empty() {
            return self.story.draw_chart(painter, area.grown(-3.0));
        }
        let pitch = (area.height / page.lines.len() as f32).min(22.0);
        let top = area.centre().y - pitch * (page.lines.len() - 1) as f32 / 2.0;
        for (row, line) in page.lines.iter().enumerate() {
            let at = ui::middle(top + pitch * row as f32);
            painter.text_within(line, at, TextStyle::plain(16.0, TEXT), area.width);
        }
    }
}
