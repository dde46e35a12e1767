//! What How to play says and shows, for each scene and version of the rules.

use crate::sim::{Game, GateKind, HazardKind, Scene, World};
use crate::skin::{Slot, Slot::*, SpritePose};

/// A sprite, its pose, its place from the middle of the picture, and its scale.
pub type Figure = (Slot, Option<SpritePose>, f32, f32, f32);

#[derive(Clone, Copy)]
pub struct Lesson {
    pub picture: &'static [Figure],
    /// A prompt. It is empty if there is nothing to press.
    pub keys: &'static str,
    pub mouse: &'static str,
    pub words: [&'static str; 2],
}

const fn angel(pose: SpritePose, x: f32, y: f32) -> Figure {
    (Angel, Some(pose), x, y, 0.5)
}

const fn thing(slot: Slot, x: f32, y: f32) -> Figure {
    (slot, None, x, y, 0.65)
}

const STEER: Lesson = Lesson {
    picture: &[
        thing(Platform, -38.0, 12.0),
        thing(Platform, 38.0, -6.0),
        angel(SpritePose::Jump, -4.0, -8.0),
    ],
    keys: "{left} / {right}",
    mouse: "or move the mouse",
    words: ["Steer on to platforms.", "You bounce by yourself"],
};
const DIVE: Lesson = Lesson {
    picture: &[
        thing(Platform, -42.0, 25.0),
        thing(Platform, 26.0, 19.0),
        angel(SpritePose::Dive, 26.0, -7.0),
    ],
    keys: "{down}",
    mouse: "or click",
    words: ["Dive for a higher bounce.", "A chain multiplies points"],
};
const FLAP: Lesson = Lesson {
    picture: &[
        angel(SpritePose::Jump, -16.0, -8.0),
        thing(Star, 22.0, -2.0),
        thing(Star, 40.0, -16.0),
    ],
    keys: "{up}",
    mouse: "or right-click",
    words: ["Flap to save a fall.", "Stars recharge it"],
};
const SHOOT: Lesson = Lesson {
    picture: &[
        thing(Imp, 24.0, -19.0),
        thing(Shot, 24.0, 4.0),
        angel(SpritePose::Shoot, -14.0, -4.0),
    ],
    keys: "{fire}",
    mouse: "or click",
    words: ["Shoot straight up.", "You never run out"],
};
const SPRING: Lesson = note(
    &[thing(Spring, 0.0, 24.0), angel(SpritePose::Jump, 0.0, -8.0)],
    ["A springboard throws", "you far higher"],
);
const GATE: Lesson =
    note(&[(Gate, None, 0.0, 0.0, 0.45)], ["Win the game in each", "gate to go on"]);
const GUARDIAN: Lesson =
    note(&[thing(Guardian, 0.0, 0.0)], ["Shots do no harm.", "Keep off the spikes"]);
const FLY: Lesson = Lesson {
    picture: &[
        thing(Wall, -44.0, -8.0),
        thing(Wall, 44.0, -8.0),
        angel(SpritePose::Jump, 0.0, -6.0),
    ],
    keys: "{left} / {right} / {up} / {down}",
    words: ["Fly any way.", "Walls don't hurt"],
    ..STEER
};
const KEY: Lesson = note(
    &[(Key, None, -28.0, 0.0, 1.0), (Door, None, 24.0, 0.0, 1.0)],
    ["Take the key,", "then go to the door"],
);
const BALL: Lesson = note(&[(Ball, None, 0.0, 0.0, 1.4)], ["A ball costs a life.", "Slip past it"]);
const TURN: Lesson = Lesson {
    picture: &[(Comet, None, 0.0, -6.0, 1.0)],
    words: ["Turn the comet.", "The edges wrap round"],
    ..STEER
};
const THRUST: Lesson = Lesson {
    picture: &[thing(Flame, 0.0, 9.0), (Comet, None, 0.0, -14.0, 0.85)],
    words: ["Thrust.", "You go on drifting"],
    ..FLAP
};
const REFUND: &str = "A hit costs no shot";

const fn note(picture: &'static [Figure], words: [&'static str; 2]) -> Lesson {
    Lesson { picture, keys: "", mouse: "", words }
}

/// The goal of the scene that `world` is in, and the lessons for it.
pub fn lessons(world: &World) -> (&'static str, Vec<Lesson>) {
    let status = world.status();
    let supply = if status.shots.is_some() { REFUND } else { SHOOT.words[1] };
    match (status.scene, world.game()) {
        (Scene::Gate { kind: GateKind::Maze, .. }, _) => ("Find the way out", vec![FLY, KEY, BALL]),
        (Scene::Gate { kind: GateKind::Swarm, .. }, _) => {
            const GLIDE: &[Figure] = &[angel(SpritePose::Fall, 0.0, -6.0)];
            let glide = Lesson {
                picture: GLIDE,
                words: ["Glide clear of", "those that dive at you"],
                ..STEER
            };
            let goal = match status.shots {
                Some(_) => "Shoot them all. Each miss brings them nearer",
                None => "Shoot them all",
            };
            (goal, vec![glide, Lesson { words: [SHOOT.words[0], supply], ..SHOOT }])
        }
        (Scene::Gate { .. }, _) => {
            const ROCK: &[Figure] = &[(Meteor, None, 0.0, -16.0, 0.45), thing(Shot, 0.0, 10.0)];
            let shoot =
                Lesson { picture: ROCK, words: ["Shoot to split a meteor.", supply], ..SHOOT };
            ("Break every meteor", vec![TURN, THRUST, shoot])
        }
        (Scene::Fight, _) => {
            ("Land or dive on the guardian's head", vec![STEER, DIVE, FLAP, GUARDIAN])
        }
        (_, Game::Ascent(ascent)) => match ascent.tuning().ammo {
            None => ("Climb to Heaven", vec![STEER, SHOOT, SPRING, GATE]),
            Some(ammo) => {
                let supply = if ammo.is_refunded { REFUND } else { "A dive or stomp reloads" };
                let shoot = Lesson {
                    mouse: "or click a creature",
                    words: [SHOOT.words[0], supply],
                    ..SHOOT
                };
                ("Keep climbing, ahead of the rising gloom", vec![STEER, DIVE, FLAP, shoot])
            }
        },
        _ => ("Climb as high as you can, on one life", vec![STEER, SPRING]),
    }
}

/// The hazards of the tower that `world` is climbing, the creatures first.
pub fn hazards(world: &World) -> Vec<HazardKind> {
    let Game::Ascent(ascent) = world.game() else { return Vec::new() };
    let is_in_tower = !matches!(world.status().scene, Scene::Gate { .. } | Scene::Fight);
    let listed = ascent.tuning().content.hazards.iter().filter(|_| is_in_tower);
    let mut kinds = Vec::from_iter(listed.map(|&(kind, _)| kind));
    kinds.sort_by_key(|kind| !kind.is_creature());
    kinds
}

#[test]
fn each_version_is_taught_the_moves_that_it_has() {
    use crate::sim::{Mode, Rules, Setup};
    for rules in Rules::ALL {
        let world = World::new(&Setup::with_rules(rules, 1));
        let teaches = |key| lessons(&world).1.iter().any(|lesson| lesson.keys == key);
        let shoots = !matches!(rules.mode(), Mode::Classic | Mode::Gate(GateKind::Maze));
        let rises = world.status().flaps.is_some() || rules.mode() == Mode::Gate(GateKind::Meteors);
        assert_eq!(
            ["{down}", "{up}", "{fire}"].map(teaches),
            [rules.has_dive(), rises, shoots],
            "{rules}"
        );
        let has_wasps = rules.mode() == Mode::Ascent && rules.version() >= 3;
        assert_eq!(hazards(&world).contains(&HazardKind::Wasp), has_wasps, "{rules}");
    }
}
