use super::outfits::Outfits;
use crate::app::feat_rows;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::store::FEATS;
use crate::view::{Area, Painter, ui};

const ROWS: usize = 10;
const ROW_PITCH: f32 = 35.0;
/// The most that a column takes, with the gap after it.
const COLUMN_PITCH: f32 = 284.0;
const NARROWEST_COLUMN: f32 = 244.0;
const TOP: f32 = 32.0;
const HEIGHT: f32 = 452.0;

#[derive(Clone, Copy, PartialEq)]
enum FeatItem {
    Page,
    Outfits,
    Back,
}

/// Every feat, in as many columns as the window has room for.
pub struct FeatList {
    columns: usize,
    /// From 0.
    page: usize,
    menu: Menu<FeatItem>,
}

fn page_count(columns: usize) -> usize {
    FEATS.len().div_ceil(columns * ROWS)
}

impl FeatList {
    pub fn new(context: &Context) -> Self {
        let fitting = ((context.window.area.width - 36.0) / NARROWEST_COLUMN) as usize;
        let columns = fitting.clamp(1, page_count(1));
        let pages = if page_count(columns) > 1 { &[(FeatItem::Page, "Page")][..] } else { &[] };
        let menu = Menu::new()
            .buttons(Area::centred(TOP + 382.0, 150.0, 24.0), pages)
            .buttons(
                Area::centred(TOP + if pages.is_empty() { 396.0 } else { 414.0 }, 250.0, 28.0),
                &[(FeatItem::Outfits, "Outfits"), (FeatItem::Back, "Back")],
            )
            .with_selectors(&[FeatItem::Page]);
        Self { columns, page: 0, menu }
    }
}

impl Screen for FeatList {
    fn name(&self) -> &'static str {
        "Feats"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Changed(_, way)) => {
                let pages = page_count(self.columns) as i64;
                self.page = (self.page as i64 + way).rem_euclid(pages) as usize;
            }
            Some(Choice::Picked(FeatItem::Outfits)) => {
                return Transition::push(Outfits::new(context));
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn resized(&mut self, context: &Context) {
        let resized = Self::new(context);
        if resized.columns != self.columns {
            *self = resized;
        }
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let (feats, per_page) = (context.runs.feats(), self.columns * ROWS);
        let pitch = ((context.window.area.width - 36.0) / self.columns as f32).min(COLUMN_PITCH);
        let panel = Area::centred(TOP, pitch * self.columns as f32 + 18.0, HEIGHT);
        ui::panel(painter, panel, format_args!("Feats {}/{}", feats.earned(), FEATS.len()));
        for (index, progress) in feats.all().skip(self.page * per_page).take(per_page).enumerate() {
            let x = panel.x + 12.0 + pitch * (index / ROWS) as f32;
            let y = TOP + 26.0 + ROW_PITCH * (index % ROWS) as f32;
            feat_rows::draw_block(painter, Area::new(x, y, pitch - 6.0, ROW_PITCH - 3.0), progress);
        }
        let (page, pages) = (self.page + 1, page_count(self.columns));
        self.menu.draw_with_value(painter, format_args!("{page} of {pages}"));
    }
}
