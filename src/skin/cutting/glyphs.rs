//! Makes a font of any colours into white glyphs, which the game then tints and outlines.

use crate::gfx::Image;

/// A font that is all at least this bright can be tinted as it is.
const LIGHT: u32 = 150;
/// Two tones that differ by this much are a fill and its outline or shadow.
const CONTRAST: u32 = 80;

/// Totals for the solid pixels of one tone.
#[derive(Clone, Copy, Default)]
struct Tone {
    count: u32,
    on_edge: u32,
    /// The sum of their heights in the cell, each from 0 to 1.
    depth: f32,
}

pub fn whitened(cells: Vec<Image>) -> Vec<Image> {
    let solid = || {
        cells.iter().flat_map(|cell| {
            places(cell).filter(|&(x, y)| cell.alpha(x, y) > 127).map(move |(x, y)| (cell, x, y))
        })
    };
    let mut levels: Vec<_> = solid().map(|(cell, x, y)| brightness(cell, x, y) as u8).collect();
    levels.sort_unstable();
    let percentile =
        |percent: usize| levels.get(levels.len() * percent / 100).map_or(255, |&it| u32::from(it));
    let (dark, light) = (percentile(8), percentile(92));
    if dark >= LIGHT {
        return cells;
    }

    let mut tones = [Tone::default(); 2];
    for (cell, x, y) in solid() {
        let tone = &mut tones[usize::from(2 * brightness(cell, x, y) > dark + light)];
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        tone.count += 1;
        tone.on_edge += u32::from(beside.iter().any(|&(x, y)| cell.alpha(x, y) <= 127));
        tone.depth += y as f32 / cell.height() as f32;
    }
    let [edge_of_dark, edge_of_light] = tones.map(|it| it.on_edge as f32 / it.count.max(1) as f32);
    let [dark_depth, light_depth] = tones.map(|it| it.depth / it.count.max(1) as f32);
    // Tones that lie one above the other are a gradient, and both belong to the letter.
    let has_outline = light - dark >= CONTRAST && (dark_depth - light_depth).abs() < 0.15;
    let (outline, fill) =
        if edge_of_light > edge_of_dark + 0.15 { (light, dark) } else { (dark, light) };

    let whiten = |cell: &Image| {
        let pixel = |(x, y)| {
            let toward_fill =
                (brightness(cell, x, y) as f32 - outline as f32) / (fill as f32 - outline as f32);
            let cover = if has_outline { (2.0 * toward_fill - 0.3).clamp(0.0, 1.0) } else { 1.0 };
            [255, 255, 255, (f32::from(cell.alpha(x, y)) * cover) as u8]
        };
        Image::from_rgba(
            cell.width(),
            cell.height(),
            &places(cell).flat_map(pixel).collect::<Vec<_>>(),
        )
    };
    cells.iter().map(whiten).collect()
}

fn places(cell: &Image) -> impl Iterator<Item = (u32, u32)> {
    (0..cell.height()).flat_map(|y| (0..cell.width()).map(move |x| (x, y)))
}

/// From 0 to 255, whatever the pixel's alpha.
fn brightness(cell: &Image, x: u32, y: u32) -> u32 {
    let [alpha, r, g, b] = cell.pixel(x, y).bits().to_be_bytes().map(u32::from);
    (3 * r + 6 * g + b) * 255 / (10 * alpha).max(1)
}
