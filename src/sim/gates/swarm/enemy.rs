use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FIELD, Facing, HazardKind, Pose, Ramp};

// Lengths are in pixels, and speeds in pixels a tick.
pub const IMP_SIZE: Vec2 = Vec2::px(30, 30);
const LETTER_SIZE: Vec2 = HazardKind::Letter(' ').spec().size;
/// How far an enemy's centre stays from either edge.
pub const MARGIN: Fixed = px(20);
/// Ticks that an enemy flashes before it dives.
const WARNING: u32 = 35;
/// How a dive starts: up, and away from the angel.
const DIVE_START: Vec2 = Vec2::px(2, -2);
/// The most that a diver's speed changes in a tick, each way.
const AGILITY: Fixed = Fixed::ratio(15, 100);
const DIVE_SPEED: Ramp = Ramp::tenths(33, 60);
const SWERVE_SPEED: Ramp = Ramp::tenths(16, 30);
/// Below this line a diver holds its course, so that a player can step out of it.
const COMMIT_Y: Fixed = px(240);
const REJOIN_SPEED: Fixed = px(4);
const MARCHER_POINTS: u32 = 20;
const DIVER_POINTS: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum EnemyState {
    #[default]
    Marching,
    /// For this many more ticks.
    Threatening(u32),
    Diving,
    /// Back from a dive, on its way from the top of the view to its home.
    Rejoining,
}

/// An imp or a letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Enemy {
    id: ActorId,
    pub hazard: HazardKind,
    /// Its place in the wave, before the wave moves.
    pub home: Vec2,
    pub centre: Vec2,
    pub velocity: Vec2,
    state: EnemyState,
}

impl Enemy {
    pub fn new(id: ActorId, hazard: HazardKind, home: Vec2) -> Self {
        Self { id, hazard, home, centre: home, ..Self::default() }
    }

    /// Starts the warning of a dive. False if it is not at its home to give one.
    pub fn threaten(&mut self) -> bool {
        let ready = self.state == EnemyState::Marching;
        if ready {
            self.state = EnemyState::Threatening(WARNING);
        }
        ready
    }

    /// Moves for a tick in which its wave moves by `march`, to stand `shift` from where it began.
    pub fn advance(&mut self, shift: Vec2, march: Vec2, angel_x: Fixed, level: u32) {
        let home = self.home + shift;
        match self.state {
            EnemyState::Marching => (self.centre, self.velocity) = (home, march),
            EnemyState::Threatening(1) => {
                let away = if home.x < angel_x { -DIVE_START.x } else { DIVE_START.x };
                (self.centre, self.velocity) = (home, Vec2::new(away, DIVE_START.y));
                self.state = EnemyState::Diving;
            }
            EnemyState::Threatening(ticks_left) => {
                (self.centre, self.velocity) = (home, march);
                self.state = EnemyState::Threatening(ticks_left - 1);
            }
            EnemyState::Diving => self.dive(angel_x, level),
            EnemyState::Rejoining => {
                self.centre = Vec2::new(home.x, self.centre.y.approach(home.y, REJOIN_SPEED));
                self.velocity = march;
                if self.centre == home {
                    self.state = EnemyState::Marching;
                }
            }
        }
    }

    fn dive(&mut self, angel_x: Fixed, level: u32) {
        let (speed, swerve) = (DIVE_SPEED.at(level), SWERVE_SPEED.at(level));
        if self.centre.y < COMMIT_Y {
            let ticks_to_go = (super::START.y - self.centre.y) / speed;
            let wanted = ((angel_x - self.centre.x) / ticks_to_go).clamp(-swerve, swerve);
            self.velocity.x = self.velocity.x.approach(wanted, AGILITY);
        }
        self.velocity.y = self.velocity.y.approach(speed, AGILITY);
        self.centre += self.velocity;
        self.centre.x = self.centre.x.clamp(MARGIN, FIELD.x - MARGIN);
        if self.centre.y > FIELD.y + IMP_SIZE.y {
            self.centre.y = -IMP_SIZE.y;
            self.state = EnemyState::Rejoining;
        }
    }

    pub fn points(&self) -> u32 {
        if self.state == EnemyState::Diving { DIVER_POINTS } else { MARCHER_POINTS }
    }

    pub fn actor(&self) -> Actor {
        let (size, facing) = match self.hazard {
            HazardKind::Letter(_) => (LETTER_SIZE, Facing::Right),
            _ => (IMP_SIZE, Facing::Right.after(self.velocity.x.signum())),
        };
        let pose = match self.state {
            EnemyState::Threatening(_) => Pose::Threatening,
            _ => Pose::Plain,
        };
        let enemy = Actor::new(self.id, ActorKind::Hazard(self.hazard), self.centre, size);
        Actor { facing, ..enemy.posed(pose) }
    }
}
