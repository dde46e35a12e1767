//! What to do about a hazard, which follows from what beats it.

use crate::sim::{Attack, HazardKind};

/// A few words, which name no control.
pub fn advice(hazard: HazardKind) -> &'static str {
    match [Attack::Shot, Attack::Stomp, Attack::Dive].map(|it| hazard.is_beaten_by(it)) {
        [true, true, true] => "Shoot it. Or land on its head!",
        [true, true, false] => "Shoot it. Or land, but never dive!",
        [true, false, _] => "Shoot it. Never land on it!",
        [false, true, _] => "Shots pass through. Land on its head!",
        [false, false, _] => "Shots won't stop this one. Dodge!",
    }
}

#[test]
fn no_advice_is_a_move_that_fails() {
    for &hazard in HazardKind::ALL {
        let words = advice(hazard);
        let (shoots, lands) = (words.contains("Shoot"), words.to_lowercase().contains("land"));
        let lands = lands && !words.contains("Never land");
        let dives = lands && !words.contains("never dive");
        let works = [Attack::Shot, Attack::Stomp, Attack::Dive].map(|it| hazard.is_beaten_by(it));
        assert_eq!([shoots, lands, dives], works, "{hazard:?}: {words}");
    }
}
