//! All that a button or a key of the editor can do, with its name, its key and its line of help.

use crate::editor::Tool;
use crate::sim::ActorKind;
use crate::view::{slot, ui};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorItem {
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
    RouteVerdict,
    /// By this many rows.
    Scroll(i32),
    /// Takes the next tool in hand, or with -1 the one before.
    NextTool(i64),
    /// The pointer, by columns and rows.
    Step(i32, i32),
    /// The selection, by columns and rows.
    Nudge(i32, i32),
}

pub struct EditorButton {
    pub item: EditorItem,
    pub label: String,
    pub hint: &'static str,
}

impl EditorButton {
    pub fn tool(&self) -> Option<Tool> {
        if let EditorItem::Tool(tool) = self.item { Some(tool) } else { None }
    }
}

type ButtonRow = (EditorItem, &'static str, &'static str);

const TOP: [ButtonRow; 7] = [
    (EditorItem::Back, "Back", "Leave the editor. Every change is saved as you make it"),
    (EditorItem::Settings, "Settings", "The name, the sky, the rules and the medal times"),
    (EditorItem::Undo, "Undo", "Take back the last change"),
    (EditorItem::Redo, "Redo", "Make the change again"),
    (EditorItem::Race, "Race", "Race friends or the computer up this tower"),
    (EditorItem::Watch, "Watch", "Watch the pilot climb it"),
    (EditorItem::Play, "Play", "Try it from the foot"),
];
const BOTTOM: [ButtonRow; 6] = [
    (EditorItem::Tool(Tool::Pick), "Pick up", "Click a thing, to paint more of its kind"),
    (
        EditorItem::Tool(Tool::Select),
        "Select",
        "Drag a thing to move it, or drag a box round several",
    ),
    (EditorItem::Copy, "Copy", "Copy what is selected, and then click to put it down"),
    (EditorItem::Mirror, "Mirror", "Swap left and right in the selection, or the whole tower"),
    (EditorItem::Tool(Tool::AddRow), "+ Row", "Click to add a row there"),
    (EditorItem::Tool(Tool::DeleteRow), "- Row", "Click a row to delete it"),
];
const PALETTE_END: [ButtonRow; 3] = [
    (EditorItem::Tool(Tool::Say), "Words", "Click a row, to show the player some words there"),
    (EditorItem::Tool(Tool::Try), "Try here", "Click anywhere, to play from there"),
    (
        EditorItem::Tool(Tool::Erase),
        "Erase",
        "Click a thing to erase it. The right button always does",
    ),
];
const OTHERS: [ButtonRow; 5] = [
    (EditorItem::Folder, "Folder", "Open the folder that the tower's file is in"),
    (EditorItem::Keys, "Keys", "List the keys"),
    (EditorItem::RouteVerdict, "Pilot", "White dots are the pilot's path, and pink ones are yours"),
    (EditorItem::Scroll(SCROLL_STEP), "Up", "Scroll up. The wheel does too"),
    (EditorItem::Scroll(-SCROLL_STEP), "Down", "Scroll down. The wheel does too"),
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
pub const KEYS: &[(&str, EditorItem)] = &[
    ("Esc", EditorItem::Back),
    ("Ctrl+Z", EditorItem::Undo),
    ("Ctrl+Y", EditorItem::Redo),
    ("Ctrl+Shift+Z", EditorItem::Redo),
    ("O", EditorItem::Settings),
    ("R", EditorItem::Race),
    ("P", EditorItem::Watch),
    ("Shift+T", EditorItem::Play),
    ("T", EditorItem::Tool(Tool::Try)),
    ("E", EditorItem::Tool(Tool::Erase)),
    ("Q", EditorItem::Tool(Tool::Pick)),
    ("S", EditorItem::Tool(Tool::Select)),
    ("I", EditorItem::Tool(Tool::AddRow)),
    ("Insert", EditorItem::Tool(Tool::AddRow)),
    ("D", EditorItem::Tool(Tool::DeleteRow)),
    ("W", EditorItem::Tool(Tool::Say)),
    ("Ctrl+V", EditorItem::Tool(Tool::Paste)),
    ("Ctrl+C", EditorItem::Copy),
    ("Ctrl+X", EditorItem::Cut),
    ("Ctrl+A", EditorItem::SelectAll),
    ("F", EditorItem::Mirror),
    ("Ctrl+O", EditorItem::Folder),
    ("F1", EditorItem::Keys),
    ("G", EditorItem::RouteVerdict),
    ("PageUp", EditorItem::Scroll(PAGE)),
    ("PageDown", EditorItem::Scroll(-PAGE)),
    ("Home", EditorItem::Scroll(-ALL_THE_WAY)),
    ("End", EditorItem::Scroll(ALL_THE_WAY)),
    ("Tab", EditorItem::NextTool(1)),
    ("Shift+Tab", EditorItem::NextTool(-1)),
    ("Left", EditorItem::Step(-1, 0)),
    ("Right", EditorItem::Step(1, 0)),
    ("Up", EditorItem::Step(0, 1)),
    ("Down", EditorItem::Step(0, -1)),
    ("Shift+Left", EditorItem::Nudge(-1, 0)),
    ("Shift+Right", EditorItem::Nudge(1, 0)),
    ("Shift+Up", EditorItem::Nudge(0, 1)),
    ("Shift+Down", EditorItem::Nudge(0, -1)),
];

pub struct Buttons {
    pub palette: Vec<EditorButton>,
    pub top: Vec<EditorButton>,
    pub bottom: Vec<EditorButton>,
    /// In the order of [`OTHERS`].
    pub others: Vec<EditorButton>,
}

pub static BUTTONS: LazyLock<Buttons> = LazyLock::new(|| {
    let buttons = |rows: &[ButtonRow]| {
        Vec::from_iter(rows.iter().map(|&(item, label, hint)| EditorButton {
            item,
            label: label.into(),
            hint,
        }))
    };
    let things = ActorKind::tower_kinds().filter(|kind| kind.symbol().is_some()).map(thing);
    let palette = things.chain(buttons(&PALETTE_END)).collect();
    Buttons { palette, top: buttons(&TOP), bottom: buttons(&BOTTOM), others: buttons(&OTHERS) }
});

fn thing(kind: ActorKind) -> EditorButton {
    let listed = THINGS.into_iter().find(|it| Some(it.0) == kind.symbol());
    let advice = if let ActorKind::Hazard(hazard) = kind { ui::advice(hazard) } else { "" };
    let (_, label, hint) = listed.unwrap_or((' ', slot(kind).map_or("", |it| it.name()), advice));
    EditorButton { item: EditorItem::Tool(Tool::Paint(kind)), label: capitalised(label), hint }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// As this system's keyboards name it.
pub fn key_name(key: &str) -> String {
    key.replace("Ctrl", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

impl EditorItem {
    pub fn key(self) -> Option<&'static str> {
        KEYS.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        use {self::Tool::*, EditorItem::*};
        matches!(
            self,
            Undo | Redo | Scroll(_) | NextTool(_) | Step(..) | Nudge(..) | Tool(AddRow | DeleteRow)
        )
    }
}
