mod lessons;

use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::{InputContext, Seat};
use crate::sim::{ActorKind, Attack, HazardKind, World};
use crate::skin::Sky;
use crate::view::palette::{ACCENT, DANGER, OUTLINE, TEXT, TEXT_DIM, TEXT_LIGHT, TRACK};
use crate::view::{Area, Painter, SKY_COLORS, SpriteDraw, TextStyle, slot, ui};
use lessons::Lesson;

const INNER: f32 = 280.0;
/// The room for one lesson, with the gap after it.
const LESSON: Point = Point::new(144.0, 128.0);
const PICTURE: Point = Point::new(136.0, 68.0);
/// The heights of the row of hazards, and of each row of the table under it.
const HAZARDS: f32 = 36.0;
const ROW: f32 = 17.0;
const ATTACKS: [(Attack, &str); 4] = [
    (Attack::Shot, "Shoot"),
    (Attack::Stomp, "Land on"),
    (Attack::Dive, "Dive on"),
    (Attack::Ram, "Wings"),
];

#[derive(Clone, Copy, PartialEq)]
enum HelpItem {
    Player,
    Back,
}

/// What one person needs to know, where they are now.
#[derive(Clone)]
struct Page {
    name: String,
    seat: Seat,
    /// Whose art the pictures use. Only Ascent has skies.
    sky: Option<Sky>,
    goal: &'static str,
    lessons: Vec<Lesson>,
    hazards: Vec<HazardKind>,
    attacks: Vec<(Attack, &'static str)>,
}

/// Pictures of the moves, with their keys. Each person in a race has a page.
#[derive(Clone)]
pub struct HowToPlay {
    pages: Vec<Page>,
    page: usize,
    menu: Menu<HelpItem>,
}

impl Default for HowToPlay {
    fn default() -> Self {
        Self { pages: Vec::new(), page: 0, menu: Menu::new() }
    }
}

impl HowToPlay {
    pub fn with_page(mut self, name: impl ToString, seat: Seat, world: &World) -> Self {
        let ((goal, lessons), hazards) = (lessons::lessons(world), lessons::hazards(world));
        let can_dive = world.status().chain.is_some();
        let attacks = ATTACKS.into_iter().filter(|it| it.0 != Attack::Dive || can_dive).collect();
        let sky = (world.status().sky > 0).then_some(Sky::Morning);
        self.pages.push(Page {
            name: name.to_string(),
            seat,
            sky,
            goal,
            lessons,
            hazards,
            attacks,
        });

        let row = |width| Area::centred(self.panel().bottom() - 38.0, width, 26.0);
        let menu = match self.pages.len() {
            1 => Menu::new().buttons(row(120.0), &[(HelpItem::Back, "Back")]),
            _ => Menu::new().buttons(
                row(INNER),
                &[(HelpItem::Player, "Next player"), (HelpItem::Back, "Back")],
            ),
        };
        Self { menu, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    fn panel(&self) -> Area {
        let height = self.pages.iter().map(Page::height).fold(0.0, f32::max) + 90.0;
        Area::centred(258.0 - height / 2.0, INNER + 22.0, height)
    }
}

impl Page {
    fn lessons_height(&self) -> f32 {
        LESSON.y * self.lessons.len().div_ceil(2) as f32
    }

    fn height(&self) -> f32 {
        let table = HAZARDS + ROW * self.attacks.len() as f32;
        self.lessons_height() + if self.hazards.is_empty() { 0.0 } else { table }
    }

    fn draw_lesson(&self, painter: &mut Painter, lesson: &Lesson, area: Area, context: &Context) {
        let Point { x, y } = area.centre();
        painter.outlined(area, 10.0, SKY_COLORS[0]);
        for &(slot, pose, right, down, scale) in lesson.picture {
            let sprite = SpriteDraw::new(slot, Point::new(x + right, y + down));
            painter
                .in_sky(self.sky, 1.0, |it| it.sprite(SpriteDraw { pose, ..sprite.scaled(scale) }));
        }
        let keys = context.prompt(InputContext::Play, lesson.keys).for_seat(self.seat);
        if !lesson.keys.is_empty() {
            let width = (painter.measure(keys, 15.0) + 18.0).min(area.width);
            let plate = Area::new(x - width / 2.0, area.bottom() - 10.0, width, 19.0);
            painter.rounded(plate, 6.0, OUTLINE);
            painter.text_within(
                keys,
                plate.centre(),
                TextStyle::plain(15.0, TEXT_LIGHT),
                width - 8.0,
            );
        }
        let has_mouse = context.controls.bindings.prompted_for(self.seat) == Seat::Solo;
        let mouse = Some((lesson.mouse, TEXT_DIM)).filter(|it| has_mouse && !it.0.is_empty());
        let lines = mouse.into_iter().chain(lesson.words.map(|words| (words, TEXT)));
        for (row, (words, color)) in lines.enumerate() {
            let at = Point::new(x, area.bottom() + 17.0 + 14.0 * row as f32);
            painter.text_within(words, at, TextStyle::plain(14.0, color), area.width + 2.0);
        }
    }

    /// A column for each hazard, which says what beats it.
    fn draw_table(&self, painter: &mut Painter, top: f32) {
        let row = |row: usize| Area::centred(top + HAZARDS + ROW * row as f32, INNER, ROW - 2.0);
        let left = row(0).x + 54.0;
        let pitch = (row(0).right() - left) / self.hazards.len() as f32;
        let x = |column: usize| left + pitch * (column as f32 + 0.5);
        let label = TextStyle::plain(14.0, TEXT).left();
        let at = Point::new(row(0).x + 4.0, top + HAZARDS / 2.0);
        painter.text_within("To beat", at, TextStyle { color: TEXT_DIM, ..label }, 48.0);
        for (column, &kind) in self.hazards.iter().enumerate() {
            let Some(slot) = slot(ActorKind::Hazard(kind)) else { continue };
            let sprite = SpriteDraw::new(slot, Point::new(x(column), at.y - 1.0));
            painter.sprite(sprite.scaled(30.0 / sprite.size.x.max(sprite.size.y)));
        }
        for (index, &(attack, name)) in self.attacks.iter().enumerate() {
            let (area, y) = (row(index), row(index).centre().y);
            painter.rounded(area, 6.0, TRACK);
            painter.text_within(name, Point::new(at.x, y), label, 48.0);
            for (column, kind) in self.hazards.iter().enumerate() {
                let cell = Area { x: x(column) - 14.0, width: 28.0, ..area };
                let (word, color) = if kind.is_beaten_by(attack) {
                    painter.rounded(cell, 6.0, ACCENT.faded(0.6));
                    ("Yes", TEXT)
                } else {
                    ("No", DANGER)
                };
                let style = TextStyle::plain(13.0, color);
                painter.text_within(word, Point::new(x(column), y), style, 26.0);
            }
        }
    }
}

impl Screen for HowToPlay {
    fn name(&self) -> &'static str {
        "How to play"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Picked(HelpItem::Player)) => {
                self.page = (self.page + 1) % self.pages.len()
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let (panel, page) = (self.panel(), &self.pages[self.page]);
        match self.pages.len() {
            1 => ui::panel(painter, panel, self.name()),
            _ => ui::panel(painter, panel, &page.name),
        }
        painter.text_within(
            page.goal,
            ui::middle(panel.y + 31.0),
            TextStyle::plain(16.0, TEXT),
            INNER,
        );
        let top = panel.y + 46.0;
        for (row, pair) in page.lessons.chunks(2).enumerate() {
            let width = PICTURE.x + LESSON.x * (pair.len() - 1) as f32;
            let first = Area::centred(top + LESSON.y * row as f32, width, PICTURE.y);
            for (column, lesson) in pair.iter().enumerate() {
                let area =
                    Area { x: first.x + LESSON.x * column as f32, width: PICTURE.x, ..first };
                page.draw_lesson(painter, lesson, area, context);
            }
        }
        if !page.hazards.is_empty() {
            page.draw_table(painter, top + page.lessons_height());
        }
        self.menu.draw(painter);
    }
}
