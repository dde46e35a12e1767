use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, Transition, UiEvent};
use crate::sim::{Setup, Tower, World};
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::{Area, Blend, Painter, Rivals, Stage, TextStyle, TowerPicture, ui};
use std::sync::Arc;

const PANEL: Area = Area::centred(70.0, 272.0, 372.0);

#[derive(Clone, Copy, PartialEq)]
enum KeepItem {
    Keep,
    Decline,
}

/// Offers to save a replay's tower in the data folder.
pub struct KeepTower {
    tower: Arc<Tower>,
    /// Its foot. This screen may take the replay's place, so it needs a scene of its own.
    stage: Stage,
    picture: TowerPicture,
    menu: Menu<KeepItem>,
}

impl KeepTower {
    pub fn new(tower: Arc<Tower>) -> Self {
        let stage = Stage::new(&World::new(&Setup::of_tower(tower.clone())), 0);
        let menu = Menu::new().buttons(
            Area::centred(PANEL.bottom() - 46.0, 240.0, 32.0),
            &[(KeepItem::Keep, "Keep it"), (KeepItem::Decline, "No thanks")],
        );
        Self { picture: TowerPicture::new(tower.clone()), tower, stage, menu }
    }
}

impl Screen for KeepTower {
    fn name(&self) -> &'static str {
        "Keep this tower?"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            None => return Transition::Stay,
            Some(Choice::Picked(KeepItem::Keep)) => context.storage.keep_tower(self.tower.clone()),
            Some(_) => {}
        }
        Transition::Pop
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.stage.draw_world(painter, blend, context.view_options(), Rivals::default());
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::overlay(painter, 1.0);
        ui::panel(painter, PANEL, self.name());
        self.picture.draw_small(painter, Area::centred(PANEL.y + 32.0, 144.0, 208.0), 0);
        let Tower { name, author, .. } = &*self.tower;
        let by = if author.is_empty() { "" } else { "By " };
        let mut line = |words: &dyn std::fmt::Display, y, height, color| {
            let (at, style) = (ui::middle(PANEL.y + y), TextStyle::plain(height, color));
            painter.text_within(words, at, style, PANEL.width - 24.0);
        };
        line(name, 260.0, 24.0, TEXT);
        line(&format_args!("{by}{author}"), 281.0, 16.0, TEXT);
        line(&"You will find it under More, in Towers", 307.0, 15.0, TEXT_DIM);
        self.menu.draw(painter);
    }
}
