//! What each blessing is called, and what it does.

use crate::gfx::Point;
use crate::sim::Blessing;
use crate::view::palette::{PANEL_FACE, TEXT, TEXT_DIM};
use crate::view::{Area, Painter, TextStyle};

/// The name, and what it does in two short lines.
pub fn blessing_words(blessing: Blessing) -> [&'static str; 3] {
    match blessing {
        Blessing::TwinWings => ["Twin wings", "Hold two flaps,", "charged faster"],
        Blessing::Thunder => ["Thunder", "Dives destroy", "hazards nearby"],
        Blessing::Magnet => ["Magnet", "Stars fly", "to you"],
        Blessing::Glide => ["Glide", "Fall slowly,", "unless you dive"],
        Blessing::Swoop => ["Swoop", "Steer while", "you dive"],
        Blessing::Cloud => ["Cloud", "A flap leaves", "a cloud below"],
        Blessing::Recoil => ["Recoil", "Each shot", "lifts you"],
        Blessing::Hourglass => ["Hourglass", "Your chain", "drains slowly"],
        Blessing::Crown => ["Crown", "Ram creatures", "from below"],
    }
}

/// The words, on a card above an icon that is centred at `icon`.
pub fn blessing_card(painter: &mut Painter, blessing: Blessing, icon: Point) {
    let card = Area::new(icon.x - 49.0, icon.y - 100.0, 98.0, 68.0);
    painter.reserve(card);
    painter.outlined(card, 12.0, PANEL_FACE);
    let lines = [(16.0, 20.0, TEXT), (38.0, 15.0, TEXT_DIM), (54.0, 15.0, TEXT_DIM)];
    for (words, (y, height, color)) in blessing_words(blessing).into_iter().zip(lines) {
        let (at, style) = (Point::new(icon.x, card.y + y), TextStyle::plain(height, color));
        painter.text_within(words, at, style, card.width - 8.0);
    }
}
