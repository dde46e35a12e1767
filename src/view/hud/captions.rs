//! A designed tower's captions, which scroll with it.

use crate::input::Bindings;
use crate::sim::ascent::TileMap;
use crate::sim::{ActorKind, PlatformKind, Tower};
use crate::view::palette::{OUTLINE, TEXT_LIGHT};
use crate::view::ui::Paragraph;
use crate::view::{Area, Painter, TextStyle};

const STYLE: TextStyle = TextStyle::outlined(18.0, TEXT_LIGHT);
const WIDTH: f32 = 276.0;
const PADDING: f32 = 6.0;
/// A caption shows once its row is this far above the view, so that it is read in good time.
const EARLY: f32 = 125.0;
/// In play, a caption has faded out when it reaches this row, as buttons may be under it.
const LOWEST_ROW: f32 = 434.0;
const FADE: f32 = 12.0;
/// The height of a caption of one line.
const LINE: f32 = STYLE.height + 2.0 * PADDING;

/// `floor` is the floor's row in the view. With a `ceiling`, a caption comes early and waits there.
pub fn draw(
    painter: &mut Painter,
    tower: &Tower,
    floor: f32,
    ceiling: Option<f32>,
    keys: &Bindings,
) {
    let bottom = painter.window().bottom();
    let below = |row: f32| tower.captions.partition_point(|it| floor - it.height.to_f32() > row);
    let near = &tower.captions[below(bottom)..below(ceiling.map_or(0.0, |_| -EARLY))];
    for caption in near.iter().rev().take((bottom / LINE) as usize) {
        let row = floor - caption.height.to_f32();
        painter.formatted(keys.caption(&caption.text), |painter, text| {
            let words = Paragraph::new(painter, text, STYLE, WIDTH);
            let (width, height) = (words.width + 4.0 * PADDING, words.height() + 2.0 * PADDING);
            let plate = Area::centred(row - floor - height / 2.0, width, height);
            let top = (floor + clearest(tower, plate).y).max(ceiling.unwrap_or(0.0));
            painter.place(Area { y: top, ..plate }, |painter, plate| {
                let room = ceiling.map_or(FADE, |_| LOWEST_ROW - plate.bottom());
                painter.faded(room / FADE, |painter| {
                    // Anything that it does cover shows through.
                    painter.rounded(plate, LINE / 2.0, OUTLINE.faded(0.4));
                    words.draw(painter, plate.centre());
                });
            });
        });
    }
}

/// Moves a plate up or down by a few rows, to where it covers the fewest things. Its y is zero on the floor.
fn clearest(tower: &Tower, plate: Area) -> Area {
    let (tiles, row) = (tower.map.tiles(), TileMap::ROW_HEIGHT.to_f32());
    let covered = |plate: &Area| {
        let first = tiles.partition_point(|it| it.place.y.to_f32() > plate.bottom() + 4.0 * row);
        let near = tiles[first..].iter().take_while(|it| it.place.y.to_f32() > plate.y);
        let covered = near.filter(|tile| {
            let rise = match tile.kind {
                ActorKind::Platform(PlatformKind::Finish | PlatformKind::Gate) => 3.0 * row,
                ActorKind::Platform(_) => 0.0,
                _ => 16.0,
            };
            let aside = (tile.place.x.to_f32() - plate.centre().x).abs();
            tile.place.y.to_f32() - row - rise < plate.bottom() && aside < plate.width / 2.0 + 28.0
        });
        // The angel starts on the floor.
        covered.count() + usize::from(plate.bottom() > -2.0 * row)
    };
    let shifts = (0..=12).flat_map(|step| [-step, step]).map(|step| step as f32 * row / 4.0);
    shifts.map(|shift| Area { y: plate.y + shift, ..plate }).min_by_key(covered).unwrap_or(plate)
}
