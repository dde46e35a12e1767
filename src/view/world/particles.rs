//! The particles and words that each event throws out. They are worked out from its age.

use super::slots::slot;
use crate::gfx::{Color, Point};
use crate::math::{Angle, Fixed, Random};
use crate::sim::{ActorKind, EventKind, HazardKind, PickupKind, PlatformKind};
use crate::skin::{Slot, SpritePose};
use crate::view::painter::viewport::point;
use crate::view::palette::{
    ACCENT, BLUE, GOLD, GREEN, LAVENDER, PINK, Paint, RED, STONE, TEAL, TEXT_LIGHT, WHITE,
};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};
use std::fmt::Display;

/// The shortest chain that is cheered. Every eight dives more earn the next of `CHEERS`.
const CHEERED: u32 = 4;
const CHEERS: [&str; 5] = ["Nice!", "Great!", "Splendid!", "Glorious!", "Divine!"];

#[derive(Clone, Copy)]
enum Particle {
    Puff(Color),
    Chip(Color),
    Sparkle(Color),
    Feather,
}

/// The particles of one event, at one moment.
pub struct Burst {
    pub at: Point,
    /// In ticks.
    pub age: f32,
    pub random: Random,
}

impl Burst {
    pub fn show(&mut self, painter: &mut Painter, what: EventKind) {
        use Particle::{Chip, Feather, Puff, Sparkle};
        match what {
            EventKind::Bounced(PlatformKind::Spring, _) => {
                self.spray(painter, Sparkle(GREEN), 7, 44.0);
                self.spray(painter, Feather, 3, 34.0);
            }
            EventKind::Bounced(..) | EventKind::BouncedOffFloor => {
                self.spray(painter, Puff(WHITE), 5, 22.0);
                let sheds_a_feather = self.random.chance(25);
                self.spray(painter, Feather, u32::from(sheds_a_feather), 26.0);
            }
            EventKind::Broke(PlatformKind::Crumbling) => {
                self.drop(painter, ActorKind::Platform(PlatformKind::Crumbling), 0.8);
                self.spray(painter, Chip(STONE), 9, 36.0);
            }
            EventKind::Broke(kind @ PlatformKind::Storm) => {
                self.burst(painter, kind);
                self.spray(painter, Puff(LAVENDER), 12, 46.0);
                self.spray(painter, Sparkle(GOLD), 8, 56.0);
            }
            EventKind::Broke(kind) => {
                self.burst(painter, kind);
                self.spray(painter, Puff(WHITE), 12, 40.0);
            }
            EventKind::Collected(PickupKind::Star) => self.spray(painter, Sparkle(GOLD), 5, 26.0),
            EventKind::Collected(PickupKind::Life) => self.spray(painter, Sparkle(PINK), 12, 50.0),
            EventKind::Collected(PickupKind::Gem) => {
                self.ring(painter, TEAL, 60.0, 1.0);
                self.spray(painter, Sparkle(TEAL), 12, 60.0);
                // Above the points that come with it.
                self.at.y -= 24.0;
                self.say(painter, "Gem!", 20.0, TEAL.into());
            }
            EventKind::NearMiss(_) => {
                self.ring(painter, TEAL, 44.0, 1.0);
                // Clear of the hazard, which is drawn in front of words.
                self.at.y += 50.0;
                self.say(painter, "Close!", 20.0, TEAL.into());
            }
            EventKind::Enraged(phase) => {
                self.ring(painter, RED, 240.0, 1.0);
                self.spray(painter, Sparkle(RED), 24, 170.0);
                let mood = if phase > 2 { "furious" } else { "angry" };
                self.at.y += 110.0;
                let words = format_args!("{} is {mood}!", ui::GUARDIAN_NAME);
                self.say(painter, words, 34.0, PINK.into());
            }
            EventKind::Collected(_) | EventKind::Returned | EventKind::HaloBroke(_) => {
                self.spray(painter, Sparkle(GOLD), 12, 54.0);
            }
            EventKind::Stomped(HazardKind::Guardian) => {
                self.spray(painter, Sparkle(PINK), 14, 90.0)
            }
            EventKind::Stomped(hazard) => {
                self.drop(painter, ActorKind::Hazard(hazard), 1.0);
                self.spray(painter, Puff(WHITE), 6, 30.0);
            }
            EventKind::Destroyed(hazard) => {
                let debris =
                    if let HazardKind::Meteor(_) = hazard { Chip(STONE) } else { Sparkle(PINK) };
                self.spray(painter, Puff(WHITE), 6, 26.0);
                self.spray(painter, debris, 6, 38.0);
            }
            EventKind::DiveLanded => {
                self.ring(painter, WHITE, 50.0, 0.3);
                self.spray(painter, Sparkle(GOLD), 4, 40.0);
            }
            EventKind::Thundered => self.ring(painter, BLUE, 230.0, 1.0),
            EventKind::Flapped => {
                self.ring(painter, BLUE, 45.0, 0.5);
                self.spray(painter, Feather, 6, 50.0);
            }
            EventKind::FlapCharged => self.say(painter, "Flap ready", 18.0, BLUE.into()),
            EventKind::OutOfShots => self.spray(painter, Puff(STONE), 3, 14.0),
            EventKind::ChainBanked(length @ CHEERED..) => {
                let cheer = CHEERS[(length as usize / 8).min(CHEERS.len() - 1)];
                self.spray(painter, Sparkle(GOLD), length.min(24), 110.0);
                // Clear of the signs, and of the points that come with it.
                self.at.y += if self.at.y < 160.0 { 44.0 } else { -44.0 };
                self.say(painter, format_args!("{cheer} Chain {length}"), 26.0, ACCENT);
            }
            EventKind::Hit(_) | EventKind::Fell | EventKind::Engulfed | EventKind::Overrun => {
                self.spray(painter, Feather, 12, 70.0)
            }
            EventKind::GateCleared(_)
            | EventKind::Blessed(_)
            | EventKind::ReachedHeaven
            | EventKind::Finished => {
                for color in [GOLD, WHITE, PINK] {
                    self.spray(painter, Sparkle(color), 12, 170.0);
                }
            }
            EventKind::Scored(points) => {
                self.say(painter, format_args!("+{points}"), 16.0, TEXT_LIGHT)
            }
            EventKind::Fired
            | EventKind::Missed(_)
            | EventKind::Threw(_)
            | EventKind::Warned(_)
            | EventKind::GateEntered(_)
            | EventKind::Dived
            | EventKind::ChainGrew(_)
            | EventKind::ChainBanked(_)
            | EventKind::GustComing
            | EventKind::Lifted
            | EventKind::GameOver => {}
        }
    }

    /// Words that float up and fade, kept inside the field.
    fn say(&self, painter: &mut Painter, words: impl Display, height: f32, color: Paint) {
        let margin = (painter.measure(&words, height) / 2.0 + 6.0).min(Area::FIELD.width / 2.0);
        let x = self.at.x.clamp(margin, Area::FIELD.width - margin);
        let at = Point::new(x, self.at.y - 12.0 - self.age * 0.6);
        painter.faded((20.0 + height - self.age) / 12.0, |painter| {
            painter.label(words, at, TextStyle::outlined(height, color));
        });
    }

    /// A ring of dots that spreads to `reach`. It is `aspect` times as tall as it is wide.
    fn ring(&self, painter: &mut Painter, color: Color, reach: f32, aspect: f32) {
        let left = 1.0 - self.age / 14.0;
        for dot in (0..24).filter(|_| left > 0.0) {
            let (way, radius) =
                (point(Angle::degrees(15 * dot).heading()), reach * (1.0 - left * left));
            let at = Point::new(self.at.x + way.x * radius, self.at.y + way.y * radius * aspect);
            painter.disc(at, (2.5 + reach / 40.0) * left, color);
        }
    }

    /// Throws particles out to at most `reach`, quickly at first.
    fn spray(&mut self, painter: &mut Painter, particle: Particle, count: u32, reach: f32) {
        let (life, gravity) = match particle {
            Particle::Puff(_) => (20.0, 0.0),
            Particle::Chip(_) => (30.0, 0.12),
            Particle::Sparkle(_) => (18.0 + reach / 5.0, 0.01),
            Particle::Feather => (58.0, 0.012),
        };
        let left = 1.0 - self.age / life;
        for _ in 0..count {
            let heading = Angle::degrees(self.random.below(360).into());
            let strength = self.random.between(Fixed::ratio(2, 5), Fixed::ONE).to_f32();
            if left <= 0.0 {
                continue;
            }
            let (way, flown) =
                (point(heading.heading()), reach * strength * (1.0 - left * left * left));
            let flatten = if let Particle::Puff(_) = particle { 0.45 } else { 1.0 };
            let fall = gravity * self.age * self.age;
            let at =
                Point::new(self.at.x + way.x * flown, self.at.y + way.y * flown * flatten + fall);
            let shrunk = (left * 2.0).min(1.0);
            let stretch = Point::new(shrunk, shrunk);
            let sprite = |slot| SpriteDraw::new(slot, at);
            match particle {
                Particle::Puff(color) => {
                    let radius = (2.0 + reach / 5.0) * strength * shrunk;
                    painter.disc(at, radius, color.faded(0.9 * left));
                }
                Particle::Chip(color) => painter.disc(at, 3.5 * strength * shrunk, color),
                Particle::Sparkle(tint) => {
                    painter.sprite(SpriteDraw { stretch, tint, ..sprite(Slot::Sparkle) })
                }
                Particle::Feather => {
                    let rotation = heading + spin(self.age, 5.0);
                    painter.sprite(SpriteDraw { stretch, rotation, ..sprite(Slot::Feather) });
                }
            }
        }
    }

    /// Draws a destroyed thing as it falls away.
    fn drop(&mut self, painter: &mut Painter, kind: ActorKind, scale: f32) {
        let Some(slot) = slot(kind) else { return };
        let at = Point::new(self.at.x, self.at.y + self.age * (1.0 + self.age * 0.14));
        let rotation = spin(self.age, if self.random.chance(50) { 3.0 } else { -3.0 });
        let pose = Some(SpritePose::Broken);
        let sprite = SpriteDraw { rotation, pose, ..SpriteDraw::new(slot, at) }.scaled(scale);
        self.fade_out(painter, sprite);
    }

    /// Plays a cloud's frames where it was, if they show it breaking.
    fn burst(&self, painter: &mut Painter, kind: PlatformKind) {
        let sprite = slot(ActorKind::Platform(kind)).map(|slot| SpriteDraw::new(slot, self.at));
        if let Some(sprite) = sprite.filter(|&it| painter.breaking_frames(it).is_some()) {
            self.fade_out(painter, sprite);
        }
    }

    fn fade_out(&self, painter: &mut Painter, sprite: SpriteDraw) {
        let count = painter.breaking_frames(sprite).unwrap_or(1);
        let frame = ((count as f32 * self.age / 16.0) as usize).min(count - 1);
        painter.faded(1.4 - self.age / 20.0, |it| it.sprite(SpriteDraw { frame, ..sprite }));
    }
}

fn spin(age: f32, degrees_a_tick: f32) -> Angle {
    Angle::degrees((age * degrees_a_tick) as i64)
}

/// Rains confetti down the field. All of it has passed when `progress` reaches 1.
pub fn confetti(painter: &mut Painter, progress: f32) {
    let mut random = Random::new(0);
    painter.clip_to_picture();
    for tint in [GOLD, PINK, BLUE, GREEN].into_iter().cycle().take(60) {
        let (x, delay, pace) = (random.below(320), random.below(300), 850 + random.below(350));
        let y = progress * pace as f32 - delay as f32 - 20.0;
        let at = Point::new(x as f32 + 10.0 * spin(y, 2.0).sin().to_f32(), y);
        let sparkle = SpriteDraw::new(Slot::Sparkle, at).tinted(tint);
        painter.sprite(SpriteDraw { rotation: spin(y, 1.5), ..sparkle });
    }
    painter.unclip();
}
