use super::chrome::cause;
use super::items::capitalised;
use super::text_entry::{Field, TextEntry};
use crate::app::{Choice, Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent, cycled};
use crate::editor::{Document, Refusal};
use crate::gfx::Point;
use crate::sim::ascent::TileMap;
use crate::sim::{Blessing, Lives, Mode, Move, Rules, TICKS_PER_SECOND, Tower};
use crate::tower::{FIRST_RULES, GOALS, MOVES, SKIES, WEATHERS};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM};
use crate::view::{Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(26.0, 296.0, 466.0);
const FIRST_ROW: Area = Area::new(PANEL.right() - 196.0, PANEL.y + 25.0, 180.0, 21.0);
const PITCH: f32 = 25.3;
/// An arrow changes a number by this much.
const STEP: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum TowerSetting {
    Name,
    Author,
    Sky,
    Weather,
    Lives,
    Move(Move),
    Blessing,
    Gloom,
    Goal,
    Silver,
    Gold,
    Rules,
}

/// Each row of the screen: its setting, its key in the file, its label and its line of help.
const ROWS: [(TowerSetting, &str, &str, &str); 14] = [
    (TowerSetting::Name, "name", "Name", "What the tower is called"),
    (TowerSetting::Author, "author", "Author", "Who made it"),
    (TowerSetting::Sky, "sky", "Sky", "Storm brings wind, and Night the dark"),
    (TowerSetting::Weather, "weather", "Weather", "From the foot to the top"),
    (TowerSetting::Lives, "lives", "Lives", "With endless lives, a fall costs only time"),
    (TowerSetting::Move(Move::Dive), "moves", "Dive", "A dive bounces higher"),
    (TowerSetting::Move(Move::Flap), "moves", "Flap", "A flap is a jump in mid-air"),
    (TowerSetting::Move(Move::Shoot), "moves", "Shoot", "Shots destroy most creatures"),
    (TowerSetting::Blessing, "blessing", "Blessing", "A power that the angel starts with"),
    (TowerSetting::Gloom, "gloom", "Gloom", "How fast the dark rises, in rows a second"),
    (TowerSetting::Goal, "goal", "Goal", "The finish, or every star or creature first"),
    (TowerSetting::Silver, "silver", "Silver", "The seconds for this medal. You can type them"),
    (TowerSetting::Gold, "gold", "Gold", "The seconds for this medal. You can type them"),
    (TowerSetting::Rules, "rules", "Rules", "The version of Ascent that it plays by"),
];

fn word_for<T: PartialEq>(words: &[(&str, T)], value: T) -> String {
    words.iter().find(|it| it.1 == value).map_or("", |it| it.0).into()
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

impl TowerSetting {
    fn row(self) -> (Self, &'static str, &'static str, &'static str) {
        ROWS.into_iter().find(|row| row.0 == self).unwrap_or(ROWS[0])
    }

    pub fn key(self) -> &'static str {
        self.row().1
    }

    pub fn label(self) -> &'static str {
        self.row().2
    }

    fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::Author)
    }

    fn is_a_number(self) -> bool {
        matches!(self, Self::Gloom | Self::Silver | Self::Gold)
    }

    /// As a file gives it, but for a move. It is empty for a number that the tower lacks.
    pub fn value(self, tower: &Tower) -> String {
        let settings = tower.settings();
        let number = |it: Option<f32>| {
            it.map_or(String::new(), |it| ((100.0 * it).round() / 100.0).to_string())
        };
        match self {
            Self::Name => tower.name.clone(),
            Self::Author => tower.author.clone(),
            Self::Sky => word_for(&SKIES, tower.sky),
            Self::Weather => word_for(&WEATHERS, settings.weather),
            Self::Lives => settings.lives.map_or("endless".into(), |lives| lives.to_string()),
            Self::Move(a_move) => {
                if settings.allows(a_move) { "allowed" } else { "not allowed" }.into()
            }
            Self::Blessing => settings.blessing.map_or("none", Blessing::name).to_lowercase(),
            Self::Gloom => number(
                settings
                    .gloom
                    .map(|it| (it * i64::from(TICKS_PER_SECOND) / TileMap::ROW_HEIGHT).to_f32()),
            ),
            Self::Goal => word_for(&GOALS, settings.goal),
            Self::Silver => number(tower.silver.map(seconds)),
            Self::Gold => number(tower.gold.map(seconds)),
            Self::Rules => settings.rules.version().to_string(),
        }
    }

    /// What its line says after a press of an arrow. A medal's first time is the suggested one.
    fn next(self, tower: &Tower, way: i64, [silver, gold]: [u32; 2]) -> String {
        let value = self.value(tower);
        let among =
            |words: &mut dyn Iterator<Item = String>| cycled(&Vec::from_iter(words), &value, way);
        match self {
            Self::Name | Self::Author => value,
            Self::Sky => among(&mut SKIES.iter().map(|it| it.0.into())),
            Self::Weather => among(&mut WEATHERS.iter().map(|it| it.0.into())),
            Self::Goal => among(&mut GOALS.iter().map(|it| it.0.into())),
            Self::Lives => {
                among(&mut (1..=Lives::MAX).map(|it| it.to_string()).chain(["endless".into()]))
            }
            Self::Blessing => among(
                &mut Blessing::ALL.iter().map(|it| it.name().to_lowercase()).chain(["none".into()]),
            ),
            Self::Rules => among(
                &mut (FIRST_RULES..=Rules::newest(Mode::Ascent).version()).map(|it| it.to_string()),
            ),
            Self::Move(changed) => {
                let moves = Move::ALL
                    .into_iter()
                    .filter(|&it| tower.settings().allows(it) != (it == changed));
                let words = Vec::from_iter(moves.map(|it| word_for(&MOVES, Some(it))));
                if words.is_empty() { word_for(&MOVES, None) } else { words.join(" ") }
            }
            Self::Silver if value.is_empty() => {
                seconds(silver.max(tower.gold.unwrap_or(0))).to_string()
            }
            Self::Gold if value.is_empty() => {
                seconds(gold.min(tower.silver.unwrap_or(gold))).to_string()
            }
            Self::Gloom | Self::Silver | Self::Gold => {
                let next = STEP * ((value.parse().unwrap_or(0.0) / STEP).round() + way as f32);
                if next > 0.0 { next.to_string() } else { String::new() }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SettingsItem {
    TowerSetting(TowerSetting),
    Suggested,
    NoTimes,
    Done,
}

/// Every setting of the tower in the editor.
pub struct SettingsScreen {
    menu: Menu<SettingsItem>,
    refusal: Option<Refusal>,
}

/// The pilot's ticks for silver and for gold, once it has finished the tower as it is now.
fn suggestion(context: &Context) -> Option<[u32; 2]> {
    context.editing.report()?.as_ref().ok()?.medal_times()
}

fn set_times(document: &mut Document, times: Option<[u32; 2]>) -> Result<(), Refusal> {
    let [silver, gold] =
        times.map_or(Default::default(), |it| it.map(|it| seconds(it).to_string()));
    // Gold is never slower than silver, even between the two changes.
    let mut lines = [("silver", silver), ("gold", gold)];
    if times.is_some_and(|[silver, _]| document.header().gold > Some(silver)) {
        lines.reverse();
    }
    lines.iter().try_for_each(|(key, value)| document.set(key, value))
}

impl SettingsScreen {
    pub fn new() -> Self {
        let rows = ROWS.map(|(setting, _, label, _)| (SettingsItem::TowerSetting(setting), label));
        let selectors =
            ROWS.iter().filter(|row| !row.0.is_text()).map(|row| SettingsItem::TowerSetting(row.0));
        let row = |y| Area::centred(PANEL.bottom() - y, 268.0, 25.0);
        let menu = Menu::new()
            .column(FIRST_ROW, PITCH, &rows)
            .buttons(
                row(66.0),
                &[
                    (SettingsItem::Suggested, "Suggested times"),
                    (SettingsItem::NoTimes, "No times"),
                ],
            )
            .buttons(row(34.0), &[(SettingsItem::Done, "Done")])
            .with_selectors(&Vec::from_iter(selectors));
        Self { menu, refusal: None }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "Settings"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let (focus, times) = (self.menu.focused(), suggestion(context));
        if let (UiEvent::Typed(digit @ '0'..='9'), SettingsItem::TowerSetting(setting)) =
            (event, focus)
            && setting.is_a_number()
        {
            let mut entry = TextEntry::new(Field::TowerSetting(setting), context);
            entry.set_text(digit.into(), context);
            return Transition::push(entry);
        }
        let (choice, history) = (self.menu.react(event), context.editing.history());
        let result = match choice {
            None if self.menu.focused() == focus => return Transition::Stay,
            None => Ok(()),
            Some(Choice::Picked(SettingsItem::TowerSetting(setting))) => {
                return Transition::push(TextEntry::new(Field::TowerSetting(setting), context));
            }
            Some(Choice::Changed(SettingsItem::TowerSetting(setting), way)) => {
                history.change(|document| {
                    let times = times.unwrap_or([30, 20].map(|it| it * TICKS_PER_SECOND));
                    document.set(setting.key(), &setting.next(document.header(), way, times))
                })
            }
            Some(Choice::Picked(SettingsItem::Suggested)) if times.is_none() => Ok(()),
            Some(Choice::Picked(SettingsItem::Suggested)) => {
                history.change(|it| set_times(it, times))
            }
            Some(Choice::Picked(SettingsItem::NoTimes)) => history.change(|it| set_times(it, None)),
            Some(_) => return Transition::Pop,
        };
        history.end_step();
        self.refusal = result.err().map(|refusal| cause(&refusal.replace('`', "")));
        Transition::Stay
    }

    /// The suggestion may come at any time.
    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        context.editing.is_watched = true;
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, self.name());
        for (item, area, focus) in self.menu.items() {
            let SettingsItem::TowerSetting(setting) = item else {
                ui::button(painter, area, self.menu.label(item), focus);
                continue;
            };
            let at = Point::new(PANEL.x + 16.0, area.centre().y);
            painter.text(setting.label(), at, TextStyle::plain(18.0, TEXT).left());
            match setting.value(context.editing.document().header()) {
                value if setting.is_text() => ui::button(painter, area, value, focus),
                value if value.is_empty() => ui::selector(painter, area, "None", focus),
                value => ui::selector(painter, area, capitalised(&value), focus),
            }
        }
        let (help, color) = match (&self.refusal, self.menu.focused(), suggestion(context)) {
            (Some(refusal), ..) => (refusal.clone(), DANGER),
            (_, SettingsItem::TowerSetting(setting), times)
                if times.is_none()
                    || !matches!(setting, TowerSetting::Silver | TowerSetting::Gold) =>
            {
                (setting.row().3.into(), TEXT_DIM)
            }
            (.., Some(times)) => {
                let [silver, gold] = times.map(seconds);
                (
                    format!("The pilot suggests {silver} s for silver and {gold} s for gold"),
                    TEXT_DIM,
                )
            }
            _ => ("The pilot suggests times once it can finish".into(), TEXT_DIM),
        };
        let at = ui::middle(PANEL.bottom() - 78.0);
        painter.text_within(help, at, TextStyle::plain(14.0, color), PANEL.width - 20.0);
    }
}
