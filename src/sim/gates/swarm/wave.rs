use super::enemy::{Enemy, IMP_SIZE, MARGIN};
use crate::math::{Bounds, Fixed, Vec2, px};
use crate::sim::gates::words::wrap;
use crate::sim::{Actor, ActorId, FIELD, Facing, FixedVec, HazardKind, Pose, Ramp, Tick};

// Lengths are in pixels, and speeds in pixels a tick.
/// The top of a wave, clear of the HUD.
const TOP: Fixed = px(56);
const BOX_WIDTH: Fixed = px(230);
/// The height of the first wave's box. Later waves have [`BOX_GROWTH`] more.
const BOX_HEIGHT: Ramp = Ramp::whole(110, 150);
const BOX_GROWTH: Fixed = px(36);
/// The least room between two imps.
const GAP: Fixed = px(6);
/// From one letter's centre to the next, across and down.
const LETTER_PITCH: Vec2 = Vec2::px(25, 34);
const LINE_LENGTH: usize = 11;
const LINES: usize = 4;
/// A full page of letters, which is more than the largest box of imps.
const MAX: usize = LINE_LENGTH * LINES;
/// A wave comes down from this far above its place.
const DROP: Fixed = px(260);
/// The fraction of the rest of the way that it comes down in a tick.
const DROP_EASING: Fixed = Fixed::ratio(7, 100);
/// Until it is this near its place it blinks and can't be shot, so that a word is seen whole.
const ARRIVED: Fixed = px(8);
const DROP_SPEED: Fixed = px(4);
/// How fast a whole wave marches. It speeds up as it thins.
const FULL_SPEED: Ramp = Ramp::tenths(5, 12);

/// Enemies that march from side to side as one.
#[derive(Clone, Debug, Default)]
pub struct Wave {
    pub enemies: FixedVec<Enemy, MAX>,
    pub heading: Facing,
    /// How many it began with.
    strength: usize,
    /// How far the enemies are from their homes.
    shift: Vec2,
    /// How far it has sunk, and how far it has yet to drop. That is negative while it is driven back.
    sunk: Fixed,
    pending_drop: Fixed,
}

impl Wave {
    /// A level's wave `number`, from 0: a box full of imps.
    pub fn of_imps(number: u32, level: u32, ids: &mut ActorId) -> Self {
        let height = BOX_HEIGHT.at(level) + BOX_GROWTH * i64::from(number > 0);
        let columns = spread((FIELD.x - BOX_WIDTH) / 2, BOX_WIDTH, IMP_SIZE.x);
        let rows = spread(TOP, height, IMP_SIZE.y);
        let homes = rows.flat_map(|y| columns.clone().map(move |x| Vec2::new(x, y)));
        Self::of(homes.map(|home| Enemy::new(ids.take(), HazardKind::Imp, home)))
    }

    /// One imp in each column, in the row that `rows` gives for it.
    pub fn in_a_line(rows: [i64; 6], ids: &mut ActorId) -> Self {
        let columns = spread((FIELD.x - BOX_WIDTH) / 2, BOX_WIDTH, IMP_SIZE.x);
        let homes = columns.zip(rows).map(|(x, row)| Vec2::new(x, TOP + IMP_SIZE.y * (row + 1)));
        Self::of(homes.map(|home| Enemy::new(ids.take(), HazardKind::Imp, home)))
    }

    /// One of the [`pages`] of a text, from 0, with each line centred.
    pub fn of_letters(text: &str, page: u32, ids: &mut ActorId) -> Self {
        let lines = wrap(text, LINE_LENGTH).skip(page as usize * LINES).take(LINES);
        let letters = lines.zip(1..).flat_map(|(line, row)| {
            let left = (FIELD.x - LETTER_PITCH.x * (line.len() as i64 - 1)) / 2;
            let y = TOP + LETTER_PITCH.y * row;
            let home = move |column| Vec2::new(left + LETTER_PITCH.x * column, y);
            line.chars().zip((0..).map(home)).filter(|&(letter, _)| letter != ' ')
        });
        Self::of(
            letters.map(|(letter, home)| Enemy::new(ids.take(), HazardKind::Letter(letter), home)),
        )
    }

    fn of(enemies: impl Iterator<Item = Enemy>) -> Self {
        let mut wave = Self { shift: Vec2::new(Fixed::ZERO, -DROP), ..Self::default() };
        enemies.for_each(|enemy| wave.enemies.push(enemy));
        wave.strength = wave.enemies.len();
        wave
    }

    pub fn advance(&mut self, angel_x: Fixed, level: u32, top_speed: Fixed) {
        if self.enemies.is_empty() {
            return;
        }
        let sign = self.heading.sign();
        let fraction_left = Fixed::ratio(self.enemies.len() as i64, self.strength as i64);
        let mut speed = top_speed.lerp(FULL_SPEED.at(level), fraction_left);
        for enemy in self.enemies.iter() {
            let room = FIELD.x / 2 - MARGIN - (enemy.home.x + self.shift.x - FIELD.x / 2) * sign;
            if room <= speed {
                (speed, self.heading) = (room, self.heading.after(-sign));
            }
        }
        let march = Vec2::new(speed * sign, -self.shift.y * DROP_EASING);
        self.shift += march;
        for enemy in self.enemies.iter_mut() {
            enemy.advance(self.shift + Vec2::new(Fixed::ZERO, self.sunk), march, angel_x, level);
        }
    }

    /// Sinks for a tick. True if its lowest row has reached `row`, which drives it back up.
    pub fn sink(&mut self, speed: Fixed, row: Fixed) -> bool {
        let drop = self.pending_drop.clamp(-DROP_SPEED, DROP_SPEED);
        self.pending_drop -= drop;
        self.sunk += if self.has_arrived() { speed + drop } else { Fixed::ZERO };
        let has_landed =
            drop >= Fixed::ZERO && self.enemies.iter().any(|enemy| enemy.home.y + self.sunk >= row);
        if has_landed {
            self.pending_drop = -self.sunk / 2;
        }
        has_landed
    }

    pub fn drop_by(&mut self, distance: Fixed) {
        self.pending_drop += distance;
    }

    fn has_arrived(&self) -> bool {
        -self.shift.y < ARRIVED
    }

    /// Those in the view.
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        let seen =
            self.enemies.iter().map(Enemy::actor).filter(|enemy| enemy.centre.y > -enemy.size.y);
        seen.map(|enemy| if self.has_arrived() { enemy } else { enemy.posed(Pose::Blinking) })
    }

    /// Destroys the first enemy that `actor` touches, if there is one.
    pub fn hit(&mut self, actor: &Actor, tick: &mut Tick) -> Option<HazardKind> {
        if !self.has_arrived() {
            return None;
        }
        let near = Bounds::around(actor.centre, actor.size + IMP_SIZE);
        let touches = |enemy: &Enemy| {
            near.overlaps(Bounds { min: enemy.centre, max: enemy.centre })
                && actor.hits(&enemy.actor())
        };
        let enemy = self.enemies.remove(self.enemies.iter().position(touches)?);
        tick.destroy(enemy.hazard, enemy.points(), enemy.centre);
        Some(enemy.hazard)
    }
}

/// How many waves a text needs.
pub fn pages(text: &str) -> u32 {
    wrap(text, LINE_LENGTH).count().div_ceil(LINES) as u32
}

/// The centres of as many things of `size` as fit along `length`, evenly spaced from end to end.
fn spread(start: Fixed, length: Fixed, size: Fixed) -> impl Iterator<Item = Fixed> + Clone {
    let count = ((length + GAP) / (size + GAP)).floor();
    let pitch = (length - size) / (count - 1);
    (0..count).map(move |index| start + size / 2 + pitch * index)
}
