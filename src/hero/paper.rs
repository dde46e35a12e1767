//! Finds the paper in a photograph, and the ink on it.
//!
//! Ink is whatever is darker than the paper would be at that place. So the paper's own colour is
//! estimated at every pixel, with its shadows, by taking the drawing out of the photograph.

use super::SIDE;
use super::plane::{PixelMask, PixelPlace, Plane, neighbours, quantile};
use super::ruling::{SPECK, ruled_lines};
use std::array::from_fn;

pub type Rgb = [u8; 3];

/// Half the width of the widest line. Anything wider is a patch of colour, or a shadow.
const LINE_RADIUS: i32 = SIDE / 60;
/// Shading changes the paper's brightness by less than this share in four pixels.
const SMOOTH: f32 = 0.04;
/// How far a shadow may shift the balance of the paper's colours.
const SHADOW_TINT: f32 = 0.3;
/// The least share of the light that a shadow leaves.
const DARKEST_SHADOW: f32 = 0.3;
/// If its largest bare area is less of the picture than this, it is just something plain in a scene.
const LEAST_PAPER: f32 = 0.08;
/// The faintest ink on the cleanest paper, as a share of the paper's brightness.
const FAINTEST: f32 = 0.03;

pub struct Paper {
    /// Where the page is, with all that is drawn on it.
    pub page: PixelMask,
    pub ink: PixelMask,
    /// Where the page is even, with no ink, edge or texture.
    pub bare: PixelMask,
    /// The photograph with its shading and ruled lines taken out, as if the paper were white.
    pub colors: Plane<Rgb>,
    /// From 0 for bare paper to 1 for black.
    pub strength: Plane<f32>,
    /// Whether the ink is lighter than the paper.
    pub is_dark: bool,
}

impl Paper {
    /// Looks only `within` that part of the photograph.
    pub fn find(photo: &Plane<Rgb>, within: &PixelMask) -> Option<Self> {
        let level = |share| quantile(within.pixels().map(|at| brightness(photo[at])), share);
        let [low, middle, high] = [0.005, 0.5, 0.995].map(level);
        if middle < 90.0 && high - middle > 2.0 * (middle - low) {
            // Chalk on a dark ground is ink on paper in the negative.
            let negative = photo.map(|color| color.map(|it| 255 - it));
            return Some(Self {
                colors: photo.clone(),
                is_dark: true,
                ..Self::with_dark_ink(&negative, within)?
            });
        }
        Self::with_dark_ink(photo, within)
    }

    fn with_dark_ink(photo: &Plane<Rgb>, within: &PixelMask) -> Option<Self> {
        let soft = blurred(photo);
        let unlined = soft.spread(LINE_RADIUS, lighter).spread(LINE_RADIUS, darker);
        let grain = soft.like(|at| darkness(soft[at], unlined[at]));
        let shading = steps(&unlined);
        let smooth = within.like(|at| within[at] && shading[at] < SMOOTH);
        let (color, areas) = bare_areas(&smooth, within, &unlined, &grain)?;
        let bare = within.only(areas.concat());
        // Shrunk, to leave out the page's own edge.
        let page = spanned(&bare).spread(SIDE / 200, bool::min);
        let is_outside = |at| !page[at] || bare[at] && page.is_at_edge(at);
        // Not through grass or sky that is coloured up to the edge, or a figure that touches it would fade.
        let like_paper = soft.map(|it| is_in_other_light(it, color)).spread(4, bool::min);
        let drains = page.like(|at| is_outside(at) && like_paper[at]);
        let blank = without_patches(&unlined, &drains);
        // A soft shadow in the middle of the page looks like a patch too, but has no edge.
        let mut gentle = shading.map(|it| it < 2.0 * SMOOTH).regions();
        gentle.retain(|region| region.contains(&areas[0][0]));
        let gentle = page.only(gentle.concat());
        let mut strength = page.like(|at| match (page[at], gentle[at]) {
            (false, _) => 0.0,
            (true, true) => grain[at],
            (true, false) => darkness(soft[at], blank[at]),
        });

        let noise = quantile(areas[0].iter().map(|&at| grain[at]), 0.35);
        let faintest = FAINTEST + 1.6 * noise;
        let ruled =
            ruled_lines(&strength, faintest, &soft.like(|at| whitened(soft[at], blank[at], 1.0)));
        ruled.pixels().for_each(|at| strength[at] = 0.0);
        // Beside bold ink, a faint mark is a smudge or shows through from the back.
        let bold = quantile(strength.values.iter().copied().filter(|&it| it > faintest), 0.9);
        let faintest = faintest.max(bold / 10.0);
        let mut strokes = strength.map(|it| it > faintest).regions();
        strokes.retain(|it| it.len() > SPECK && it.iter().any(|&at| strength[at] > 1.6 * faintest));
        let (ink, steps) = (page.only(strokes.concat()), steps(&soft));
        let near_ruling = ruled.spread(4, bool::max);
        let bare =
            page.like(|at| page[at] && !ink[at] && (steps[at] < 2.0 * SMOOTH || near_ruling[at]));

        let colors = photo.like(|at| {
            let inked = (darkness(soft[at], blank[at]) - noise) / (faintest - noise);
            let is_ruling = near_ruling[at] && !ink[at];
            whitened(photo[at], blank[at], if is_ruling { 0.0 } else { 2.0 * inked - 1.0 })
        });
        Some(Self { page, ink, bare, colors, strength, is_dark: false })
    }
}

pub fn brightness([r, g, b]: Rgb) -> f32 {
    0.3 * f32::from(r) + 0.55 * f32::from(g) + 0.15 * f32::from(b)
}

fn lighter(one: Rgb, other: Rgb) -> Rgb {
    [one[0].max(other[0]), one[1].max(other[1]), one[2].max(other[2])]
}

pub fn darker(one: Rgb, other: Rgb) -> Rgb {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].min(other[2])]
}

/// What counts as full light in each channel. A channel that coloured paper lacks is mostly noise,
/// so it isn't amplified much more than the others.
fn white_point(paper: Rgb) -> [f32; 3] {
    let floor = 0.75 * f32::from(paper[0].max(paper[1]).max(paper[2]).max(40));
    paper.map(|it| f32::from(it).max(floor))
}

/// The share of the paper's light that is lost, in the channel that loses most.
pub fn darkness(color: Rgb, paper: Rgb) -> f32 {
    let white = white_point(paper);
    let lost =
        |channel: usize| f32::from(paper[channel].saturating_sub(color[channel])) / white[channel];
    lost(0).max(lost(1)).max(lost(2))
}

/// `color` as it would be in even, white light. It fades to white as `inked` falls from 1 to 0.
fn whitened(color: Rgb, paper: Rgb, inked: f32) -> Rgb {
    let (white, inked, dark) = (white_point(paper), inked.clamp(0.0, 1.0), darkness(color, paper));
    from_fn(|it| {
        // Faint ink lets coloured paper show through, and bold ink covers it.
        let light = f32::from(paper[it].max(1)) * (1.0 - dark) + white[it] * dark;
        (255.0 * (1.0 - inked * (1.0 - f32::from(color[it]) / light))) as u8
    })
}

fn blurred(photo: &Plane<Rgb>) -> Plane<Rgb> {
    photo.mixed(1, |a, b, c| {
        from_fn(|it| ((u16::from(a[it]) + 2 * u16::from(b[it]) + u16::from(c[it])) / 4) as u8)
    })
}

/// How much the picture changes within two pixels of each.
fn steps(picture: &Plane<Rgb>) -> Plane<f32> {
    let (lightest, darkest) = (picture.spread(2, lighter), picture.spread(2, darker));
    picture.like(|at| darkness(darkest[at], lightest[at]))
}

/// The paper's colour, and its areas: first the largest light and smooth one, and then any that could be the
/// same paper in another light, or cut off by the drawing.
fn bare_areas(
    smooth: &PixelMask,
    within: &PixelMask,
    unlined: &Plane<Rgb>,
    grain: &Plane<f32>,
) -> Option<(Rgb, Vec<Vec<PixelPlace>>)> {
    let whole = within.pixels().count() as f32;
    let describe = |area: Vec<PixelPlace>| {
        let median = |of: &dyn Fn(PixelPlace) -> f32| {
            quantile(area.iter().step_by(7).map(|&at| of(at)), 0.5)
        };
        let color: Rgb = from_fn(|it| median(&|at| unlined[at][it].into()) as u8);
        (color, median(&|at| grain[at]), area)
    };
    let large = smooth.regions().into_iter().filter(|area| area.len() as f32 > whole / 60.0);
    let mut areas = Vec::from_iter(large.map(describe));
    let whiteness =
        |color: Rgb| brightness(color) + f32::from(color[0].min(color[1]).min(color[2]));
    areas.sort_by_key(|(color, _, area)| -(whiteness(*color).powi(3) * area.len() as f32) as i64);
    let &(paper, noise, _) = areas.first().filter(|it| it.2.len() as f32 > LEAST_PAPER * whole)?;
    areas.retain(|&(color, grain, _)| {
        is_in_other_light(color, paper) && grain < FAINTEST + 2.0 * noise
    });
    Some((paper, areas.into_iter().map(|(.., area)| area).collect()))
}

/// Whether `color` could be `paper` in a shadow, or in brighter light.
fn is_in_other_light(color: Rgb, paper: Rgb) -> bool {
    let [r, g, b] = from_fn(|it| f32::from(color[it].max(1)) / f32::from(paper[it].max(1)));
    let (least, most) = (r.min(g).min(b), r.max(g).max(b));
    least > (1.0 - SHADOW_TINT) * most && most > DARKEST_SHADOW
}

/// Every pixel that lies between two of the mask's, in its row or in its column.
fn spanned(mask: &PixelMask) -> PixelMask {
    let mut rows = vec![(i32::MAX, 0); mask.height as usize];
    let mut columns = vec![(i32::MAX, 0); mask.width as usize];
    for (x, y) in mask.pixels() {
        for (span, along) in [(&mut rows[y as usize], x), (&mut columns[x as usize], y)] {
            *span = (span.0.min(along), along.max(span.1));
        }
    }
    let holds = |(first, last): (i32, i32), along| (first..=last).contains(&along);
    mask.like(|(x, y)| holds(rows[y as usize], x) || holds(columns[x as usize], y))
}

/// Raises each dark patch to the level of the paper round it, as water fills a hollow. A shadow
/// reaches the page's edge, where the `drains` are, and so it stays.
fn without_patches(picture: &Plane<Rgb>, drains: &PixelMask) -> Plane<Rgb> {
    let mut level = picture.like(|at| if drains[at] { picture[at] } else { [255; 3] });
    let mut lower = |at| {
        let lowest =
            neighbours(at).into_iter().fold(level[at], |it, next| darker(it, level.clamped(next)));
        level[at] = lighter(lowest, picture[at]);
    };
    // Each round takes the water past one more bend.
    for _ in 0..3 {
        picture.places().for_each(&mut lower);
        picture.places().rev().for_each(&mut lower);
    }
    level
}
