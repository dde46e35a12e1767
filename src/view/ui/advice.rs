//! What to do about a hazard, which follows from what beats it.

use crate::sim::{Attack, HazardKind};

/// The same advice in three wordings.
pub struct Advice {
    /// A prompt's template.
    pub by_keys: &'static str,
    pub by_mouse: &'static str,
    /// Names no control.
    pub plain: &'static str,
}

impl Advice {
    pub fn on(hazard: HazardKind) -> Self {
        macro_rules! shoot {
            ($more:literal) => {
                [
                    concat!("{fire} shoots. ", $more),
                    concat!("Click it to shoot. ", $more),
                    concat!("Shoot it. ", $more),
                ]
            };
        }
        let works = [Attack::Shot, Attack::Stomp, Attack::Dive].map(|it| hazard.is_beaten_by(it));
        let [by_keys, by_mouse, plain] = match works {
            [true, true, true] => shoot!("Or land on its head!"),
            [true, true, false] => shoot!("Or land, but never dive!"),
            [true, false, _] => shoot!("Never land on it!"),
            [false, true, _] => ["Shots pass through. Land on its head!"; 3],
            [false, false, _] => ["Shots won't stop this one. Dodge!"; 3],
        };
        Self { by_keys, by_mouse, plain }
    }
}

#[test]
fn no_advice_is_a_move_that_fails() {
    for &hazard in HazardKind::ALL {
        let words = Advice::on(hazard).plain;
        let (shoots, lands) = (words.contains("Shoot"), words.to_lowercase().contains("land"));
        let lands = lands && !words.contains("Never land");
        let dives = lands && !words.contains("never dive");
        let works = [Attack::Shot, Attack::Stomp, Attack::Dive].map(|it| hazard.is_beaten_by(it));
        assert_eq!([shoots, lands, dives], works, "{hazard:?}: {words}");
    }
}
