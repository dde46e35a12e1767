//! The view shows what an event says, and doesn't guess.

use crate::scratch::{Scratch, odd_picture, replay};
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{EventKind, HazardKind};
use stairs_to_heaven::skin::Skin;
use stairs_to_heaven::view::{Blend, Painter, Scale};

#[test]
fn the_angel_takes_her_shooting_pose_when_she_shoots_and_not_when_the_guardian_throws() {
    let scratch = Scratch::new();
    ["angel.png", "angel_shoot.png"].iter().for_each(|name| scratch.write(name, odd_picture()));
    let skin = Skin::load(scratch.path("")).unwrap().0;
    let shows_the_pose_after = |name: &str, tick: u32, event: EventKind| {
        let mut run = Run::watch(replay(name));
        run.seek(tick);
        while !run.events().contains(event) {
            assert!(run.step(), "{event:?} never happened");
        }
        let mut painter = Painter::new(skin.clone(), Scale::ONE.frame());
        run.stage().draw(&mut painter, Blend::LATEST);
        painter.drawn_files().contains("angel_shoot.png")
    };
    assert!(shows_the_pose_after("pinned/swarm", 0, EventKind::Fired));
    assert!(!shows_the_pose_after(
        "faults/ember-pose",
        8300,
        EventKind::Threw(HazardKind::Guardian)
    ));
}
