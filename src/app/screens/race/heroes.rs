use crate::app::heroes::ADD_A_HERO;
use crate::app::race::Lineup;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::gfx::Point;
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::race::{self, Badge};
use crate::view::{Area, Painter, TextStyle, ui};

const TOP: f32 = 70.0;
const PITCH: f32 = 68.0;

#[derive(Clone, Copy, PartialEq)]
enum HeroItem {
    Racer(Badge),
    Back,
}

/// Where each racer chooses a hero.
pub struct RaceHeroes {
    panel: Area,
    menu: Menu<HeroItem>,
}

impl RaceHeroes {
    pub fn new(lineup: &Lineup, context: &mut Context) -> Self {
        context.storage.list_skins();
        let badges =
            lineup.entrants().filter_map(|(lane, _)| Some(lineup.racer(lane)?.badge(lane)));
        let rows = Vec::from_iter(badges.map(|badge| (HeroItem::Racer(badge), badge)));
        let panel = Area::centred(TOP, 296.0, 104.0 + PITCH * rows.len() as f32);
        let menu = Menu::new()
            .column(Area::new(panel.x + 84.0, TOP + 52.0, 196.0, 30.0), PITCH, &rows)
            .with_selectors(&Vec::from_iter(rows.iter().map(|row| row.0)))
            .buttons(
                Area::centred(panel.bottom() - 42.0, 120.0, 28.0),
                &[(HeroItem::Back, "Back")],
            );
        Self { panel, menu }
    }
}

impl Screen for RaceHeroes {
    fn name(&self) -> &'static str {
        "Heroes"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Changed(HeroItem::Racer(Badge { lane, .. }), way)) => {
                let next = context.skin.next_hero(context.skin.hero(Some(lane)), way);
                context.skin.heroes.choose_for_lane(lane, next);
                Transition::Stay
            }
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, self.panel, "Heroes");
        for (item, area, focus) in self.menu.items() {
            let HeroItem::Racer(badge) = item else {
                ui::button(painter, area, self.menu.label(item), focus);
                continue;
            };
            race::angel(painter, badge.lane, Point::new(self.panel.x + 44.0, area.y + 6.0), 0.62);
            painter.text(
                badge,
                Point::new(area.x + 4.0, area.y - 12.0),
                TextStyle::plain(17.0, TEXT).left(),
            );
            ui::selector(painter, area, context.skin.hero_title(Some(badge.lane)), focus);
        }
        let (at, style) =
            (ui::middle(self.panel.bottom() - 60.0), TextStyle::plain(14.0, TEXT_DIM));
        painter.text_within(ADD_A_HERO, at, style, 272.0);
    }
}
