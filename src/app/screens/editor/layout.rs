//! Where the parts of the editor are in a window.

use super::items::{BUTTONS, EditorButton};
use crate::gfx::Point;
use crate::view::Area;

const GAP: f32 = 4.0;
const SCROLL_BAR: f32 = 12.0;
const LINE: f32 = 18.0;
/// A window this wide has the buttons beside the tower, and not above and below it.
const WIDE: f32 = 740.0;
/// A cell of the palette has its name under its picture, or if it is a wide one, beside it.
const SMALL_CELL: f32 = 37.0;
pub const WIDE_CELL: f32 = 84.0;

pub struct EditorLayout {
    pub is_wide: bool,
    pub tower: Area,
    pub scroll_bar: Area,
    pub hint: Area,
    pub file: Area,
    pub buttons: Vec<(&'static EditorButton, Area)>,
}

/// The cells of a grid that fills `area`, row by row, `gap` apart.
fn grid(area: Area, columns: usize, count: usize, gap: f32) -> impl Iterator<Item = Area> {
    let width = (area.width + gap) / columns as f32;
    let height = (area.height + gap) / count.div_ceil(columns) as f32;
    (0..count).map(move |index| {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Area::new(area.x + column * width, area.y + row * height, width - gap, height - gap)
    })
}

impl EditorLayout {
    pub fn new(window: Area) -> Self {
        let is_wide = window.width >= WIDE;
        let width = window.width.min(if is_wide { 860.0 } else { 500.0 });
        let all = Area::centred(window.y, width, window.height).grown(-GAP);
        let row = |y, height| Area { y, height, ..all };
        let (top_count, bottom_count) = (BUTTONS.top.len(), BUTTONS.bottom.len());
        let (palette, middle, hint, file, mut areas);
        if is_wide {
            middle = Area::centred(all.y, 304.0, all.height - LINE - GAP);
            let width = middle.x - all.x - 3.0 * GAP;
            let side = |y, height| Area::new(all.right() - width - GAP, all.y + y, width, height);
            (palette, hint) =
                (Area { x: all.x + GAP, width, ..middle }, row(all.bottom() - LINE, LINE));
            file = side(middle.height - 126.0, 92.0);
            areas = Vec::from_iter(grid(side(GAP, 160.0), 2, top_count, 9.0));
            areas[top_count - 1].width = width;
            areas.extend(grid(side(194.0, 118.0), 2, bottom_count, 9.0));
            areas.extend(grid(side(middle.height - 26.0, 26.0), 2, 2, 9.0));
        } else {
            let (top, bottom) = (row(all.y, 25.0), row(all.bottom() - 2.0 * LINE - 26.0, 24.0));
            let between = row(top.bottom() + 1.5 * GAP, bottom.y - top.bottom() - 3.0 * GAP);
            let width = 2.0 * if all.width >= 420.0 { WIDE_CELL + 1.0 } else { SMALL_CELL };
            (palette, hint) = (Area { width, ..between }, row(bottom.bottom() + 2.0, LINE));
            middle = Area { x: all.x + width + GAP, width: all.width - width - GAP, ..between };
            file = Area { width: all.width - 92.0, ..row(all.bottom() - LINE + 1.0, LINE - 1.0) };
            areas = Vec::from_iter(grid(top, top_count, top_count, GAP));
            areas.extend(grid(bottom, bottom_count, bottom_count, GAP));
            areas.extend(grid(Area { x: all.right() - 86.0, width: 86.0, ..file }, 2, 2, GAP));
        }
        // The tower is drawn no larger in a wider window, so that as many rows are in view.
        let tower_width = (middle.width - SCROLL_BAR - GAP).min(middle.height * 0.57);
        let verdict = Area { height: LINE, width: tower_width + GAP + SCROLL_BAR, ..middle };
        let verdict = Area { x: middle.centre().x - verdict.width / 2.0, ..verdict };
        let tower =
            Area::new(verdict.x, verdict.bottom() + GAP, tower_width, middle.height - LINE - GAP);
        let arrow = |y| Area::new(tower.right() + GAP, y, SCROLL_BAR, 24.0);
        let (up, down) = (arrow(tower.y), arrow(tower.bottom() - 24.0));
        let scroll_bar =
            Area { height: down.y - up.bottom() - 2.0 * GAP, ..arrow(up.bottom() + GAP) };
        areas.extend([verdict, up, down]);
        let cells = grid(palette, 2, BUTTONS.palette.len(), 2.0);
        let buttons = [&BUTTONS.palette, &BUTTONS.top, &BUTTONS.bottom, &BUTTONS.others];
        let buttons = buttons.into_iter().flatten().zip(cells.chain(areas)).collect();
        Self { is_wide, tower, scroll_bar, hint, file, buttons }
    }

    pub fn button_at(&self, at: Point) -> Option<&'static EditorButton> {
        self.buttons.iter().find(|(_, area)| area.grown(1.0).contains(at)).map(|it| it.0)
    }

    /// How much of the tower's height is in view, in its own pixels.
    pub fn view_height(&self) -> f32 {
        self.tower.height * Area::FIELD.width / self.tower.width
    }
}
