//! Sorts the ink on a page into figures, and leaves out specks, writing and the ground.

use super::SIDE;
use super::paper::{Paper, Rgb};
use super::plane::{PixelMask, PixelPlace, Plane, neighbours, quantile};
use super::sticker::sticker;
use crate::gfx::Rect;
use image::RgbaImage;

/// Strokes this close are one part of a drawing.
const TOUCHING: f32 = SIDE as f32 / 200.0;
/// As a share of a figure's size: how far off a loose part may be, and how wide a gap in its outline.
const LOOSE: f32 = 0.04;
/// How far off a head or a limb may be, as the same share.
const LIMB_REACH: f32 = 0.09;
/// As a share of the best figure's score. Anything less isn't offered.
const LEAST_SCORE: f32 = 0.2;
const MAX_FIGURES: usize = 8;
/// How many pages or frames may lie one inside another.
const MAX_NESTING: u32 = 2;

/// Some of the ink, with all that it surrounds.
pub struct Shape {
    pub pixels: Vec<PixelPlace>,
    pub bounds: Rect,
}

impl Shape {
    fn new(pixels: Vec<PixelPlace>) -> Self {
        let (low, high) = pixels.iter().fold(((SIDE, SIDE), (0, 0)), |(low, high), &(x, y)| {
            ((x.min(low.0), y.min(low.1)), (x.max(high.0), y.max(high.1)))
        });
        let bounds = Rect::new(low.0, low.1, high.0 + 1 - low.0, high.1 + 1 - low.1);
        Self { pixels, bounds }
    }

    pub fn size(&self) -> f32 {
        self.bounds.width.max(self.bounds.height) as f32
    }

    /// Whether it is one stroke or one blob. Writing, and a whole figure, have more edge for their size.
    fn is_simple(&self, mask: &PixelMask) -> bool {
        (mask.only(self.pixels.iter().copied()).edge().count() as f32) < 3.6 * self.size()
    }

    /// Whether it has four straight sides, as a sheet of paper has from any angle.
    fn is_sheet(&self) -> bool {
        let cross = |a: PixelPlace, b: PixelPlace, c: PixelPlace| {
            (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
        };
        let best =
            |of: &dyn Fn(PixelPlace) -> i32| self.pixels.iter().copied().max_by_key(|&at| of(at));
        let farthest = |from: PixelPlace| best(&|(x, y)| (x - from.0).pow(2) + (y - from.1).pow(2));
        let fits = || {
            let start = farthest(*self.pixels.first()?)?;
            let end = farthest(start)?;
            let corner = |side: i32| best(&|at| side * cross(start, end, at));
            let corners = [start, corner(-1)?, end, corner(1)?];
            let area = (cross(start, end, corners[3]) - cross(start, end, corners[1])) / 2;
            let is_inside = |&&at: &&PixelPlace| {
                (0..4).all(|it| cross(corners[it], corners[(it + 1) % 4], at) >= 0)
            };
            let shared = self.pixels.iter().filter(is_inside).count() as f32;
            Some(shared > 0.92 * self.pixels.len().max(area as usize) as f32)
        };
        self.pixels.len() as i32 > SIDE * SIDE / 25 && fits() == Some(true)
    }
}

/// The figures in a photograph, cut out, with the likeliest hero first.
#[derive(Default)]
pub struct Figures {
    pub all: Vec<RgbaImage>,
    /// As one picture, if there are several. They may be the parts of one.
    pub together: Option<RgbaImage>,
    /// False if they are more likely things in a scene than drawings on paper.
    pub are_drawings: bool,
}

impl Figures {
    pub fn of(photo: &Plane<Rgb>) -> Self {
        Self::within(photo, &photo.map(|_| true), MAX_NESTING)
    }

    fn within(photo: &Plane<Rgb>, part: &PixelMask, nesting: u32) -> Self {
        let Some(paper) = Paper::find(photo, part) else { return Self::default() };
        let shapes = shapes(&paper);
        let are_drawings = are_drawings(&shapes, &paper);
        let all = Vec::from_iter(shapes.iter().map(|shape| sticker(&paper, shape)));
        // A page on a plain table, or a frame round a drawing. It may be a square figure, so it is offered too.
        if let Some(sheet) = shapes.first().filter(|it| nesting > 0 && it.is_sheet()) {
            let inside = part.only(sheet.pixels.iter().copied()).spread(SIDE / 80, bool::min);
            let inner = Self::within(photo, &inside, nesting - 1);
            // A small square with only small things in it is a face.
            let is_large =
                |it: &RgbaImage| it.width().max(it.height()) as f32 > 0.45 * sheet.size();
            let fills_page = 5 * sheet.pixels.len() > 2 * paper.page.pixels().count();
            if inner.are_drawings && (fills_page || inner.all.first().is_some_and(is_large)) {
                return Self { all: [inner.all, all].concat(), ..inner };
            } else if inner.are_drawings {
                return Self { all: [all, inner.all].concat(), together: None, ..inner };
            }
        }
        let whole = || Shape::new(shapes.iter().flat_map(|it| &it.pixels).copied().collect());
        let together = (are_drawings && all.len() > 1).then(|| sticker(&paper, &whole()));
        Self { all, together, are_drawings }
    }
}

/// Whether the page is in the middle of the picture, and is mostly bare round the shapes.
fn are_drawings(shapes: &[Shape], Paper { page, bare, is_dark, .. }: &Paper) -> bool {
    let drawn = page.only(shapes.iter().flat_map(|shape| &shape.pixels).copied());
    let rest = || page.pixels().filter(|&at| !drawn[at]);
    // Far more photographs are of the night than of a blackboard.
    let least = if *is_dark { 0.95 } else { 0.8 };
    page[(page.width / 2, page.height / 2)]
        && 3 * rest().filter(|&at| bare[at]).count() > 2 * rest().count()
        && shapes.first().is_some_and(|best| surround(best, bare) > least)
}

fn shapes(paper: &Paper) -> Vec<Shape> {
    let Paper { page, ink, .. } = paper;
    // Ink that runs far along the page's edge is the table's pattern, and might surround the drawing.
    let is_at_edge =
        |&&at: &&PixelPlace| neighbours(at).iter().any(|&it| page.get(it) != Some(true));
    let drawn = parts(ink)
        .into_iter()
        .filter(|it| it.pixels.iter().filter(is_at_edge).count() < SIDE as usize);
    let ink = ink.only(drawn.flat_map(|part| without_ground(part, page)));
    let mut parts = parts(&ink.filled(TOUCHING).filled(0.0));
    parts.sort_by_key(|part| part.bounds.width * part.bounds.height);
    let mut scored = Vec::new();
    while let Some(body) =
        parts.pop().filter(|it| it.size() > SIDE as f32 / 12.0 && scored.len() < MAX_FIGURES)
    {
        let figure = with_loose_parts(body, &mut parts, &ink);
        scored.push((score(&figure, paper), figure));
    }
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let best = scored.first().map_or(0.0, |first| first.0);
    scored.into_iter().filter(|it| it.0 > LEAST_SCORE * best).map(|it| it.1).collect()
}

fn parts(ink: &PixelMask) -> Vec<Shape> {
    let regions = ink.grown(TOUCHING / 2.0).regions().into_iter();
    regions.map(|region| Shape::new(region.into_iter().filter(|&at| ink[at]).collect())).collect()
}

/// Drops a line across the page that the drawing stands on or hangs from.
fn without_ground(Shape { mut pixels, bounds }: Shape, page: &PixelMask) -> Vec<PixelPlace> {
    const THIN: i32 = SIDE / 50;
    let mut columns = vec![(SIDE, 0); page.width as usize];
    for &(x, y) in &pixels {
        let (top, bottom) = &mut columns[x as usize];
        (*top, *bottom) = (y.min(*top), y.max(*bottom));
    }
    let page_width = (0..page.width).filter(|&x| page[(x, bounds.y + bounds.height / 2)]).count();
    for (edge, inwards) in [(bounds.y, 1), (bounds.bottom(), -1)] {
        let is_near_edge = |y: i32| (y - edge).abs() < (bounds.height / 6).max(2 * THIN);
        let is_only_line = |&&(top, bottom): &&PixelPlace| {
            (0..THIN).contains(&(bottom - top)) && is_near_edge(top)
        };
        if 5 * columns.iter().filter(is_only_line).count() <= 2 * page_width {
            continue;
        }
        let mask = page.only(pixels.iter().copied());
        let outermost =
            |x: i32| if inwards > 0 { columns[x as usize].0 } else { columns[x as usize].1 };
        let is_ink =
            |x: i32, depth: i32| mask.get((x, outermost(x) + inwards * depth)) == Some(true);
        let thickness = |x: i32| (0..THIN).take_while(|&depth| is_ink(x, depth)).count() as i32;
        let usual = quantile(
            (0..page.width)
                .filter(|&x| is_only_line(&&columns[x as usize]))
                .map(|x| thickness(x) as f32),
            0.5,
        );
        // Where an outline runs along the line, the two are one thicker line.
        let is_stood_on = Vec::from_iter((0..page.width).map(|x| {
            let beyond = (1.25 * usual) as i32 + 1;
            is_near_edge(outermost(x)) && (beyond.min(THIN - 1)..THIN).any(|depth| is_ink(x, depth))
        }));
        pixels.retain(|&(x, y)| {
            let is_line = is_near_edge(outermost(x))
                && ((y - outermost(x)).abs() + 1..THIN).contains(&thickness(x));
            // Under a foot or a wheel, the line is also its outline.
            let stands = |way: i32| {
                (0..SIDE / 20).any(|it| is_stood_on.get((x + way * it) as usize) == Some(&true))
            };
            !is_line || stands(-1) && stands(1)
        });
    }
    pixels
}

/// Takes from `parts` those that belong to `body`, such as a head that doesn't quite touch it.
fn with_loose_parts(body: Shape, parts: &mut Vec<Shape>, page: &PixelMask) -> Shape {
    let (size, gap) = (body.size(), LOOSE * body.size());
    let filled = |pixels: Vec<PixelPlace>| {
        [1.0, 2.0, 4.0, 0.0].iter().fold(page.only(pixels), |mask, times| mask.filled(times * gap))
    };
    let is_large = |part: &Shape| part.size() > size / 5.0;
    let waist = body.bounds.y + 2 * body.bounds.height / 3;
    let mut mask = filled(body.pixels);
    loop {
        let distances = mask.distances();
        let belongs = |part: &mut Shape| {
            let is_within = |reach: f32| part.pixels.iter().any(|&at| distances[at] < reach);
            // Such as the eyes of a ghost that is open at the bottom. Lower down, it may be a signature between the legs.
            let is_inside = part.bounds.bottom() < waist
                && part.pixels.first().is_some_and(|&at| is_under_arch(at, &mask));
            is_inside
                || is_within(0.6 * gap)
                || is_large(part) && is_within(LIMB_REACH * size) && part.is_simple(page)
        };
        let near = Vec::from_iter(parts.extract_if(.., belongs));
        if !near.is_empty() {
            mask = filled(
                mask.pixels().chain(near.iter().flat_map(|part| &part.pixels).copied()).collect(),
            );
        }
        // Only a large part brings others with it, or a signature would follow letter by letter.
        if !near.iter().any(is_large) {
            return Shape::new(mask.pixels().collect());
        }
    }
}

/// Whether the mask has pixels to the left of this one, to its right and above it.
fn is_under_arch((x, y): PixelPlace, mask: &PixelMask) -> bool {
    [(-1, 0), (1, 0), (0, -1)].iter().all(|(across, down)| {
        (1..)
            .map_while(|steps| mask.get((x + across * steps, y + down * steps)))
            .any(|is_set| is_set)
    })
}

/// How much of a ring round the shape is bare paper.
fn surround(shape: &Shape, bare: &PixelMask) -> f32 {
    let distances = bare.only(shape.pixels.iter().copied()).distances();
    let ring = Vec::from_iter(bare.places().filter(|&at| (4.0..12.0).contains(&distances[at])));
    // The ring is 8 pixels wide, and what is missing of it beyond the picture's edge isn't bare.
    let whole = ring.len() + 8 * shape.pixels.iter().filter(|&&at| bare.is_at_edge(at)).count();
    ring.iter().filter(|&&at| bare[at]).count() as f32 / whole.max(1) as f32
}

/// Higher for a figure that is large, upright and near the middle. It is zero for something that
/// doesn't have bare paper round it, such as a thumb or part of a scene.
fn score(shape: &Shape, Paper { page, bare, .. }: &Paper) -> f32 {
    let Rect { x, y, width, height } = shape.bounds;
    let off_centre = |start, length, room| ((2 * start + length - room) as f32 / room as f32).abs();
    let off_centre = off_centre(x, width, page.width).max(off_centre(y, height, page.height));
    let size = (width.min(3 * height) * height.min(3 * width)) as f32;
    let size = size.sqrt() * (height as f32 / width as f32).min(1.0).sqrt();
    size * (surround(shape, bare) - 0.65).clamp(0.0, 0.2) * (1.0 - off_centre / 2.0)
}
