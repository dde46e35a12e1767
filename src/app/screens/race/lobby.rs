use super::Racing;
use super::heroes::RaceHeroes;
use crate::app::race::{Course, Entrant, Length, Lineup};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent, cycled};
use crate::gfx::Point;
use crate::input::{Action, InputContext, KeySet, PadId, Seat};
use crate::pilot::Skill;
use crate::sim::Rules;
use crate::view::palette::TEXT_DIM;
use crate::view::race::{self, MAX_RACERS};
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter, TextStyle};

const PANEL: Area = Area::centred(44.0, 296.0, 424.0);
/// Whoever starts without having joined keeps these keys, the arrows, if others join later.
const USUAL_SEAT: Seat = Seat::Keys(KeySet(1));

#[derive(Clone, Copy, PartialEq)]
enum LobbyItem {
    Lane(usize),
    Mode,
    Length,
    Start,
    Heroes,
    Back,
}

/// Where people join a race, and choose its simulated players and its course.
pub struct Lobby {
    lineup: Lineup,
    menu: Menu<LobbyItem>,
}

impl Lobby {
    pub fn new(lineup: Lineup) -> Self {
        let lanes: [_; MAX_RACERS] = std::array::from_fn(LobbyItem::Lane);
        let named = Vec::from_iter(lanes.into_iter().zip((1..).map(|lane| format!("Lane {lane}"))));
        let row = |y, height| Area::centred(PANEL.y + y, 264.0, height);
        let menu = Menu::new()
            .column(Area::new(PANEL.x + 54.0, PANEL.y + 34.0, 226.0, 30.0), 40.0, &named)
            .column(
                row(248.0, 28.0),
                36.0,
                &[(LobbyItem::Mode, "Mode"), (LobbyItem::Length, "Length")],
            )
            .buttons(row(328.0, 40.0), &[(LobbyItem::Start, "Start")])
            .buttons(
                Area::centred(PANEL.y + 380.0, 264.0, 28.0),
                &[(LobbyItem::Heroes, "Heroes"), (LobbyItem::Back, "Back")],
            )
            .with_selectors(&lanes)
            .with_selectors(&[LobbyItem::Mode, LobbyItem::Length]);
        Self { lineup, menu: menu.focus_on(LobbyItem::Start) }
    }

    fn change(&mut self, item: LobbyItem, way: i64) {
        let Course { rules, length, tower } = &mut self.lineup.course;
        match item {
            LobbyItem::Mode | LobbyItem::Length if tower.is_some() => *tower = None,
            LobbyItem::Mode => *rules = Rules::newest(cycled(&Course::MODES, &rules.mode(), way)),
            LobbyItem::Length => *length = cycled(&Length::ALL, length, way),
            LobbyItem::Lane(lane) => {
                let simulated = Skill::ALL.map(|skill| Some(Entrant::Simulated(skill)));
                let choices = [&[None], &simulated[..]].concat();
                self.lineup.set(lane, cycled(&choices, &self.lineup.get(lane), way));
            }
            LobbyItem::Start | LobbyItem::Heroes | LobbyItem::Back => {}
        }
    }

    /// With a person and a rival added where they are missing, so that a race can always start.
    fn completed(&self) -> Lineup {
        let mut lineup = self.lineup.clone();
        if lineup.people().next().is_none() && lineup.entrants().count() < MAX_RACERS {
            lineup.join(USUAL_SEAT);
        }
        if lineup.entrants().count() == 1 { lineup.with(0, &[Skill::Regular]) } else { lineup }
    }

    fn draw_lane(
        &self,
        painter: &mut Painter,
        context: &Context,
        lane: usize,
        item: (Area, Focus),
    ) {
        let (area, focus) = item;
        let at = Point::new(PANEL.x + 31.0, area.centre().y);
        let entrant = self.lineup.racer(lane);
        race::portrait(painter, lane, at, entrant.is_some());
        let template = match entrant {
            None => "Press {fire} to join",
            Some(Entrant::Owner(Seat::Solo)) => "You",
            Some(Entrant::Owner(Seat::Pad(_))) => "You, on a pad",
            Some(Entrant::Guest(Seat::Pad(_))) => "A guest, on a pad",
            Some(Entrant::Owner(_)) => "You, on {the arrows}",
            Some(Entrant::Guest(_)) => "A guest, on {the arrows}",
            Some(Entrant::Simulated(skill)) => {
                return ui::selector(painter, area, format_args!("Simulated {skill}"), focus);
            }
        };
        let seat = entrant.and_then(Entrant::seat).unwrap_or(Seat::Keys(KeySet(lane as u8)));
        let label = context.prompt(InputContext::Play, template).for_seat(seat);
        ui::selector(painter, area, label, focus);
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "New race"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        // Directions never join, as the menu needs them.
        let newcomer = context.controls.pressing_seat().filter(|&seat| self.lineup.can_join(seat));
        if let (UiEvent::Press(Action::Confirm), Some(seat)) = (event, newcomer)
            && !matches!(self.menu.focused(), LobbyItem::Heroes | LobbyItem::Back)
        {
            self.lineup.join(seat);
            context.skin.heroes.set_owner(self.lineup.owner());
            return Transition::Stay;
        }
        match self.menu.react(event) {
            Some(Choice::Picked(LobbyItem::Start)) => {
                return Transition::Replace(Racing::start(self.completed(), context));
            }
            Some(Choice::Picked(LobbyItem::Heroes)) => {
                let lineup = self.completed();
                context.skin.heroes.set_owner(lineup.owner());
                return Transition::push(RaceHeroes::new(&lineup, context));
            }
            Some(Choice::Changed(item, way)) => {
                self.change(item, way);
                context.skin.heroes.set_owner(self.lineup.owner());
            }
            Some(Choice::Picked(_) | Choice::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Race");
        let course = &self.lineup.course;
        for (item, area, focus) in self.menu.items() {
            match item {
                LobbyItem::Lane(lane) => self.draw_lane(painter, context, lane, (area, focus)),
                LobbyItem::Mode => {
                    ui::selector(painter, area, ui::setup_title(&course.setup(0)), focus)
                }
                LobbyItem::Length => {
                    ui::selector(painter, area, format_args!("To {course}"), focus)
                }
                LobbyItem::Start if self.lineup.entrants().count() < 2 => {
                    ui::button(painter, area, "Race the computer", focus)
                }
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        let help = [
            "A pad joins with {confirm}. Guests' runs aren't ranked",
            "Change a row to add a simulated player",
        ];
        for (line, y) in help.into_iter().zip([204.0, 224.0]) {
            let line = context.prompt(InputContext::Menu, line).for_seat(Seat::Pad(PadId::ANY));
            let style = TextStyle::plain(14.0, TEXT_DIM);
            painter.text_within(line, ui::middle(PANEL.y + y), style, PANEL.width - 24.0);
        }
    }
}
