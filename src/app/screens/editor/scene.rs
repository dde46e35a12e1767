//! Draws the stretch of the tower that is in view, with the reach, the tracks and the pointer on it.

use super::{Editor, Target};
use crate::app::Context;
use crate::editor::{self, Cell, Document, Leap, Mark, RouteVerdict, Thing, Tool, Track};
use crate::gfx::{Color, Point};
use crate::sim::ascent::Overview;
use crate::sim::{ActorId, ActorKind, PlatformKind};
use crate::skin::Slot;
use crate::view::palette::{
    ACCENT, DANGER, GREEN, ORANGE, OUTLINE, PINK, Paint, TEAL, TEXT_LIGHT, WHITE,
};
use crate::view::ui::Paragraph;
use crate::view::{Area, Painter, SpriteDraw, Stretch, TextStyle, TowerPicture};
use std::ops::RangeInclusive;

const WIDTH: f32 = Area::FIELD.width;
/// No picture reaches further than this many rows from its own.
const MARGIN_ROWS: i32 = 4;
/// The highest reach, from a springboard, in rows.
const LONGEST_REACH: i32 = 33;
const DIVE: Color = ORANGE;
const FLAP: Color = TEAL;

/// The platform that a pointer at this cell is on.
pub fn platform_at(document: &Document, cell: Cell) -> Option<Thing> {
    document.thing_near(cell).filter(|thing| matches!(thing.kind, ActorKind::Platform(_)))
}

/// The one that it is on, or else the nearest below it, which may be the floor.
fn platform_under(document: &Document, cell: Cell) -> (PlatformKind, Cell) {
    let pointed = platform_at(document, cell);
    let below = document.things(cell.row - LONGEST_REACH..=cell.row - 1);
    let platforms = pointed.into_iter().chain(below);
    let platforms = platforms.filter_map(|thing| match thing.kind {
        ActorKind::Platform(kind) if kind != PlatformKind::Finish => Some((kind, thing.middle())),
        _ => None,
    });
    platforms
        .min_by_key(|(_, it)| (cell.row - it.row, (cell.column - it.column).abs()))
        .unwrap_or((PlatformKind::Plain, Cell { row: 0, column: Cell::LAST_COLUMN / 2 }))
}

/// The view of the tower, whose y goes down from its top.
struct TowerView<'a> {
    stretch: &'a Stretch,
    rows: RangeInclusive<i32>,
    document: &'a Document,
}

impl TowerView<'_> {
    fn point(&self, place: Point) -> Point {
        Point::new(place.x, self.stretch.floor - place.y)
    }

    fn y(&self, row: i32) -> f32 {
        self.point(Cell { row, column: 0 }.place()).y
    }

    /// Round these cells, and the platforms that hang from them.
    fn area(&self, [from, to]: [Cell; 2]) -> Area {
        let [from, to] = [from, to].map(|cell| self.point(cell.place()));
        let (x, y) = (from.x.min(to.x) - Cell::WIDTH / 2.0, from.y.min(to.y) - 8.0);
        Area::new(x, y, (from.x - to.x).abs() + Cell::WIDTH, (from.y - to.y).abs() + Cell::HEIGHT)
    }

    fn area_of(&self, thing: Thing) -> Area {
        let Point { x, y } = self.point(thing.middle().place());
        match thing.kind {
            ActorKind::Platform(_) => Area::new(x - 33.0, y - 6.0, 66.0, 29.0),
            _ => Area::new(x, y, 0.0, 0.0).grown(14.0),
        }
    }

    fn draw_things(&self, painter: &mut Painter, things: impl Iterator<Item = Thing>) {
        let mut things = Vec::from_iter(things.filter(|it| self.rows.contains(&it.first.row)));
        things.sort_by_key(|thing| thing.first);
        let tiles = Vec::from_iter(things.into_iter().map(Thing::tile));
        let mut overview = Overview::of_tiles(self.document.header().settings().rules, &tiles);
        // An id picks the frame, and these would change as the view scrolls.
        overview.things.iter_mut().for_each(|(actor, _)| actor.id = ActorId::ONLY);
        self.stretch.draw(painter, &overview);
    }

    /// A faint line for each, and the number of every fifth.
    fn draw_rows(&self, painter: &mut Painter) {
        for row in self.rows.clone().filter(|&row| row > 0) {
            painter.fill(Area::new(0.0, self.y(row), WIDTH, 1.0), WHITE.faded(0.22));
            if row % 5 == 0 {
                let style = TextStyle::outlined(14.0, TEXT_LIGHT).right();
                painter.text(row, Point::new(WIDTH - 3.0, self.y(row)), style);
            }
        }
    }

    fn draw_words(&self, painter: &mut Painter) {
        // From the top down, so that each can keep clear of those above it.
        let mut top = f32::MIN;
        for row in self.rows.clone().rev() {
            top = top.max(self.y(row) - 8.0);
            for words in self.document.words(row).take(3) {
                let words = Paragraph::new(
                    painter,
                    words,
                    TextStyle::plain(16.0, TEXT_LIGHT),
                    WIDTH - 70.0,
                );
                let plate = Area::centred(top, words.width + 12.0, words.height()).grown(2.0);
                painter.rounded(plate, 10.0, OUTLINE.faded(0.6));
                words.draw(painter, plate.centre());
                top += plate.height;
            }
        }
    }

    /// A line just above the highest row that each leap can land on.
    fn draw_reach(&self, painter: &mut Painter, cell: Cell) {
        let (kind, from) = platform_under(self.document, cell);
        let (start, mut last_row) = (self.point(from.place()), from.row);
        let mut leaps =
            Vec::from_iter(editor::reach(kind, from, self.document.header().settings()));
        leaps.sort_by_key(|&(_, row)| row);
        for (leap, row) in leaps {
            let (words, color) = match leap {
                Leap::Jump => ("Jump", GREEN),
                Leap::Dive => ("Dive", DIVE),
                Leap::Flap => ("Flap", FLAP),
                Leap::DiveAndFlap => ("Dive and flap", WHITE),
            };
            let y = self.y(row) - 8.0;
            let height = self.y(last_row) - y - if last_row == from.row { 0.0 } else { 8.0 };
            painter.fill(Area::new(start.x - 1.0, y, 2.0, height), color.faded(0.8));
            for dash in (0..20).map(|it| Area::new(16.0 * it as f32 + 3.0, y - 1.0, 10.0, 2.5)) {
                painter.fill(dash.grown(0.8), OUTLINE.faded(0.5));
                painter.fill(dash, color);
            }
            let style = TextStyle::outlined(17.0, color.into());
            // The words keep clear of the pointer.
            let (x, style) =
                if cell.column > 5 { (4.0, style.left()) } else { (WIDTH - 32.0, style.right()) };
            painter.text(words, Point::new(x, y + 11.0), style);
            last_row = row;
        }
    }

    fn draw_track(&self, painter: &mut Painter, track: &Track, plain: Color) {
        let heights = [self.rows.start(), self.rows.end()].map(|&row| Cell::HEIGHT * row as f32);
        for dot in track.dots.iter().filter(|dot| (heights[0]..heights[1]).contains(&dot.place.y)) {
            let at = self.point(dot.place);
            let (radius, color) = match dot.mark {
                Mark::Plain => (2.0, plain),
                Mark::Dive => (2.4, DIVE),
                Mark::Flap => (5.0, FLAP),
                Mark::LostLife => {
                    badge(painter, at, 'x');
                    continue;
                }
            };
            painter.disc(at, radius + 1.0, OUTLINE.faded(0.7));
            painter.disc(at, radius, color);
        }
    }

    fn draw_route(&self, painter: &mut Painter, context: &Context) {
        let Some(route) = context.editing.route() else { return };
        let is_current = context.editing.report().is_some();
        painter.faded(if is_current { 1.0 } else { 0.5 }, |painter| {
            self.draw_track(painter, &route.track, WHITE);
            let Some(end) = route.track.dots.last() else { return };
            match route.verdict {
                RouteVerdict::Searching => badge(painter, self.point(end.place), '?'),
                RouteVerdict::Stuck => badge(painter, self.point(end.place), '!'),
                RouteVerdict::Finished => {}
            }
        });
    }
}

fn badge(painter: &mut Painter, at: Point, sign: char) {
    painter.disc(at, 10.5, OUTLINE);
    painter.disc(at, 9.0, DANGER);
    painter.text(sign, at, TextStyle::plain(19.0, TEXT_LIGHT));
}

fn frame(painter: &mut Painter, area: Area, color: Paint) {
    painter.fill(area, color.faded(0.25));
    for y in [area.y, area.bottom() - 2.0] {
        painter.fill(Area { y, height: 2.0, ..area }, color);
    }
    for x in [area.x, area.right() - 2.0] {
        painter.fill(Area { x, width: 2.0, ..area }, color);
    }
}

impl Editor {
    pub(super) fn draw_tower(&self, painter: &mut Painter, context: &Context) {
        if !context.editing.tower().is_ready() {
            return;
        }
        let document = context.editing.document();
        let [foot, top] = self.heights_in_view().map(|height| (height / Cell::HEIGHT) as i32);
        let rows = (foot - MARGIN_ROWS).max(0)..=top + MARGIN_ROWS;
        let is_pointing = self.target == Target::Tower;
        let picture = TowerPicture::new(document.header().clone());
        picture.draw_stretch(painter, self.layout.tower, self.risen, |painter, stretch| {
            let view = TowerView { stretch, rows: rows.clone(), document };
            view.draw_rows(painter);
            view.draw_words(painter);
            let selection = self.toolbox.selection();
            let below = |row| selection.partition_point(|thing| thing.first.row < row);
            for &thing in &selection[below(*rows.start())..below(*rows.end())] {
                frame(painter, view.area_of(thing), ACCENT);
            }
            view.draw_things(painter, document.things(rows));
            if is_pointing && self.toolbox.dragged_box().is_none() {
                view.draw_reach(painter, self.cell);
            }
            view.draw_route(painter, context);
            view.draw_track(painter, &context.editing.track, PINK);
            if is_pointing {
                self.draw_pointer(painter, &view);
            }
        });
    }

    /// Shows what a press would do.
    fn draw_pointer(&self, painter: &mut Painter, view: &TowerView) {
        let (tool, cell) = (self.toolbox.tool, self.cell);
        let row = Area { x: 0.0, width: WIDTH, ..view.area([cell; 2]) };
        let near =
            view.document.thing_near(cell).map_or(view.area([cell; 2]), |it| view.area_of(it));
        match (tool, self.toolbox.dragged_box()) {
            (_, Some(corners)) => frame(painter, view.area(corners), ACCENT),
            (Tool::Erase, _) => frame(painter, near, DANGER),
            _ if self.toolbox.is_dragging() => {}
            (Tool::Paint(_) | Tool::Paste, _) => painter.faded(0.55, |painter| {
                view.draw_things(painter, self.toolbox.preview(tool, cell).into_iter())
            }),
            (Tool::Pick | Tool::Select, _) => frame(painter, near, WHITE.into()),
            (Tool::AddRow, _) => frame(painter, row, GREEN.into()),
            (Tool::DeleteRow, _) => frame(painter, row, DANGER),
            (Tool::Say, _) => frame(painter, row, WHITE.into()),
            (Tool::Try, _) => {
                let at = view.point(cell.place());
                let angel =
                    SpriteDraw::new(Slot::Angel, Point::new(at.x, at.y - 32.0)).scaled(0.67);
                painter.faded(0.75, |painter| painter.sprite(angel));
            }
        }
    }
}
