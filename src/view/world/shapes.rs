//! What is drawn from boxes and discs, with no art of its own.

use super::animation::{frame_at, wave};
use crate::gfx::{Color, Point};
use crate::math::{Angle, Fixed, Random, px};
use crate::sim::Facing;
use crate::sim::ascent::DAYLIGHT;
use crate::skin::Slot;
use crate::view::painter::viewport::point;
use crate::view::palette::{ACCENT, ACCENT_DARK, DANGER, GLOOM, GOLD, ORANGE, OUTLINE, WHITE};
use crate::view::{Area, Painter, SpriteDraw};

/// The ring of a halo's shield.
pub fn aura(painter: &mut Painter, area: Area, time: Fixed) {
    if painter.has_art(Slot::Shield) {
        let frame = frame_at(Slot::Shield, time);
        return painter
            .sprite(SpriteDraw { frame, ..SpriteDraw::new(Slot::Shield, area.centre()) });
    }
    let (centre, radius) = (area.centre(), area.width.max(area.height) / 2.0 + wave(time, 40));
    for bead in 0..18 {
        let way = point(Angle::from_degrees(time * 3 + px(20 * bead)).heading());
        let at = Point::new(centre.x + way.x * radius, centre.y + way.y * radius);
        if bead % 6 == 0 {
            painter.sprite(SpriteDraw::new(Slot::Sparkle, at));
        } else {
            painter.disc(at, 2.6, ACCENT_DARK);
            painter.disc(at, 1.8, ACCENT);
        }
    }
}

/// A badge whose tail of dots points left or right, by the sign of `way`.
pub fn bubble(painter: &mut Painter, centre: Point, way: f32) {
    for (color, rim) in [(OUTLINE, 1.5), (WHITE.into(), 0.0)] {
        for (along, radius) in [(0.0, 15.0), (14.0, 6.0), (19.0, 3.5), (22.0, 1.5)] {
            painter.disc(Point::new(centre.x + way * along, centre.y), radius + rim, color);
        }
    }
}

/// A badge at the foot of the view, whose tail points out of it. Returns its centre.
pub fn pointer_down(painter: &mut Painter, x: f32) -> Point {
    let at = Point::new(x.clamp(26.0, Area::FIELD.width - 26.0), Area::FIELD.height - 44.0);
    for (color, rim) in [(DANGER, 2.5), (WHITE.into(), 0.0)] {
        for (below, radius) in [(0.0, 23.0), (24.0, 7.0), (33.0, 4.0), (39.0, 1.5)] {
            painter.disc(Point::new(at.x, at.y + below), radius + rim, color);
        }
    }
    at
}

/// A column of shimmering rays, with sparks that rise to show what it does.
pub fn sunbeam(painter: &mut Painter, area: Area, time: Fixed) {
    const RAYS: i64 = 15;
    const CORE: Color = Color::hex(0xfffbe0);
    // A designed tower's beam can be of any height, so only the part near the view is drawn.
    let near = painter.window().grown(Area::FIELD.height);
    let (top, bottom) = (area.y.max(near.y), area.bottom().min(near.bottom()));
    let is_tall = area.height > near.height;
    let area = if is_tall { Area { y: top, height: bottom - top, ..area } } else { area };
    if top >= bottom {
        return;
    }
    // The faintest rays lie just outside the column that lifts.
    let width = (area.width + 16.0) / RAYS as f32;
    for ray in 0..RAYS {
        let aside = (ray - RAYS / 2) as f32;
        let strength = 1.0 - (aside * aside) / (RAYS * RAYS / 4) as f32;
        let shimmer = wave(time + px(ray * 37), 90);
        let color = GOLD.lerp(CORE, strength * strength).faded(strength * (0.66 + 0.1 * shimmer));
        let x = area.centre().x + (aside - 0.5) * width;
        let fade = (90.0 - 30.0 * strength).min(area.height / 2.0);
        let top = Area::new(x, area.y - 20.0 * strength, width, fade);
        let foot = Area::new(x, area.bottom() + 24.0 * strength - fade, width, fade);
        painter.gradient(top, color.faded(0.0), color);
        painter.fill(Area { y: top.bottom(), height: foot.y - top.bottom(), ..top }, color);
        painter.gradient(foot, color, color.faded(0.0));
    }
    for spark in 0..(area.height / 30.0) as u32 {
        let risen = (time.to_f32() * 4.0 + spark as f32 * 30.0) % area.height;
        let x = area.centre().x + [-14.0, 12.0, -2.0][spark as usize % 3];
        let at = Point::new(x, area.bottom() - risen);
        painter.sprite(SpriteDraw::new(Slot::Sparkle, at).tinted(ORANGE));
    }
}

/// The darkness under the gloom's picture, which fills `top`.
pub fn gloom(painter: &mut Painter, top: Area) {
    painter.fill(Area { y: top.centre().y + 6.0, height: Area::FIELD.height, ..top }, GLOOM);
}

/// Streaks that blow across the field.
pub fn wind(painter: &mut Painter, way: Facing, time: Fixed) {
    const SPAN: f32 = Area::FIELD.width + 120.0;
    let mut random = Random::new(0);
    for row in 0..16 {
        let (start, speed) = (random.below(SPAN as u32) as f32, 9.0 + random.below(6) as f32);
        let flown = (start + time.to_f32() * speed) % SPAN - 60.0;
        let x = if way == Facing::Right { flown } else { Area::FIELD.width - flown };
        let streak = Area::new(x - speed * 2.0, 50.0 + 28.0 * row as f32, speed * 4.0, 2.0);
        painter.rounded(streak, 1.0, WHITE.faded(0.55));
    }
}

/// The streaks above an angel that dives.
pub fn speed_lines(painter: &mut Painter, centre: Point) {
    for (aside, length) in [(-15.0, 45.0), (0.0, 75.0), (15.0, 55.0)] {
        let line = Area::new(centre.x + aside - 1.5, centre.y - 15.0 - length, 3.0, length);
        painter.gradient(line, WHITE.faded(0.0), WHITE);
    }
}

/// Shades the field, but for a pool of light of this `reach` round the angel.
pub fn darkness(painter: &mut Painter, angel: Point, reach: f32) {
    let depth = (1.4 - 1.4 * reach / DAYLIGHT.to_f32()).min(1.0);
    painter.fill(Area::FIELD, GLOOM.faded(0.6 * depth));
    painter.glow(angel, reach.min(220.0) + 30.0, GOLD.lerp(WHITE, 0.5).faded(0.45 * depth));
}
