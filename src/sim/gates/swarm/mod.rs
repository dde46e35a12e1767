//! Swarm: waves march overhead and peel off to dive, and the angel shoots from a floor of cloud.

mod enemy;
#[cfg(test)]
mod tests;
mod wave;

use super::Words;
use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::ramp::HARDEST_LEVEL;
use crate::sim::{
    ANGEL_SIZE, Actor, ActorId, ActorKind, AmmoTuning, Edges, EventKind, FIELD, FLOOR_SIZE, Facing,
    Input, Ramp, Shots, Tick,
};
use wave::Wave;

// Lengths are in pixels, and speeds in pixels a tick.
const FLOOR_CENTRE: Vec2 = Vec2::px(160, 476);
/// The angel's centre, with its feet 6 px deep in the floor.
const START: Vec2 = Vec2::px(160, 426);
/// How far the angel's centre stays from either edge.
const MARGIN: Fixed = px(30);
pub const GLIDE_SPEED: Fixed = px(5);
/// The fraction of the way to where it is steered that the angel covers in a tick.
const EASING: Fixed = Fixed::ratio(35, 100);
/// From the angel's centre to where its shots start.
const MUZZLE: Vec2 = Vec2::px(0, -28);
pub const SHOT_SPEED: Fixed = px(11);
/// Ticks from a wave's coming to its first warning: time to read it.
const FIRST_DIVE: u32 = 90;
const LAST_WORDS: [&str; 8] =
    ["ONWARDS", "UPWARDS", "HIGHER!", "SKYWARD", "HEAVENS", "ASCEND!", "RISE UP", "HOSANNA"];

/// What differs between versions of the rules.
#[derive(Debug)]
pub struct SwarmTuning {
    /// Waves of imps before the word.
    imp_waves: Ramp,
    /// The shapes that they take in turn: the row of each column's imp. With none, they fill a box.
    lines: &'static [[i64; 6]],
    /// Ticks from one dive's warning to the next.
    dive_interval: Ramp,
    /// How fast a wave would march with nobody left in it.
    top_speed: Ramp,
    /// How fast a wave sinks. One that reaches the floor costs a life.
    sinking_speed: Ramp,
    /// How far it drops for each shot that misses.
    miss_drop: Fixed,
    ammo: Option<AmmoTuning>,
}

/// By version, from 1. A released table never changes.
pub const VERSIONS: &[SwarmTuning] = &[
    SwarmTuning {
        imp_waves: Ramp::whole(2, 4),
        lines: &[],
        dive_interval: Ramp::whole(80, 20),
        top_speed: Ramp::tenths(20, 36),
        sinking_speed: Ramp::whole(0, 0),
        miss_drop: Fixed::ZERO,
        ammo: None,
    },
    SwarmTuning {
        imp_waves: Ramp::whole(3, 6),
        lines: &[
            [0, 1, 2, 2, 1, 0],
            [0, 2, 0, 2, 0, 2],
            [2, 1, 0, 0, 1, 2],
            [0, 0, 1, 1, 2, 2],
            [2, 0, 1, 1, 0, 2],
        ],
        dive_interval: Ramp::whole(130, 20),
        top_speed: Ramp::tenths(8, 30),
        sinking_speed: Ramp::tenths(1, 5),
        miss_drop: px(40),
        ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ratio(1, 40), is_refunded: true }),
    },
];

/// The short game in Ascent 3's gate.
pub const SHORT: SwarmTuning = SwarmTuning {
    imp_waves: Ramp::whole(0, 0),
    top_speed: Ramp::tenths(6, 6),
    miss_drop: px(10),
    ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ratio(1, 15), is_refunded: true }),
    ..VERSIONS[1]
};

#[derive(Clone, Debug)]
pub struct Swarm {
    tuning: &'static SwarmTuning,
    x: Fixed,
    /// Where the player has steered to. The angel eases after it.
    steered_to: Fixed,
    facing: Facing,
    pub(super) shots: Shots,
    wave: Wave,
    waves_begun: u32,
    waves: u32,
    ticks_to_dive: u32,
    words: Option<Words>,
    level: u32,
    random: Random,
    next_id: ActorId,
}

impl Swarm {
    pub(super) fn new(
        tuning: &'static SwarmTuning,
        random: Random,
        level: u32,
        words: Option<Words>,
    ) -> Self {
        let pages = words.as_ref().map(|words| wave::pages(words.as_str()));
        Self {
            tuning,
            x: START.x,
            steered_to: START.x,
            facing: Facing::Right,
            shots: Shots::new(tuning.ammo),
            wave: Wave::default(),
            waves_begun: 0,
            waves: pages.unwrap_or(tuning.imp_waves.count(level) + 1),
            ticks_to_dive: FIRST_DIVE,
            words,
            level,
            random,
            next_id: ActorId::default(),
        }
    }

    pub(super) fn step(&mut self, input: Input, tick: &mut Tick) {
        self.glide(input);
        self.shots.fire(input.fires(), self.angel().centre + MUZZLE, Angle::ZERO, SHOT_SPEED, tick);
        if !tick.is_safe && self.wave.enemies.is_empty() && self.waves_begun < self.waves {
            self.begin_wave();
        }
        self.order_dive(tick);
        self.sink(tick);
        self.wave.advance(self.x, self.level, self.tuning.top_speed.at(self.level));
        self.fly_shots(tick);
        self.collide(tick);
    }

    fn glide(&mut self, input: Input) {
        let wanted = match (input.sideways(), input.pointer()) {
            (0, Some(column)) => px(column.into()),
            (sign, _) => self.steered_to + GLIDE_SPEED * sign,
        };
        let wanted = wanted.clamp(MARGIN, FIELD.x - MARGIN);
        self.steered_to = self.steered_to.approach(wanted, GLIDE_SPEED);
        // A trembling hand on the mouse shouldn't flip the angel to and fro.
        self.facing = self.facing.after(((self.steered_to - self.x) / 8).round());
        self.x = self.x.lerp(self.steered_to, EASING);
    }

    fn begin_wave(&mut self) {
        let (number, ids) = (self.waves_begun, &mut self.next_id);
        self.waves_begun += 1;
        self.wave = match &self.words {
            Some(words) => Wave::of_letters(words.as_str(), number, ids),
            None if self.waves_begun < self.waves => {
                let turn = number + (self.level - 1) % HARDEST_LEVEL;
                match self.tuning.lines.iter().cycle().nth(turn as usize) {
                    Some(&rows) => Wave::in_a_line(rows, ids),
                    None => Wave::of_imps(number, self.level, ids),
                }
            }
            None => {
                let word = LAST_WORDS[self.random.below(LAST_WORDS.len() as u32) as usize];
                Wave::of_letters(word, 0, ids)
            }
        };
        self.wave.heading = if self.random.chance(50) { Facing::Left } else { Facing::Right };
        self.ticks_to_dive = FIRST_DIVE;
    }

    fn order_dive(&mut self, tick: &mut Tick) {
        if self.wave.enemies.is_empty() || tick.stats.lives.is_down() {
            return;
        }
        self.ticks_to_dive -= 1;
        if self.ticks_to_dive == 0 {
            self.ticks_to_dive = self.tuning.dive_interval.count(self.level);
            let chosen = self.random.below(self.wave.enemies.len() as u32) as usize;
            let enemy = &mut self.wave.enemies[chosen];
            if enemy.threaten() {
                tick.report(EventKind::Warned(ActorKind::Hazard(enemy.hazard)), enemy.centre);
            }
        }
    }

    fn sink(&mut self, tick: &mut Tick) {
        if !tick.stats.lives.is_down()
            && self.wave.sink(self.tuning.sinking_speed.at(self.level), START.y)
        {
            tick.lose_a_life(EventKind::Overrun, self.angel().centre);
        }
    }

    fn fly_shots(&mut self, tick: &mut Tick) {
        let edges = Edges::Open { camera: Vec2::ZERO };
        let misses = self.shots.fly(edges, |shot| self.wave.hit(shot, tick).is_some());
        self.wave.drop_by(self.tuning.miss_drop * misses);
    }

    fn collide(&mut self, tick: &mut Tick) {
        let angel = self.angel();
        if tick.can_hurt()
            && let Some(hazard) = self.wave.hit(&angel, tick)
        {
            tick.lose_a_life(EventKind::Hit(hazard), angel.centre);
        }
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.waves_begun == self.waves && self.wave.enemies.is_empty()
    }

    /// Where shots will start once the angel has come to rest.
    pub fn aim(&self) -> Vec2 {
        Vec2::new(self.steered_to, START.y) + MUZZLE
    }

    /// Each enemy's centre and velocity.
    pub fn targets(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.wave.enemies.iter().map(|enemy| (enemy.centre, enemy.velocity))
    }

    pub(super) fn angel(&self) -> Actor {
        let angel = Actor::only(ActorKind::Angel, Vec2::new(self.x, START.y), ANGEL_SIZE);
        Actor { facing: self.facing, ..angel }
    }

    pub(super) fn actors(&self, angel: Actor, actors: &mut Vec<Actor>) {
        actors.push(Actor::only(ActorKind::Floor, FLOOR_CENTRE, FLOOR_SIZE));
        actors.extend(self.wave.actors());
        actors.extend(self.shots.actors(Vec2::ZERO));
        actors.push(angel);
    }
}
