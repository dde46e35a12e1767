//! All that a button or a key of the editor can do, with its name, its key and its line of help.

use crate::editor::Tool;
use crate::sim::ActorKind;
use crate::view::{slot, ui};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A button takes it in hand. Its key uses it at once, at the pointer.
    Tool(Tool),
    Back,
    Undo,
    Redo,
    Settings,
    Race,
    Watch,
    Play,
    Copy,
    Cut,
    SelectAll,
    Mirror,
    Folder,
    Keys,
    /// Goes to the end of the pilot's route.
    Verdict,
    /// By this many rows.
    Scroll(i32),
    /// Takes the next tool in hand, or with -1 the one before.
    NextTool(i64),
    /// The pointer, by columns and rows.
    Step(i32, i32),
    /// The selection, by columns and rows.
    Nudge(i32, i32),
}

pub struct Button {
    pub item: Item,
    pub label: String,
    pub hint: &'static str,
}

impl Button {
    pub fn tool(&self) -> Option<Tool> {
        if let Item::Tool(tool) = self.item { Some(tool) } else { None }
    }
}

type Row = (Item, &'static str, &'static str);

const TOP: [Row; 7] = [
    (Item::Back, "Back", "Leave the editor. Every change is saved as you make it"),
    (Item::Settings, "Settings", "The name, the sky, the rules and the medal times"),
    (Item::Undo, "Undo", "Take back the last change"),
    (Item::Redo, "Redo", "Make the change again"),
    (Item::Race, "Race", "Race friends or the computer up this tower"),
    (Item::Watch, "Watch", "Watch the pilot climb it"),
    (Item::Play, "Play", "Try it from the foot"),
];
const BOTTOM: [Row; 6] = [
    (Item::Tool(Tool::Pick), "Pick up", "Click a thing, to paint more of its kind"),
    (Item::Tool(Tool::Select), "Select", "Drag a thing to move it, or drag a box round several"),
    (Item::Copy, "Copy", "Copy what is selected, and then click to put it down"),
    (Item::Mirror, "Mirror", "Swap left and right in the selection, or the whole tower"),
    (Item::Tool(Tool::AddRow), "+ Row", "Click to add a row there"),
    (Item::Tool(Tool::DeleteRow), "- Row", "Click a row to delete it"),
];
const PALETTE_END: [Row; 3] = [
    (Item::Tool(Tool::Say), "Words", "Click a row, to show the player some words there"),
    (Item::Tool(Tool::Try), "Try here", "Click anywhere, to play from there"),
    (Item::Tool(Tool::Erase), "Erase", "Click a thing to erase it. The right button always does"),
];
const OTHERS: [Row; 5] = [
    (Item::Folder, "Folder", "Open the folder that the tower's file is in"),
    (Item::Keys, "Keys", "List the keys"),
    (Item::Verdict, "Pilot", "White dots are the pilot's path, and pink ones are yours"),
    (Item::Scroll(SCROLL_STEP), "Up", "Scroll up. The wheel does too"),
    (Item::Scroll(-SCROLL_STEP), "Down", "Scroll down. The wheel does too"),
];
const SCROLL_STEP: i32 = 6;
const PAGE: i32 = 16;
/// More rows than any tower has.
const ALL_THE_WAY: i32 = 1 << 20;

/// By symbol. A thing that isn't listed is named after its picture, and a hazard's help is its advice.
const THINGS: [(char, &str, &str); 18] = [
    ('=', "Platform", "Click to paint. Right-click erases"),
    ('^', "Springboard", "Throws the angel very high"),
    ('-', "Sliding", "Goes from wall to wall"),
    (':', "Rising", "Goes up and down"),
    ('%', "Crumbling", "Breaks, and only a dive bounces off it"),
    ('~', "Puff", "Lasts one bounce, and comes back later"),
    ('!', "Storm cloud", "Bursts soon after the angel passes it"),
    ('o', "Balloon", "Pops, and throws the angel high"),
    ('A', "Gate", "Holds a little game, and gives a blessing"),
    ('F', "Finish", "Land on it to win. Click to move it"),
    ('*', "Star", "Gives points, and several give a flap"),
    ('w', "Wings", "A slow flight"),
    ('t', "Trumpet", "A fast flight"),
    ('h', "Halo", "A shield against one hit"),
    ('+', "Life", "One more life"),
    ('L', "Lantern", "Lights up the dark for a while"),
    ('$', "Gem", "Gives a lot of points"),
    ('/', "Sunbeam", "Lifts the angel. Drag up to make it tall"),
];

/// Each key as it is printed. Help names the first that an item has.
pub const KEYS: &[(&str, Item)] = &[
    ("Esc", Item::Back),
    ("Ctrl+Z", Item::Undo),
    ("Ctrl+Y", Item::Redo),
    ("Ctrl+Shift+Z", Item::Redo),
    ("O", Item::Settings),
    ("R", Item::Race),
    ("P", Item::Watch),
    ("Shift+T", Item::Play),
    ("T", Item::Tool(Tool::Try)),
    ("E", Item::Tool(Tool::Erase)),
    ("Q", Item::Tool(Tool::Pick)),
    ("S", Item::Tool(Tool::Select)),
    ("I", Item::Tool(Tool::AddRow)),
    ("Insert", Item::Tool(Tool::AddRow)),
    ("D", Item::Tool(Tool::DeleteRow)),
    ("W", Item::Tool(Tool::Say)),
    ("Ctrl+V", Item::Tool(Tool::Paste)),
    ("Ctrl+C", Item::Copy),
    ("Ctrl+X", Item::Cut),
    ("Ctrl+A", Item::SelectAll),
    ("F", Item::Mirror),
    ("Ctrl+O", Item::Folder),
    ("F1", Item::Keys),
    ("G", Item::Verdict),
    ("PageUp", Item::Scroll(PAGE)),
    ("PageDown", Item::Scroll(-PAGE)),
    ("Home", Item::Scroll(-ALL_THE_WAY)),
    ("End", Item::Scroll(ALL_THE_WAY)),
    ("Tab", Item::NextTool(1)),
    ("Shift+Tab", Item::NextTool(-1)),
    ("Left", Item::Step(-1, 0)),
    ("Right", Item::Step(1, 0)),
    ("Up", Item::Step(0, 1)),
    ("Down", Item::Step(0, -1)),
    ("Shift+Left", Item::Nudge(-1, 0)),
    ("Shift+Right", Item::Nudge(1, 0)),
    ("Shift+Up", Item::Nudge(0, 1)),
    ("Shift+Down", Item::Nudge(0, -1)),
];

pub struct Buttons {
    pub palette: Vec<Button>,
    pub top: Vec<Button>,
    pub bottom: Vec<Button>,
    /// In the order of [`OTHERS`].
    pub others: Vec<Button>,
}

pub static BUTTONS: LazyLock<Buttons> = LazyLock::new(|| {
    let buttons = |rows: &[Row]| {
        Vec::from_iter(rows.iter().map(|&(item, label, hint)| Button {
            item,
            label: label.into(),
            hint,
        }))
    };
    let things = ActorKind::tower_kinds().filter(|kind| kind.symbol().is_some()).map(thing);
    let palette = things.chain(buttons(&PALETTE_END)).collect();
    Buttons { palette, top: buttons(&TOP), bottom: buttons(&BOTTOM), others: buttons(&OTHERS) }
});

fn thing(kind: ActorKind) -> Button {
    let listed = THINGS.into_iter().find(|it| Some(it.0) == kind.symbol());
    let advice = if let ActorKind::Hazard(hazard) = kind { ui::advice(hazard) } else { "" };
    let (_, label, hint) = listed.unwrap_or((' ', slot(kind).map_or("", |it| it.name()), advice));
    Button { item: Item::Tool(Tool::Paint(kind)), label: capitalised(label), hint }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// As this system's keyboards name it.
pub fn key_name(key: &str) -> String {
    key.replace("Ctrl", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

impl Item {
    pub fn key(self) -> Option<&'static str> {
        KEYS.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        use {self::Tool::*, Item::*};
        matches!(
            self,
            Undo | Redo | Scroll(_) | NextTool(_) | Step(..) | Nudge(..) | Tool(AddRow | DeleteRow)
        )
    }
}
