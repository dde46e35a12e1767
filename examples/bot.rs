//! A bot that plays Ascent through the public API: `cargo run --example bot -- SEED`.

use stairs_to_heaven::math::{Fixed, px};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{
    Actor, ActorId, ActorKind, Button, EventKind, Input, Mode, PlatformKind, Setup, World,
};

/// A bounce rises 150 pixels, so this leaves time to steer.
const REACH: Fixed = px(130);
const MAX_TICKS: u32 = 3000;

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(1);
    let mut run = Run::play(Replay::new(Setup::new(Mode::Ascent, seed)));
    let mut target = None;

    while run.world().ticks() < MAX_TICKS && run.step_with(|world| steer(world, target)) {
        let is_bounce = |kind| matches!(kind, EventKind::Bounced(..) | EventKind::BouncedOffFloor);
        if run.events().iter().any(|event| is_bounce(event.kind)) {
            target = highest_in_reach(run.world());
        }
    }
    // `run.replay().write(path)` saves a file that `stairs watch` plays.
    println!("{}", run.outcome());
}

fn platforms(world: &World) -> impl Iterator<Item = Actor> {
    let mut actors = Vec::new();
    world.actors(&mut actors);
    actors.into_iter().filter(
        |actor| matches!(actor.kind, ActorKind::Platform(kind) if kind != PlatformKind::Crumbling),
    )
}

fn highest_in_reach(world: &World) -> Option<ActorId> {
    let angel = world.angel();
    let feet = angel.centre.y + angel.size.y / 2;
    let in_reach = platforms(world).filter(|platform| feet - platform.centre.y < REACH);
    in_reach.min_by_key(|platform| platform.centre.y).map(|platform| platform.id)
}

/// Points the mouse at the target, and keeps firing.
fn steer(world: &World, target: Option<ActorId>) -> Input {
    let platform = platforms(world).find(|platform| Some(platform.id) == target);
    let column = platform.unwrap_or(world.angel()).centre.x;
    Input::from(Button::Fire).pointing_at(column.round())
}
