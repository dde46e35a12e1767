use super::claim::Claim;
use super::daily::Daily;
use super::feats::FeatList;
use super::modes::Modes;
use super::options::Options;
use super::trials::TrialMap;
use super::{Playing, tutorial};
use crate::app::calendar::{Month, Today};
use crate::app::demo::Demo;
use crate::app::feat_rows;
use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::skin::Slot;
use crate::sound::Tune;
use crate::store::FEATS;
use crate::view::palette::{ACCENT, PANEL_FACE, TEXT};
use crate::view::ui::Column;
use crate::view::{Area, Blend, Painter, SpriteDraw, TextStyle, ui};

const WIDTH: f32 = 276.0;
/// Where a narrow window shows the nearest feats.
const NEAREST_FEATS: Area = Area::centred(403.0, WIDTH, 60.0);
/// Where the cards of a wide window begin, and how high they are.
const CARDS: (f32, f32) = (110.0, 280.0);

#[derive(Clone, Copy, PartialEq)]
enum TitleItem {
    Continue,
    Play,
    Trials,
    Daily,
    More,
    Options,
    Quit,
}

pub struct Title {
    demo: Demo,
    menu: Menu<TitleItem>,
    today: Today,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        let (demo, menu, today) =
            (Demo::new(context.new_seed()), menu(context), Today::new(context));
        Self { demo, menu, today }
    }

    fn draw_cards(&self, painter: &mut Painter, [left, right]: [Area; 2], context: &Context) {
        let area = ui::card(painter, left, "Daily tower");
        self.today.draw_numbers(painter, area);
        let at = Point::new(area.centre().x, area.y + 66.0);
        painter.text(Month(self.today.date), at, TextStyle::plain(17.0, TEXT));
        if let Some(first) = self.today.date.first_of_month(0) {
            let days = Area { y: area.y + 78.0, height: area.height - 78.0, ..area };
            self.today.draw_month(painter, days, first);
        }
        let (mut column, feats) = (Column::new(right), context.runs.feats());
        feat_rows::draw_card(painter, &mut column, "Nearest feats", feats.nearest());
        let area = column.card(painter, "Feats earned", 58.0);
        let at = Point::new(area.centre().x, area.y + 20.0);
        let count = format_args!("{} of {}", feats.earned(), FEATS.len());
        painter.text(count, at, TextStyle::plain(26.0, TEXT));
        let bar = Area { y: area.y + 44.0, height: 8.0, ..area };
        ui::bar(painter, bar, feats.earned() as f32 / FEATS.len() as f32);
    }
}

/// For the daily tower and the feats, if the window has room.
fn cards(context: &Context) -> Option<[Area; 2]> {
    Some(context.window.side_areas()?.map(|area| Area { y: CARDS.0, height: CARDS.1, ..area }))
}

/// The top of the Play button. It is higher in a narrow window, where the nearest feats go under it.
fn menu_top(context: &Context) -> f32 {
    if cards(context).is_some() { 376.0 } else { 310.0 }
}

fn menu(context: &Context) -> Menu<TitleItem> {
    let top = menu_top(context);
    let menu = match context.runs.scores().latest_unfinished() {
        Some(_) => Menu::new().buttons(
            Area::centred(top, WIDTH, 42.0),
            &[(TitleItem::Continue, "Continue"), (TitleItem::Play, "Play")],
        ),
        None => Menu::new().buttons(Area::centred(top, 170.0, 42.0), &[(TitleItem::Play, "Play")]),
    };
    let ways_to_play = [(TitleItem::Trials, "Trials"), (TitleItem::Daily, "Daily tower")];
    let last_row =
        [(TitleItem::More, "More"), (TitleItem::Options, "Options"), (TitleItem::Quit, "Quit")];
    menu.buttons(Area::centred(top + 51.0, WIDTH, 32.0), &ways_to_play)
        .buttons(Area::centred(470.0, WIDTH, 24.0), &last_row)
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        ""
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.demo.react(event);
        // The game may have been left open overnight.
        if self.today.date != context.today() {
            self.today = Today::new(context);
        }
        let item = match (self.menu.react(event), event, cards(context)) {
            (Some(Choice::Picked(item)), ..) => item,
            (_, UiEvent::Click(at), Some([left, _])) if left.contains(at) => TitleItem::Daily,
            (_, UiEvent::Click(at), cards)
                if cards.map_or(NEAREST_FEATS, |it| it[1]).contains(at) =>
            {
                return Transition::push(FeatList::new(context));
            }
            // Whoever backs out of the menus may press once too often, so this only offers to quit.
            (Some(Choice::Back), ..) => {
                self.menu = menu(context).focus_on(TitleItem::Quit);
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        match item {
            TitleItem::Continue => {
                let path = context.runs.scores().latest_unfinished().map(|run| run.path.clone());
                path.map_or(Transition::Stay, Playing::continue_stored)
            }
            TitleItem::Play => match context.runs.scores().next_lesson() {
                Some(lesson) if context.runs.is_listed() => tutorial::start(lesson, context),
                _ => tutorial::skip(context),
            },
            TitleItem::Trials => Transition::push(TrialMap::new(None, context)),
            TitleItem::Daily => Transition::push(Daily::new(context)),
            TitleItem::More => Transition::push(Modes::new(context)),
            TitleItem::Options => Transition::push(Options::new(context)),
            TitleItem::Quit => Transition::QUIT,
        }
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.today = Today::new(context);
        // Keep the focus if the player has moved it. Otherwise it goes to Continue, if that has appeared.
        let (focused, first) =
            (self.menu.focused(), self.menu.items().next().map(|(item, ..)| item));
        self.menu =
            if Some(focused) == first { menu(context) } else { menu(context).focus_on(focused) };
    }

    fn resized(&mut self, context: &Context) {
        self.menu = menu(context).focus_on(self.menu.focused());
    }

    fn time_scale(&self) -> Option<TimeScale> {
        self.demo.time_scale
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.demo.step(context);
        if !std::mem::take(&mut context.runs.is_question_due) {
            return Transition::Stay;
        }
        let question = Claim::new(context.runs.scores().unclaimed().cloned(), context);
        question.map_or(Transition::Stay, Transition::push)
    }

    fn tune(&self) -> Option<Tune> {
        self.demo.time_scale.map(|_| Tune::of(&self.demo.run.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.demo.draw(painter, context, blend);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::cloud_bank(painter, menu_top(context) + 21.0);
        painter.sprite(SpriteDraw::new(Slot::Logo, ui::middle(82.0)));
        if let Some(cards) = cards(context) {
            self.draw_cards(painter, cards, context);
        } else {
            painter.outlined(NEAREST_FEATS, 10.0, PANEL_FACE);
            feat_rows::draw_nearest(painter, NEAREST_FEATS.grown(-4.0), context.runs.feats());
        }
        for (item, area, focus) in self.menu.items() {
            ui::button(painter, area, self.menu.label(item), focus);
            if item == TitleItem::Daily && self.today.streak > 0 {
                let badge = Area::new(area.right() - 16.0, area.y - 8.0, 22.0, 16.0);
                painter.outlined(badge, 8.0, ACCENT);
                let style = TextStyle::plain(14.0, TEXT);
                painter.text_within(self.today.streak, badge.centre(), style, 19.0);
            }
        }
    }
}
