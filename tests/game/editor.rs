//! The editor's screens, worked by mouse and by keys.

use crate::driver::*;
use crate::memory::Memory;
use crate::scratch::Scratch;
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::editor::Document;
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::input::{Control, InputEvent, Key};
use stairs_to_heaven::math::Random;
use stairs_to_heaven::sim::Tower;
use stairs_to_heaven::store::TowerFile;
use stairs_to_heaven::tower::TEMPLATE;
use stairs_to_heaven::view::Size;
use std::fs;

const PATH: &str = "towers/my.tower";
/// Its captions are taller than its rows.
pub const WORDY: &str = "stairs-tower 1\n|         FFF         |\n||\n||\n\
    say Hold a key to steer, and let go of it to drop straight down on to a platform\n||\n\
    say A dive bounces higher\nsay A flap is a jump in mid-air\n||\nsay Good luck\n||\n||\n||\n||\n";

impl Driver {
    pub fn point(&mut self, x: f32, y: f32) -> &mut Self {
        self.app.receive(InputEvent::PointerMoved(Point::new(x, y)));
        self.wait(0)
    }

    pub fn drag(&mut self, button: Control, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        self.point(from.0, from.1).app.receive(InputEvent::Down(button));
        self.point(to.0, to.1).app.receive(InputEvent::Up(button));
        self.wait(0)
    }

    /// Holds the first keys while it presses the last.
    pub fn chord(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| self.app.receive(InputEvent::Down(key.into())));
        keys.iter().for_each(|&key| self.app.receive(InputEvent::Up(key.into())));
        self.wait(0)
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|character| self.app.receive(InputEvent::Typed(character)));
        self.wait(0)
    }

    /// Lets a second pass, on a disk that answers at once.
    pub fn settle(&mut self) -> &mut Self {
        (0..10).for_each(|_| self.wait(5).app.flush());
        self.wait(0)
    }
}

pub fn new_tower(size: Size) -> Driver {
    Driver::new(FirstScreen::Edit(None)).sized(size)
}

fn holding(text: &str, memory: &Memory) -> Driver {
    memory.0.borrow_mut().edited.insert(PATH.into(), text.into());
    let mut game = Driver::in_memory(FirstScreen::Edit(Some(PATH.into())), memory);
    game.wait(12);
    game
}

pub fn on(text: &str, size: Size) -> Driver {
    holding(text, &Memory::default()).sized(size)
}

fn saved(game: &mut Driver, memory: &Memory) -> String {
    game.wait(15);
    memory.0.borrow().edited.values().next().unwrap().clone()
}

#[test]
fn a_tower_is_made_tried_and_raced_by_mouse_in_any_window() {
    for (size, x) in [(NARROW, 190.0), (WIDE, 470.0)] {
        let memory = Memory::default();
        let mut game = Driver::in_memory(FirstScreen::Title, &memory).sized(size);
        game.choose("More > Towers > New tower").wait(20);
        assert!(memory.0.borrow().edited.is_empty());
        let y = |rows: f32| size.height as f32 * (0.82 - rows * 0.04);
        for rows in [3.5, 7.0, 10.5] {
            game.click(x, y(rows));
        }
        game.choose("Star").drag(CLICK, (x - 60.0, y(2.0)), (x + 60.0, y(2.0)));
        game.drag(RIGHT_CLICK, (x - 90.0, y(2.0)), (x, y(2.0)));
        game.choose("Settings > Name").type_text("Up #1").choose("Done > Suggested times > Done");
        let tower: Tower = saved(&mut game, &memory).parse().unwrap();
        let count = |symbol| tower.count(|kind| kind.symbol() == Some(symbol));
        assert_eq!((&*tower.name, count('='), tower.gold.is_some()), ("Up #1", 3, true));
        assert!((1..=3).contains(&count('*')), "{}", tower.text());

        for screen in ["Play", "Watch"] {
            assert_ne!(game.choose(screen).app.title(), "Editor");
            game.until("Editor");
        }
        assert!(memory.0.borrow().runs.is_empty());
        game.choose("Folder > Race > Start > Start").hold(RIGHT, 200).until("Podium");
        assert_eq!(memory.0.borrow().opened, [std::path::Path::new("towers")]);
        assert_eq!(memory.0.borrow().runs[0].1.setup.tower.as_deref(), Some(&tower));
        // Undo has lasted through all of that.
        game.wait(30).choose("Edit > Back").settle().choose("Edit Up #1 > Undo > Undo");
        assert!(saved(&mut game, &memory).contains("name My tower"));
    }
}

#[test]
fn the_keys_alone_paint_select_move_and_undo() {
    use Key::*;
    let (memory, text) =
        (Memory::default(), "stairs-tower 1\n|FFF                  |\n||\n||\n||\n||\n");
    let mut game = holding(text, &memory);
    game.press(&[LEFT, SPACE, Tab.into(), DOWN, SPACE, S.into()]);
    game.app.receive(InputEvent::Down(SPACE));
    game.press(&[DOWN, RIGHT]).app.receive(InputEvent::Up(SPACE));
    game.chord(&[LeftShift, Right]).chord(&[LeftCtrl, C]).press(&[DOWN]).chord(&[LeftCtrl, V]);
    // The key that opens the box isn't typed into it.
    game.app.receive(InputEvent::Down(W.into()));
    game.type_text("w").chord(&[W]).type_text("Hi").press(&[ENTER, D.into()]);
    let rows =
        "|        ===          |\n|                     |\n|          ^^^        |\nsay Hi\n";
    assert_eq!(saved(&mut game, &memory), text.replace("||\n||\n||\n||\n", rows));
    for _ in 0..9 {
        game.chord(&[LeftCtrl, Z]);
    }
    assert_eq!(saved(&mut game, &memory), text);
    assert!(saved(game.chord(&[LeftCtrl, Y]), &memory).contains("==="));
}

#[test]
fn one_key_tries_and_comes_back_and_a_held_key_does_neither_twice() {
    let memory = Memory::default();
    let mut game = holding(TEMPLATE, &memory);
    let mut hold = |key: Control| {
        (0..3).for_each(|_| game.app.receive(InputEvent::Down(key)));
        game.point(200.0, 200.0).wait(9).app.title()
    };
    assert_eq!([Key::T.into(), SPACE].map(&mut hold), ["Trying"; 2]);
    game.app.receive(InputEvent::Up(Key::T.into()));
    for control in [Key::T.into(), Key::T.into(), SPACE] {
        game.app.receive(InputEvent::Down(control));
    }
    assert_eq!((game.app.title(), saved(&mut game, &memory)), ("Editor", TEMPLATE.into()));
}

#[test]
fn every_setting_can_be_changed() {
    let memory = Memory::default();
    let mut game = holding("stairs-tower 1\n|FFF      *           |\n", &memory);
    game.choose(
        "Settings > Sky > Weather > Lives > Dive > Blessing > Gloom > Goal > Rules > Silver",
    );
    assert!(saved(&mut game, &memory).contains("silver "));
    game.type_text("9")
        .choose("Done > Author")
        .type_text("Me")
        .choose("Done")
        .focus("Gold")
        .type_text("0");
    game.chord(&[Key::Period]).type_text(".25").choose("Done");
    let lines = "sky storm\nweather dark\nlives 4\nmoves flap shoot\nblessing twin wings\ngloom 0.5\n\
                 goal stars\nrules 3\nsilver 9\nauthor Me\ngold 0.25\n|";
    assert_eq!(
        saved(&mut game, &memory),
        format!("stairs-tower 1\n{lines}FFF      *           |\n")
    );
}

#[test]
fn a_trial_opens_as_a_copy_and_the_last_change_is_saved_on_leaving() {
    let mut game = Driver::in_home(FirstScreen::Title, Scratch::new());
    game.choose("More > Towers > Copy a trial > Morning 1").wait(20).click(100.0, 300.0);
    game.wait(1).choose("+ Row").click(100.0, 300.0).app.close();
    let copy = Tower::read(&game.home().path("data/towers/star-trail.tower")).unwrap();
    let trial = &stairs_to_heaven::tower::TRIALS[0][0].tower;
    assert_eq!((copy.height() - trial.height()).floor(), 25);
}

#[test]
fn a_change_by_another_program_is_loaded_and_a_broken_file_is_left_alone() {
    let home = Scratch::new();
    let path = home.path("new/my.tower");
    let mut game = Driver::in_home(FirstScreen::Edit(Some(path.clone())), home);
    assert_eq!(Tower::read(&game.settle().home().path("new/my.tower")).unwrap().name, "My tower");
    fs::write(&path, TEMPLATE).unwrap();
    game.settle();
    fs::write(&path, "Half saved").unwrap();
    game.settle().click(100.0, 400.0).settle();
    assert_eq!(fs::read_to_string(&path).unwrap(), "Half saved");
    assert_eq!(Tower::read(&path.with_file_name("my-2.tower")).unwrap().author, "Anonymous");
    // It isn't in the data folder, and the list still leads back to it.
    game.choose("Back").settle().choose("Edit My tower > Undo").settle();
    assert_eq!(fs::read_to_string(path.with_file_name("my-2.tower")).unwrap(), TEMPLATE);
}

#[test]
fn a_tower_that_cannot_be_saved_stays_in_the_list_until_it_is() {
    let home = Scratch::new();
    home.write("data/towers", "In the way");
    let mut game = Driver::in_home(FirstScreen::Edit(None), home);
    game.wait(12).click(190.0, 300.0).settle().choose("Back").settle();
    let has_the_strip = |game: &Driver| game.snapshot().rgba()[0] > 200;
    assert!(has_the_strip(&game));
    game.choose("Edit Unsaved tower 1").wait(12).click(190.0, 200.0).choose("Back").settle();
    fs::remove_file(game.home().path("data/towers")).unwrap();
    let tower = Tower::read(&game.settle().home().path("data/towers/my-tower.tower")).unwrap();
    assert_eq!(tower.count(|kind| kind.symbol() == Some('=')), 2);
    assert!(!has_the_strip(&game) && game.app.focus("Edit Unsaved tower 1").is_err());
}

#[test]
fn a_refused_or_cancelled_entry_leaves_the_tower_as_it_was() {
    let (memory, text) =
        (Memory::default(), "stairs-tower 1\nsilver 20\n|FFF                  |\n");
    let mut game = holding(text, &memory);
    game.choose("Settings").focus("Gold").type_text("1").chord(&[Key::Key0]).type_text("0");
    assert!(saved(&mut game, &memory).contains("gold 10\n"));
    assert_eq!(saved(game.type_text("0"), &memory), text);
    game.press(&[ESCAPE]).choose("Name").type_text("Up");
    assert!(saved(&mut game, &memory).contains("name Up\n"));
    assert_eq!(saved(game.press(&[ESCAPE]), &memory), text);
    assert_eq!(game.app.title(), "Settings");
}

#[test]
fn words_at_the_floor_can_be_changed_and_erased() {
    let (memory, rows) = (Memory::default(), "stairs-tower 1\n|FFF                  |\n||\n");
    let mut game = holding(&format!("{rows}say Go\n"), &memory);
    game.press(&[DOWN; 5]).chord(&[Key::W]).type_text(" up").press(&[ENTER]);
    assert_eq!(saved(&mut game, &memory), format!("{rows}say Go up\n"));
    assert_eq!(saved(game.chord(&[Key::Delete]), &memory), rows);
}

#[test]
fn no_times_are_suggested_from_the_route_before_a_change() {
    let memory = Memory::default();
    let mut game = holding(TEMPLATE, &memory);
    game.choose("Settings > No times").wait(15);
    // No frame passes, so the pilot hasn't seen the change.
    for label in ["Dive", "Suggested times"] {
        game.app.focus(label).unwrap();
        game.app.receive(InputEvent::Down(ENTER));
        game.app.receive(InputEvent::Up(ENTER));
    }
    assert_eq!(saved(&mut game, &memory).parse::<Tower>().unwrap().gold, None);
}

/// Lets go of everything, and leaves any other screen.
fn return_to_the_editor(game: &mut Driver) {
    game.app.receive(InputEvent::FocusLost);
    game.app.receive(InputEvent::FocusGained);
    for _ in 0..3 {
        match game.wait(15).app.title() {
            "Editor" => return,
            "Towers" => game.click(280.0, 90.0),
            _ => game.press(&[ESCAPE]),
        };
    }
    panic!("{:?} has no way back", game.app.title());
}

#[test]
fn a_storm_of_input_leaves_a_tower_that_can_be_read_and_undone() {
    for seed in 0..4 {
        let (memory, mut random) = (Memory::default(), Random::new(seed));
        let mut game = holding(TEMPLATE, &memory);
        for _ in 0..400 {
            let mut any = |count: usize| random.below(count as u32) as usize;
            let key = Key::ALL[any(Key::ALL.len())].into();
            let control = [CLICK, CLICK, RIGHT_CLICK, key, key][any(5)];
            let at = Point::new(any(400) as f32 - 40.0, any(600) as f32 - 50.0);
            let events = [
                InputEvent::PointerMoved(at),
                InputEvent::Down(control),
                InputEvent::Wheel(any(9) as f32 - 4.0),
                InputEvent::Typed(['#', '|', ' ', '7', 'é'][any(5)]),
                InputEvent::Up(control),
            ];
            for event in events.into_iter().filter(|_| any(5) > 0) {
                game.app.receive(event);
                if ["Towers", "New race", "Trying", "The pilot"].contains(&game.app.title()) {
                    return_to_the_editor(&mut game);
                }
            }
        }
        return_to_the_editor(&mut game);
        let text = saved(&mut game, &memory);
        assert!(text != TEMPLATE && text.parse::<Document>().is_ok(), "seed {seed}");
        game.app.receive(InputEvent::Down(Key::LeftCtrl.into()));
        (0..800).for_each(|_| game.app.receive(InputEvent::Down(Key::Z.into())));
        assert_eq!(saved(&mut game, &memory), TEMPLATE, "seed {seed}");
    }
}

#[test]
fn the_command_refuses_what_is_not_a_tower() {
    let home = Scratch::new();
    home.write("notes/a.tower", "Dear diary");
    home.stairs("edit notes/a.tower").failed(1, &["a.tower", "line 1"]);
    home.stairs("edit notes").failed(1, &["isn't a file"]);
    home.stairs("edit a b").failed(2, &["doesn't take"]);
}

/// After a try that has left its track, with a box being dragged.
pub fn selecting(size: Size) -> Driver {
    let mut game = on(TEMPLATE, size);
    game.choose("Play").hold(LEFT, 20).wait(60).press(&[Key::T.into(), Key::S.into(), UP]);
    game.press(&[LEFT; 9]).app.receive(InputEvent::Down(SPACE));
    game.press(&[UP; 7]).press(&[RIGHT; 16]).wait(10);
    game
}

/// The list's Edit button on a file with a fault.
pub fn on_a_broken_file() -> Driver {
    let (memory, path) = (Memory::default(), std::path::Path::new(PATH));
    let tower = Err(stairs_to_heaven::FileError::new(path, "line 3: `sky` can't be `blue`"));
    memory.0.borrow_mut().towers.push(TowerFile { path: path.into(), tower });
    let mut game = Driver::in_memory(FirstScreen::Title, &memory);
    game.choose("More > Towers > Edit my").wait(20).click(200.0, 200.0).wait(20);
    game
}
