//! Ways to play without looking at the screen.

use stairs_to_heaven::math::Random;
use stairs_to_heaven::sim::{Button, Input};

/// A way to play without looking: a function of the tick and the seed.
pub type BlindPlayer = Box<dyn Fn(u32, u64) -> Input + Sync>;

pub fn blind_players() -> Vec<(String, BlindPlayer)> {
    let mut players: Vec<(String, BlindPlayer)> = Vec::new();
    for extra in [
        &[][..],
        &[Button::Fire],
        &[Button::Fire, Button::Up],
        &[Button::Down],
        &[Button::Fire, Button::Down],
    ] {
        // The buttons are down for four ticks in each period, so a period of four holds them.
        for period in [4, 10, 40].into_iter().filter(|&period| period == 4 || !extra.is_empty()) {
            let buttons = move |tick: u32| {
                extra
                    .iter()
                    .filter(|_| tick % period < 4)
                    .fold(Input::IDLE, |input, &button| input.with(button))
            };
            let name = if period == 4 {
                format!("holding {extra:?}")
            } else {
                format!("{extra:?} every {period}")
            };
            for side in -1..=1 {
                players.push((
                    format!("steering {side}, {name}"),
                    Box::new(move |tick, _| buttons(tick).heading(side, 0)),
                ));
            }
            for period in [12, 25, 52, 90] {
                let sweep = move |tick: u32, _| {
                    buttons(tick).heading(if (tick / period).is_multiple_of(2) { -1 } else { 1 }, 0)
                };
                players.push((format!("sweeping every {period} ticks, {name}"), Box::new(sweep)));
            }
        }
    }
    for period in [3, 8, 20] {
        let mash = move |tick: u32, seed: u64| {
            let mut random = Random::new(seed << 24 | u64::from(tick / period));
            Button::ALL
                .into_iter()
                .filter(|_| random.below(100) < 40)
                .fold(Input::IDLE, Input::with)
        };
        players.push((format!("mashing every {period} ticks"), Box::new(mash)));
    }
    players
}
