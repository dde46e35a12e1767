use super::{Lobby, Racing};
use crate::app::race::{Lineup, Race, Racer, State};
use crate::app::screens::rewards::{Earned, Rewards};
use crate::app::screens::{Editor, Title};
use crate::app::{Choice, Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::Action;
use crate::sim::TICKS_PER_SECOND;
use crate::sound::Tune;
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::race::{self, Badge, FinishTime, Placing, Wins};
use crate::view::ui::{self, Metres, SeedLabel};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};
use std::fmt::Display;

const PANEL: Area = Area::centred(76.0, 300.0, 364.0);
/// The row that the podium stands on.
const GROUND: f32 = PANEL.y + 180.0;
/// Somebody may still be firing, so the menu waits this long.
const INPUT_DELAY: u32 = TICKS_PER_SECOND / 2;
const CONFETTI_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
enum PodiumItem {
    Rewards,
    Rematch,
    Edit,
    Change,
    Title,
}

/// How one racer did.
struct Finisher {
    badge: Badge,
    place: Placing,
    state: State,
    /// In pixels.
    height: u64,
    wins: u32,
}

pub struct Podium {
    /// From left to right.
    finishers: Vec<Finisher>,
    tower: SeedLabel,
    rematch: Lineup,
    /// By the owner's run.
    earned: Option<Earned>,
    menu: Menu<PodiumItem>,
    ticks: u32,
}

impl Podium {
    pub fn new(race: &Race, context: &Context) -> Self {
        let finisher = |racer: &Racer| Finisher {
            badge: racer.badge,
            place: race.place(racer),
            state: racer.state,
            height: racer.run.outcome().height,
            wins: race.wins(racer),
        };
        let mut finishers: Vec<_> = race.racers.iter().map(finisher).collect();
        finishers.sort_by_key(|finisher| finisher.place);
        // The winner stands in the middle.
        if finishers.len() > 2 {
            finishers.swap(0, 1);
        }
        let owner = race.racers.iter().find(|racer| racer.is_owner());
        let earned = owner.and_then(|racer| Earned::by(&racer.path, context));
        let rewards = earned.as_ref().map(|_| (PodiumItem::Rewards, "Rewards"));
        let edited = context.editing.route().map(|route| &route.tower);
        let is_edited = edited.is_some() && edited == race.racers[0].run.world().tower();
        let edit = is_edited.then_some((PodiumItem::Edit, "Edit"));
        let menu = Menu::new()
            .buttons(
                Area::centred(PANEL.y + 268.0, 264.0, 38.0),
                &Vec::from_iter([(PodiumItem::Rematch, "Rematch")].into_iter().chain(edit)),
            )
            .buttons(
                Area::centred(PANEL.y + 317.0, 264.0, 28.0),
                &[(PodiumItem::Change, "Change race"), (PodiumItem::Title, "Main menu")],
            )
            .buttons(Area::centred(PANEL.y + 355.0, 264.0, 26.0), rewards.as_slice());
        let tower = SeedLabel::of(&race.racers[0].run.replay().setup, race.speed.percent());
        Self { finishers, tower, rematch: race.rematch(), earned, menu, ticks: 0 }
    }

    fn draw_finisher(painter: &mut Painter, finisher: &Finisher, left: f32, width: f32) {
        let height = 100.0 - 18.0 * finisher.place.0 as f32;
        let block = Area::new(left + 2.0, GROUND - height, width - 4.0, height);
        let at = |y| Point::new(block.centre().x, y);
        race::angel(painter, finisher.badge.lane, at(block.y - 27.0), 0.58);
        painter.outlined(block, 6.0, finisher.badge.color());
        painter.text(finisher.place, at(block.y + 15.0), TextStyle::plain(24.0, TEXT));

        let result: &dyn Display = match finisher.state {
            State::Finished(tick) => &FinishTime(tick),
            State::Racing | State::Out => &Metres(finisher.height),
        };
        let lines: [(&dyn Display, _); 3] =
            [(&finisher.badge, TEXT), (result, TEXT_DIM), (&Wins(finisher.wins), TEXT)];
        for (row, (words, color)) in lines.into_iter().enumerate() {
            let at = at(GROUND + 15.0 + 18.0 * row as f32);
            painter.text_within(words, at, TextStyle::plain(16.0, color), width - 4.0);
        }
    }
}

impl Screen for Podium {
    fn name(&self) -> &'static str {
        "Podium"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let item = match event {
            UiEvent::Press(Action::Retry) => PodiumItem::Rematch,
            _ if self.ticks < INPUT_DELAY => return Transition::Stay,
            event => match self.menu.react(event) {
                Some(Choice::Picked(item)) => item,
                Some(Choice::Back) => PodiumItem::Title,
                _ => return Transition::Stay,
            },
        };
        match item {
            PodiumItem::Rewards => Rewards::open(self.earned.as_ref(), context),
            PodiumItem::Edit => Transition::Replace(Editor::with_menus(context)),
            PodiumItem::Rematch => {
                Transition::Replace(Racing::start(self.rematch.clone(), context))
            }
            PodiumItem::Change => Transition::push(Lobby::new(self.rematch.clone())),
            PodiumItem::Title => Transition::replace(Title::new(context)),
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        (self.ticks < CONFETTI_TICKS).then_some(TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ticks += 1;
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        self.time_scale().map(|_| Tune::Heaven)
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let mut winners = self.finishers.iter().filter(|finisher| finisher.place == Placing::FIRST);
        let panel =
            Area { height: PANEL.height + self.earned.as_ref().map_or(0.0, |_| 34.0), ..PANEL };
        match (winners.next(), winners.next()) {
            (Some(only), None) if only.badge.name == Badge::YOU => {
                ui::panel(painter, panel, "You win!")
            }
            (Some(only), None) => ui::panel(painter, panel, format_args!("{} wins!", only.badge)),
            _ => ui::panel(painter, panel, "A dead heat!"),
        }
        let count = self.finishers.len() as f32;
        let width = ((PANEL.width - 20.0) / count).min(96.0);
        for (column, finisher) in self.finishers.iter().enumerate() {
            let left = PANEL.centre().x + (column as f32 - count / 2.0) * width;
            Self::draw_finisher(painter, finisher, left, width);
        }
        let (at, style) = (ui::middle(PANEL.y + 253.0), TextStyle::plain(14.0, TEXT_DIM));
        painter.text_within(&self.tower, at, style, PANEL.width - 24.0);
        Rewards::draw_menu(painter, &self.menu, PodiumItem::Rewards, self.earned.as_ref(), context);
        if context.view_options().intensity == Intensity::Full {
            confetti(painter, self.ticks as f32 / CONFETTI_TICKS as f32);
        }
    }
}
