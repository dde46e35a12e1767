//! The HUD and the side cards of a designed tower, where time counts and points don't.

use super::tower_map::{MapMarks, SKY_COLORS};
use super::{MARGIN, MIDDLE, ROW, ROWS, gauges};
use crate::gfx::Point;
use crate::math::{Fixed, Vec2};
use crate::sim::ascent::{Overview, TileMap};
use crate::sim::{ANGEL_SIZE, ActorKind, Goal, Medal, Move, PlatformKind, Status, Tower};
use crate::skin::Slot;
use crate::view::palette::{ACCENT, GOLD, INK, RED, TEXT, TEXT_DIM, TEXT_LIGHT, WHITE};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Column};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};

/// A taller tower's map shows only this many of its rows, evenly spread.
const MAP_ROWS: i64 = 120;
/// How far above the floor's row the angel's feet usually are while the view scrolls.
const SCROLLING_HEIGHT: f32 = 206.0;

/// A run of a designed tower, as it is now.
#[derive(Clone, Copy)]
pub struct TowerRun<'a> {
    pub tower: &'a Tower,
    pub ticks: u32,
    /// Its centre in the view.
    pub angel: Vec2,
}

impl TowerRun<'_> {
    pub fn counts_lives(self) -> bool {
        self.tower.settings().lives.is_some()
    }

    /// Of the angel's feet above the floor, in pixels.
    fn height(self, status: &Status) -> f32 {
        (status.height + Overview::FLOOR_ROW - self.angel.y - ANGEL_SIZE.y / 2).to_f32()
    }

    /// The time, over the best medal still in reach. The middle has the goal's count, or else the chain.
    pub(super) fn draw_hud(self, painter: &mut Painter, status: &Status) {
        let (at, style) = (Point::new(MARGIN, ROWS[0]), TextStyle::outlined(22.0, ACCENT));
        painter.text_within(FinishTime(self.ticks), at, style.left(), MIDDLE.x - MARGIN - 2.0);
        let medal = self.tower.medal_for(self.ticks);
        let limit = match medal {
            Medal::Gold => self.tower.gold,
            Medal::Silver => self.tower.silver,
            Medal::Bronze => None,
        };
        if let Some(limit) = limit {
            ui::medal(painter, Point::new(MARGIN + 6.0, ROWS[1] + 1.0), 5.0, medal);
            let at = Point::new(MARGIN + 16.0, ROWS[1] + 1.0);
            painter.text(FinishTime(limit), at, TextStyle::plain(13.0, TEXT_LIGHT).left());
        } else {
            let climbed = self.height(status) / self.tower.height().to_f32();
            ui::bar(painter, Area::new(MARGIN + 3.0, ROWS[1] - 1.0, 82.0, 4.0), climbed);
        }

        let has_chain = self.tower.settings().allows(Move::Dive);
        if let Some(goal) = status.tower.filter(|goal| goal.needed > 0) {
            let slot = if goal.goal == Goal::Stars { Slot::Star } else { Slot::Imp };
            let icon = SpriteDraw::new(slot, Point::new(MIDDLE.x + 20.0, ROW - 1.0));
            painter.sprite(SpriteDraw { size: Point::new(24.0, 24.0), ..icon });
            let color = if goal.done < goal.needed { TEXT_LIGHT } else { ACCENT };
            let (at, style) = (Point::new(MIDDLE.x + 37.0, ROW), TextStyle::plain(24.0, color));
            let count = format_args!("{} / {}", goal.done, goal.needed);
            painter.text_within(count, at, style.left(), MIDDLE.right() - at.x);
        } else if let Some(chain) = status.chain.filter(|chain| has_chain || chain.length > 0) {
            gauges::chain(painter, MIDDLE, chain);
        }
    }

    /// The whole tower in dots and dashes, with the player and their ghost.
    pub(super) fn draw_map(
        self,
        painter: &mut Painter,
        card: Area,
        status: &Status,
        marks: MapMarks,
    ) {
        let Tower { name, sky, map, .. } = self.tower;
        let inside = ui::card(painter, card, if name.is_empty() { "The tower" } else { name });
        painter.outlined(inside, 6.0, SKY_COLORS[*sky as usize - 1]);
        let area = Area { y: inside.y + 36.0, height: inside.height - 42.0, ..inside.grown(-4.0) };
        let (top, across) = (self.tower.height().to_f32(), area.width / Area::FIELD.width);
        let place = |x: Fixed, height: f32| {
            let y = area.bottom() - area.height * (height / top).clamp(0.0, 1.0);
            Point::new(area.x + x.to_f32() * across, y)
        };
        let rows = (self.tower.height() / TileMap::ROW_HEIGHT).round();
        let (tiles, shown) = (map.tiles(), rows.min(MAP_ROWS));
        for step in 1..=shown {
            let y = -TileMap::ROW_HEIGHT * (step * rows / shown - 1);
            // A row that stands for several shows the highest of them that has anything.
            let lowest = -TileMap::ROW_HEIGHT * ((step - 1) * rows / shown);
            let last = tiles.partition_point(|tile| tile.place.y >= y);
            let row = tiles[..last].last().map(|tile| tile.place.y).filter(|&y| y <= lowest);
            for tile in tiles[..last].iter().rev().take_while(|tile| Some(tile.place.y) == row) {
                let at = place(tile.place.x, (TileMap::ROW_HEIGHT - tile.place.y).to_f32());
                let dash = Area::new(at.x - 26.0 * across, at.y, 52.0 * across, 2.5);
                match tile.kind {
                    ActorKind::Platform(PlatformKind::Finish) => {
                        let frame =
                            usize::from(status.tower.is_some_and(|it| it.done == it.needed));
                        let icon = SpriteDraw::new(Slot::Finish, Point::new(at.x, at.y - 14.0));
                        painter.sprite(SpriteDraw { frame, ..icon }.scaled(0.38));
                    }
                    ActorKind::Platform(_) => {
                        painter.rounded(dash.grown(0.8), 2.0, INK.faded(0.6));
                        painter.rounded(dash, 1.2, WHITE);
                    }
                    ActorKind::Sunbeam => painter.disc(at, 3.0, WHITE.faded(0.5)),
                    kind => {
                        painter.disc(at, 3.0, INK);
                        let is_hazard = matches!(kind, ActorKind::Hazard(_));
                        painter.disc(at, 2.2, if is_hazard { RED } else { GOLD });
                    }
                }
            }
        }
        if let Some(ghost) = marks.ghost.map(|height| height as f32) {
            let y = place(Fixed::ZERO, ghost + ghost.min(SCROLLING_HEIGHT)).y;
            let icon = SpriteDraw::new(Slot::Angel, Point::new(inside.x + 2.0, y - 10.0));
            painter.sprite(icon.tinted(WHITE.faded(0.7)).scaled(0.26));
        }
        let feet = place(self.angel.x, self.height(status));
        painter.sprite(SpriteDraw::new(Slot::Angel, Point::new(feet.x, feet.y - 14.0)).scaled(0.3));
    }

    /// What wins, what is forbidden, and who made it.
    pub(super) fn draw_goal(self, painter: &mut Painter, column: &mut Column) {
        let (settings, author) = (self.tower.settings(), &self.tower.author);
        let goal = match settings.goal {
            Goal::Finish => "Reach the finish",
            Goal::Stars => "Take every star",
            Goal::Creatures => "Beat every creature",
        };
        let bans = Move::ALL.into_iter().zip(["No dive", "No flap", "No shots"]);
        let bans = bans.filter(|&(it, _)| !settings.allows(it)).map(|(_, words)| ("", words));
        let notes = bans.chain((!author.is_empty()).then_some(("By ", author.as_str())));
        let area = column.card(painter, "Goal", 20.0 + 15.0 * notes.clone().count() as f32);
        let at = |y| Point::new(area.centre().x, area.y + y);
        painter.text_within(goal, at(9.0), TextStyle::plain(18.0, TEXT), area.width);
        for (row, (start, end)) in notes.enumerate() {
            let (at, style) = (at(28.0 + 15.0 * row as f32), TextStyle::plain(14.0, TEXT_DIM));
            painter.text_within(format_args!("{start}{end}"), at, style, area.width);
        }
    }
}
