//! Classic: the rules of Michał Budzyński's Stairs to Heaven (2010), oddities included.

use super::{
    Actor, ActorId, ActorKind, EventKind, Events, Facing, Input, PlatformKind, Scene, Status,
};
use crate::math::{Fixed, Random, Vec2, px};

// Lengths are in pixels, and speeds in pixels a tick.
const FIELD_HEIGHT: i64 = super::FIELD.y.floor();
const ANGEL_WIDTH: i64 = 65;
const ANGEL_HEIGHT: i64 = 95;
const START_X: i64 = 127;
const RIGHTMOST_X: i64 = 255;
/// The angel's y when it stands on the floor.
const FLOOR_Y: i64 = FIELD_HEIGHT - ANGEL_HEIGHT;
/// From this y upwards the world scrolls instead.
const SCROLL_Y: i64 = 200;
pub const STEERING_STEP: i64 = 5;
const JUMP_SPEED: i64 = 17;
const SPRING_SPEED: i64 = 50;
/// Scrolling faster than this scores.
const SCORING_SPEED: i64 = 10;
const SLOTS: usize = 7;
const SLOT_SPACING: i64 = 71;
const PLATFORM_WIDTH: i64 = 70;
const PLATFORM_HEIGHT: i64 = 20;
const PLATFORM_RANGE: u32 = 250;
/// One platform in this many is a springboard.
const SPRING_RARITY: u32 = 5;
const POINTS_PER_SPEED_UP: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Jump {
    Rising { speed: i64 },
    Falling { speed: i64 },
    Fallen,
}

#[derive(Clone, Copy, Debug)]
struct ClassicPlatform {
    id: ActorId,
    kind: PlatformKind,
    x: Fixed,
    y: i64,
    heading: Option<Facing>,
}

impl ClassicPlatform {
    /// The order of the four draws is part of the rules.
    fn new(id: ActorId, y: i64, random: &mut Random) -> Self {
        let is_spring = random.below(SPRING_RARITY) == 0;
        let kind = if is_spring { PlatformKind::Spring } else { PlatformKind::Plain };
        let x = px(random.below(PLATFORM_RANGE).into());
        let moves = random.below(2) == 1;
        let heading = if random.below(2) == 1 { Facing::Left } else { Facing::Right };
        Self { id, kind, x, y, heading: moves.then_some(heading) }
    }

    fn slide(&mut self, distance: Fixed) {
        let Some(heading) = &mut self.heading else { return };
        if self.x < Fixed::ZERO {
            *heading = Facing::Right;
        } else if self.x > px(PLATFORM_RANGE.into()) {
            *heading = Facing::Left;
        }
        self.x += distance * heading.sign();
    }

    /// Whether it catches an angel at `x` whose feet fell from `was` to `feet` in this tick.
    fn catches(&self, x: i64, was: i64, feet: i64) -> bool {
        let (top, bottom) = (self.y, self.y + PLATFORM_HEIGHT);
        let inside = top < feet && feet < bottom;
        let crossed = was <= top && bottom <= feet;
        (inside || crossed) && px(x) < self.x + px(PLATFORM_WIDTH) && px(x + ANGEL_WIDTH) > self.x
    }

    fn actor(&self) -> Actor {
        let size = Vec2::px(PLATFORM_WIDTH, PLATFORM_HEIGHT);
        let centre = Vec2::new(self.x, px(self.y)) + size / 2;
        Actor::new(self.id, ActorKind::Platform(self.kind), centre, size)
    }
}

#[derive(Clone, Debug)]
pub struct Classic {
    /// The top left corner of the angel's box.
    x: i64,
    y: i64,
    facing: Facing,
    jump: Jump,
    platforms: [ClassicPlatform; SLOTS],
    points: u64,
    scrolled: i64,
    random: Random,
    next_id: ActorId,
}

impl Classic {
    pub fn new(seed: u64) -> Self {
        let (mut random, mut next_id) = (Random::new(seed), ActorId::default());
        let platforms = std::array::from_fn(|slot| {
            ClassicPlatform::new(next_id.take(), SLOT_SPACING * slot as i64, &mut random)
        });
        Self {
            x: START_X,
            y: FLOOR_Y,
            facing: Facing::Right,
            jump: Jump::Rising { speed: JUMP_SPEED },
            platforms,
            points: 0,
            scrolled: 0,
            random,
            next_id,
        }
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        self.steer(input.sideways());
        self.rise();
        let feet_before_fall = self.y + ANGEL_HEIGHT;
        self.fall(events);
        self.slide_platforms();
        self.land(feet_before_fall, events);
    }

    fn steer(&mut self, sideways: i64) {
        if (sideways < 0 && self.x > 0) || (sideways > 0 && self.x < RIGHTMOST_X) {
            self.x += sideways * STEERING_STEP;
            self.facing = self.facing.after(sideways);
        }
    }

    fn rise(&mut self) {
        let Jump::Rising { speed } = self.jump else { return };
        if self.y > SCROLL_Y {
            self.y -= speed;
        } else {
            self.scroll(speed);
        }
        self.jump = match speed - 1 {
            0 => Jump::Falling { speed: 1 },
            speed => Jump::Rising { speed },
        };
    }

    fn scroll(&mut self, speed: i64) {
        self.points += u64::from(speed > SCORING_SPEED);
        self.scrolled += speed;
        for step in &mut self.platforms {
            step.y += speed;
            if step.y > FIELD_HEIGHT {
                let id = self.next_id.take();
                *step = ClassicPlatform::new(id, step.y - FIELD_HEIGHT, &mut self.random);
            }
        }
    }

    fn fall(&mut self, events: &mut Events) {
        let Jump::Falling { speed } = self.jump else { return };
        self.jump = if self.y < FLOOR_Y {
            self.y += speed;
            Jump::Falling { speed: speed + 1 }
        } else if self.points == 0 {
            events.report(EventKind::BouncedOffFloor, self.feet());
            Jump::Rising { speed: JUMP_SPEED }
        } else {
            Jump::Fallen
        };
    }

    fn slide_platforms(&mut self) {
        let speed = (self.points / POINTS_PER_SPEED_UP) as i64;
        for (slot, step) in (0..).zip(&mut self.platforms) {
            step.slide(px(slot * speed) / 2);
        }
    }

    fn land(&mut self, feet_before_fall: i64, events: &mut Events) {
        let Jump::Falling { .. } = self.jump else { return };
        let feet = self.y + ANGEL_HEIGHT;
        if let Some(step) =
            self.platforms.iter().find(|s| s.catches(self.x, feet_before_fall, feet))
        {
            let speed = if step.kind == PlatformKind::Spring { SPRING_SPEED } else { JUMP_SPEED };
            self.jump = Jump::Rising { speed };
            events.report(EventKind::Bounced(step.kind, step.id), self.feet());
        }
    }

    fn feet(&self) -> Vec2 {
        Vec2::new(self.angel().centre.x, px(self.y + ANGEL_HEIGHT))
    }

    pub fn is_over(&self) -> bool {
        self.jump == Jump::Fallen
    }

    pub fn status(&self) -> Status {
        Status {
            camera: Vec2::px(0, -self.scrolled),
            height: px(self.scrolled),
            ..Status::new(Scene::Classic, self.points, self.is_over())
        }
    }

    pub fn angel(&self) -> Actor {
        let size = Vec2::px(ANGEL_WIDTH, ANGEL_HEIGHT);
        let centre = Vec2::px(self.x, self.y) + size / 2;
        Actor { facing: self.facing, ..Actor::only(ActorKind::Angel, centre, size) }
    }

    pub fn actors(&self, actors: &mut Vec<Actor>) {
        actors.extend(self.platforms.iter().map(ClassicPlatform::actor));
        actors.push(self.angel());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Button;

    /// An angel falling at `speed`, its feet `gap` above the only platform in reach.
    fn falling(speed: i64, gap: i64) -> Classic {
        let mut game = Classic::new(1);
        for step in &mut game.platforms {
            *step = ClassicPlatform { x: px(START_X), y: 0, heading: None, ..*step };
        }
        game.platforms[3].y = 400;
        Classic { y: 400 - ANGEL_HEIGHT - gap, jump: Jump::Falling { speed }, points: 1, ..game }
    }

    #[test]
    fn a_fall_at_any_speed_and_offset_lands() {
        for (speed, gap) in (1..60).flat_map(|speed| (0..60).map(move |gap| (speed, gap))) {
            let mut game = falling(speed, gap);
            while matches!(game.jump, Jump::Falling { .. }) {
                game.step(Input::IDLE, &mut Events::default());
            }
            assert!(!game.is_over(), "at {speed} px a tick from {gap} px");
        }
    }

    #[test]
    fn left_and_right_together_do_nothing() {
        let mut game = Classic::new(1);
        game.step(Input::from(Button::Left).with(Button::Right), &mut Events::default());
        assert_eq!(game.x, START_X);
    }
}
