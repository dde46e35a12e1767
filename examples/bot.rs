//! A bot that plays the newest Ascent through the public API: `cargo run --example bot -- SEED`.

use stairs_to_heaven::math::{Fixed, px};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::*;

const MAX_TICKS: u32 = 3000;

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(1);
    let rules = Rules::newest(Mode::Ascent);
    let physics = rules.physics().expect("Ascent has physics");
    let mut run = Run::play(Replay::new(Setup::with_rules(rules, seed)));
    let mut target = None;

    while run.world().ticks() < MAX_TICKS && run.step_with(|world| play(world, target, physics)) {
        if run.world().velocity().is_some_and(|velocity| velocity.y < px(-10)) {
            target = highest_in_reach(run.world(), physics);
        }
    }
    // `run.replay().write(path)` saves a file that `stairs watch` plays.
    println!("{}", run.outcome());
}

fn actors(world: &World) -> impl Iterator<Item = Actor> {
    let mut actors = Vec::new();
    world.actors(&mut actors);
    actors.into_iter()
}

fn platforms(world: &World) -> impl Iterator<Item = Actor> {
    actors(world).filter(|actor| matches!(actor.kind, ActorKind::Platform(_)))
}

/// How far a platform's top is above the angel's feet.
fn rise_to(platform: &Actor, angel: &Actor) -> Fixed {
    (angel.centre.y + angel.size.y / 2) - (platform.centre.y - platform.size.y / 2)
}

/// The highest platform that this bounce will clear with time left to steer.
fn highest_in_reach(world: &World, physics: Physics) -> Option<ActorId> {
    let speed = world.velocity()?.y;
    let reach = speed * speed / (physics.gravity * 2) - px(20);
    let in_reach = platforms(world).filter(|platform| rise_to(platform, &world.angel()) < reach);
    in_reach.min_by_key(|platform| platform.centre.y).map(|platform| platform.id)
}

/// Points the mouse at the target and dives on to it, and shoots at a creature overhead.
fn play(world: &World, target: Option<ActorId>, physics: Physics) -> Input {
    let angel = world.angel();
    let target = platforms(world).find(|platform| Some(platform.id) == target).unwrap_or(angel);
    let is_in_line = |it: &Actor| (it.centre.x - angel.centre.x).abs() < physics.landing_reach / 2;
    let is_prey = |it: Actor| {
        matches!(it.kind, ActorKind::Hazard(kind) if kind.is_beaten_by(Attack::Shot))
            && is_in_line(&it)
            && it.centre.y < angel.centre.y
    };
    let input = Input::IDLE.pointing_at(target.centre.x.round());
    if is_in_line(&target) && rise_to(&target, &angel) < Fixed::ZERO && target != angel {
        input.with(Button::Down)
    } else if actors(world).any(is_prey) {
        input.with(Button::Fire)
    } else {
        input
    }
}
