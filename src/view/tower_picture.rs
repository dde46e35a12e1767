//! A designed tower at rest: whole on a page, or a stretch of it in a menu.

use super::painter::viewport::point;
use super::palette::{ACCENT, HUD, OUTLINE, TEXT_LIGHT, WHITE};
use super::world::actors::{ActorRenderer, Intensity};
use super::{Area, Painter, TextStyle, hud, sky};
use crate::gfx::Point;
use crate::input::Bindings;
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::{Overview, TileMap};
use crate::sim::{Actor, Goal, Scene, Tower, World};
use crate::sim::{Setup, Status};
use std::sync::Arc;

const WIDTH: f32 = Area::FIELD.width;
/// What shows under the floor's top, and over the top row.
const BASEMENT: f32 = Area::FIELD.height - Overview::FLOOR_ROW.floor() as f32;
const HEADROOM: f32 = 100.0;
/// No picture reaches further than this from its thing's place.
const REACH: f32 = 100.0;
/// On the page: the band for the name, the room left of a column for its line numbers, and the
/// height that a column repeats from the one before.
const HEADING: f32 = 40.0;
const GUTTER: f32 = 36.0;
const OVERLAP: f32 = 50.0;
const EDGE: f32 = 8.0;

/// Make it once, and draw it on every frame. That costs the same however tall the tower is.
pub struct TowerPicture {
    tower: Arc<Tower>,
    overview: Overview,
    /// At the start of a run.
    status: Status,
}

impl TowerPicture {
    pub fn new(tower: Arc<Tower>) -> Self {
        let status = World::new(&Setup::of_tower(tower.clone())).status();
        Self { overview: Overview::of(&tower), status, tower }
    }

    fn height(&self) -> f32 {
        (BASEMENT + self.tower.height().to_f32() + HEADROOM).max(Area::FIELD.height)
    }

    /// The number of columns, and their height. They make the page about square.
    fn columns(&self) -> (u32, f32) {
        let count = (self.height() / (WIDTH + GUTTER)).sqrt().round();
        (count as u32, ((self.height() - OVERLAP) / count).ceil() + OVERLAP)
    }

    /// The size of the page at scale 1.
    pub fn page(&self) -> Area {
        let (count, height) = self.columns();
        Area::new(0.0, 0.0, count as f32 * (GUTTER + WIDTH) + EDGE, HEADING + height + EDGE)
    }

    /// Draws all of it, in columns from left to right, beside the numbers of its lines.
    pub fn draw_page(&self, painter: &mut Painter) {
        let (page, (count, height)) = (self.page(), self.columns());
        painter.begin(page);
        painter.fill(painter.window(), HUD);
        let (at, style) = (Point::new(GUTTER, HEADING / 2.0), TextStyle::plain(26.0, ACCENT));
        painter.text_within(&self.tower.name, at, style.left(), page.width - GUTTER - EDGE);
        for column in 0..count {
            let area = Area::new(GUTTER + column as f32 * (GUTTER + WIDTH), HEADING, WIDTH, height);
            let risen = column as f32 * (height - OVERLAP);
            self.draw_stretch(painter, area, risen, |painter, stretch| {
                hud::captions::draw(painter, &self.tower, stretch.floor, None, &Bindings::default())
            });
            for row in (TileMap::ROW_HEIGHT.floor()..=self.tower.height().floor())
                .step_by(TileMap::ROW_HEIGHT.floor() as usize)
            {
                let at = Point::new(area.x - 4.0, area.bottom() - BASEMENT + risen - row as f32);
                if area.contains(Point { x: area.x, ..at }) {
                    let style = TextStyle::plain(13.0, TEXT_LIGHT.faded(0.7)).right();
                    painter.text_within(self.tower.line_at(px(row)), at, style, GUTTER - 6.0);
                }
            }
        }
    }

    /// Draws as much as fits in `area`, without its captions. The picture shows the foot when
    /// `ticks` is 0, and then pans to the top and back.
    pub fn draw_small(&self, painter: &mut Painter, area: Area, ticks: u32) {
        const PAUSE: f32 = 120.0;
        let spare = (self.height() - area.height * WIDTH / area.width).max(0.0);
        let lap = spare + 2.0 * PAUSE;
        let risen = lap - ((ticks as f32 * 3.0) % (2.0 * lap) - lap).abs() - PAUSE;
        painter.outlined(area, 0.0, OUTLINE);
        self.draw_stretch(painter, area, risen.clamp(0.0, spare), |_, _| {});
    }

    /// The row of a stretch in `area` that the floor is on, in the field's pixels.
    pub fn floor_row(area: Area, risen: f32) -> f32 {
        (area.height * WIDTH / area.width - BASEMENT + risen).round()
    }

    /// `risen` is how much of the tower is below `area`. `more` draws on it, in the field's pixels.
    pub fn draw_stretch(
        &self,
        painter: &mut Painter,
        area: Area,
        risen: f32,
        more: impl FnOnce(&mut Painter, &Stretch),
    ) {
        let (rows, floor) = (area.height * WIDTH / area.width, Self::floor_row(area, risen));
        painter.inset(area, |painter| {
            painter.begin(Area::new(0.0, 0.0, WIDTH, rows));
            let (time, height) = (Fixed::ZERO, px(risen as i64));
            sky::draw(painter, &self.status, None, sky::Scroll { seed: 0, time, height, rows });
            let renderer = ActorRenderer {
                scene: Scene::Climb,
                time,
                intensity: Intensity::Calm,
                altitude: sky::Altitude::new(&self.status, height, painter.skin()),
                fall_speed: Fixed::ZERO,
                effects: None,
                tuning: None,
                outfit: Default::default(),
                is_finish_shut: self.tower.settings().goal != Goal::Finish,
            };
            let stretch = Stretch { floor, rows, renderer };
            stretch.draw(painter, &self.overview);
            more(painter, &stretch);
        });
    }
}

/// The part of a tower that is being drawn.
pub struct Stretch {
    /// The row that the floor is on, which may be far below it.
    pub floor: f32,
    rows: f32,
    renderer: ActorRenderer<'static>,
}

impl Stretch {
    /// Draws the things that are in it, with the paths of those that move.
    pub fn draw(&self, painter: &mut Painter, Overview { sunbeams, things }: &Overview) {
        let Self { floor, rows, renderer } = *self;
        let shift = Vec2::px(0, floor as i64);
        let draw = |painter: &mut Painter, actor: &Actor, centre| {
            renderer.draw(painter, &Actor { centre: centre + shift, ..*actor })
        };

        sunbeams.iter().for_each(|beam| draw(painter, beam, beam.centre));
        let below = |row: f32| things.partition_point(|it| it.0.centre.y.to_f32() + floor > row);
        let things = &things[below(rows + REACH)..below(-REACH)];
        for (actor, ends) in things.iter().filter_map(|(it, ends)| Some((it, (*ends)?))) {
            dotted_line(painter, ends.map(|end| point(end + shift)));
            painter.faded(0.3, |painter| ends.iter().for_each(|&at| draw(painter, actor, at)));
        }
        things.iter().for_each(|(actor, _)| draw(painter, actor, actor.centre));
    }
}

fn dotted_line(painter: &mut Painter, [from, to]: [Point; 2]) {
    let gaps = (((to.x - from.x).abs() + (to.y - from.y).abs()) / 10.0).ceil().max(1.0);
    for dot in 0..=gaps as u32 {
        let along = dot as f32 / gaps;
        let at = Point::new(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along);
        painter.disc(at, 2.4, OUTLINE.faded(0.6));
        painter.disc(at, 1.5, WHITE);
    }
}
