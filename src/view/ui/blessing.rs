//! What each blessing does, in words.

use crate::gfx::Point;
use crate::math::Fixed;
use crate::sim::Blessing;
use crate::sim::ascent::Tuning;
use crate::view::palette::{PANEL_FACE, TEXT, TEXT_DIM};
use crate::view::{Area, Painter, TextStyle};

/// What it does under these rules, in two or four short lines.
pub fn blessing_words(blessing: Blessing, tuning: &Tuning) -> &'static [&'static str] {
    use Blessing::*;
    let lines: &[_] = match blessing {
        TwinWings => &["Hold two flaps,", "charged faster"],
        Thunder => &["Dives destroy", "hazards nearby"],
        Magnet => &["Stars fly", "to you", "and feed the", "multiplier"],
        Glide => &["Fall slowly,", "unless you dive"],
        Swoop => &["Steer while", "you dive", "and feed the", "multiplier double"],
        Cloud => &["A flap leaves", "a cloud below", "clears hazards and", "feeds the multiplier"],
        Recoil => &["Each shot", "lifts you", "and hits feed", "the multiplier"],
        Hourglass => &["Your chain", "drains slowly", "and leaves 2/3", "of its multiplier"],
        Crown => &["Ram creatures", "from below"],
    };
    let has_second_effect = tuning.blessings.as_ref().is_some_and(|it| match blessing {
        Magnet => it.magnet_power > 0,
        Swoop => it.swoop_power > 0,
        Recoil => it.recoil_power > 0,
        Cloud => it.cloud_radius > Fixed::ZERO,
        Hourglass => it.hourglass_share > Fixed::ZERO,
        _ => false,
    });
    if has_second_effect { lines } else { &lines[..2] }
}

/// The words, on a card above an icon that is centred at `icon`.
pub fn blessing_card(painter: &mut Painter, blessing: Blessing, tuning: &Tuning, icon: Point) {
    const PITCH: f32 = 16.0;
    // All the cards are as tall as the wordiest.
    let rows =
        Blessing::ALL.map(|it| blessing_words(it, tuning).len()).into_iter().fold(0, usize::max);
    let height = 36.0 + PITCH * rows as f32;
    let card = Area::new(icon.x - 49.0, icon.y - 32.0 - height, 98.0, height);
    painter.reserve(card);
    painter.outlined(card, 12.0, PANEL_FACE);
    let mut write = |words: &str, y: f32, style| {
        painter.text_within(words, Point::new(icon.x, card.y + y), style, card.width - 8.0)
    };
    let lines = blessing_words(blessing, tuning);
    write(blessing.name(), 16.0, TextStyle::plain(20.0, TEXT));
    let top = 38.0 + PITCH * (rows - lines.len()) as f32 / 2.0;
    for (row, words) in lines.iter().enumerate() {
        write(words, top + PITCH * row as f32, TextStyle::plain(15.0, TEXT_DIM));
    }
}

#[test]
fn the_words_give_the_numbers_of_the_rules() {
    for rules in crate::sim::Rules::ALL.into_iter().filter(|rules| rules.has_chain()) {
        let world = crate::sim::World::new(&crate::sim::Setup::with_rules(rules, 0));
        let crate::sim::Game::Ascent(ascent) = world.game() else { panic!("{rules}") };
        let tuning = ascent.tuning();
        let says = |blessing, words| blessing_words(blessing, tuning).concat().contains(words);
        let numbers = tuning.blessings.as_ref().unwrap();
        let share = Fixed::ratio(2 * i64::from(says(Blessing::Hourglass, "2/3")), 3);
        assert_eq!(numbers.hourglass_share, share, "{rules}");
        assert_eq!(numbers.swoop_power, u32::from(says(Blessing::Swoop, "double")), "{rules}");
    }
}
