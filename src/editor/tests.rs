use super::*;
use crate::files::Scratch;
use crate::math::{Random, px};
use crate::sim::ascent::{Ascent, Tile};
use crate::sim::{ActorKind, Events, Game, Input, PickupKind, PlatformKind, Tower, World};
use crate::store::Store;
use crate::tower::TEMPLATE;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

const PLAIN: Tool = Tool::Paint(ActorKind::Platform(PlatformKind::Plain));
const STAR: Tool = Tool::Paint(ActorKind::Pickup(PickupKind::Star));
/// With all that the format forgives, and no end to its last line.
const UNTIDY: &str = "```\r\n# Mine\r\nStairs-Tower: 1 # a|b\r\nSKY = Night  # dark\r\nname No. #1\r\n\r\n\
say Top\r\n# The end\r\n  |fff                  | # goal\r\n||\r\nsay: Hello\r\n  | |\r\nlives 2\r\n\
|    I  ======   l    |";

/// The editor without its screen, on a real file.
struct Desk {
    home: Scratch,
    tower: OpenTower,
    toolbox: Toolbox,
}

impl Desk {
    fn with(bytes: &[u8]) -> Self {
        let home = Scratch::new();
        let path = home.0.join("my.tower");
        fs::write(&path, bytes).unwrap();
        let toolbox = Toolbox::default();
        let mut desk = Self { home, tower: OpenTower::of_file(path), toolbox };
        desk.sync();
        desk
    }

    fn path(&self) -> PathBuf {
        self.home.0.join("my.tower")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home.0.join(name)).unwrap()
    }

    fn text(&self) -> String {
        self.tower.history.document().to_string()
    }

    fn answer(&mut self) -> FileAnswer {
        let job = self.tower.next_job(true).unwrap();
        Store::new(self.home.0.join("data")).do_file_job(job)
    }

    fn sync(&mut self) -> Option<String> {
        let answer = self.answer();
        self.tower.receive(answer)
    }

    fn drag(&mut self, tool: Tool, cells: &[(i32, i32)]) -> Result<(), Refusal> {
        let (history, mut cells) =
            (&mut self.tower.history, cells.iter().map(|it| Cell::new(it.0, it.1)));
        let pressed = self.toolbox.press(tool, cells.next().unwrap(), history);
        let result =
            pressed.and_then(|()| cells.try_for_each(|it| self.toolbox.drag_to(it, history)));
        self.toolbox.release(history);
        result
    }

    fn random_edit(&mut self, random: &mut Random) -> Result<(), Refusal> {
        fn any<T: Copy>(random: &mut Random, all: &[T]) -> T {
            all[random.below(all.len() as u32) as usize]
        }
        let kinds = ActorKind::tower_kinds().filter(|kind| kind.symbol().is_some());
        let paint = Tool::Paint(any(random, &Vec::from_iter(kinds)));
        let top = self.tower.history.document().top() as u32;
        let cells = [(); 3].map(|()| (random.below(23) as i32 - 1, random.below(top + 4) as i32));
        let words =
            any(random, &["", "night", "4", "=) # |", ": a", "say so", "2.5", "a\nsky x", " b "]);
        let key = any(random, &["name", "author", "sky", "lives", "gloom", "gold", "silver"]);
        let history = &mut self.tower.history;
        let result = match random.below(16) {
            0 => self.toolbox.copy(),
            1 => self.toolbox.mirror(history),
            2 => self.toolbox.nudge(cells[0].0 - 10, cells[0].1 - 4, history),
            3 => history.change(|it| it.set(key, words)).inspect(|()| {
                let name = &history.document().header().name;
                assert!(key != "name" || name == words.trim(), "{name}");
            }),
            4 => history.change(|it| it.set_words(cells[0].1, words)).inspect(|()| {
                let said = history.document().words(cells[0].1).next();
                assert!(words.is_empty() || said == Some(words.trim()), "{said:?}");
            }),
            _ => {
                use Tool::*;
                let tools = [paint, paint, paint, Erase, Select, Select, Paste, AddRow, DeleteRow];
                self.drag(any(random, &tools), &cells[..=random.below(3) as usize])
            }
        };
        self.tower.history.end_step();
        result
    }
}

/// Whole comments, and those after a row or a setting, in their order.
fn comments(text: &str) -> Vec<&str> {
    let lines =
        text.lines().filter(|it| !crate::tower::is_text_setting(crate::tower::key_and_value(it).0));
    lines.filter_map(|line| Some(line.split_once('#')?.1)).collect()
}

#[test]
fn any_edits_are_saved_as_they_look_and_can_be_undone_to_the_byte() {
    let utf16 = format!("\u{feff}{TEMPLATE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"\xef\xbb\xbf", TEMPLATE.as_bytes(), b"# caf\xe9\n"].concat();
    let starts: [Vec<u8>; _] =
        [TEMPLATE.into(), UNTIDY.into(), "stairs-tower 1".into(), utf16, latin1];
    for (seed, bytes) in (0..40).zip(starts.iter().cycle()) {
        let (mut desk, random) = (Desk::with(bytes), &mut Random::new(seed));
        let mut texts = vec![desk.text()];
        for step in 0..80 {
            if random.chance(15) && desk.tower.history.undo().is_some() {
                desk.toolbox.select([]);
                texts.pop();
            } else if desk.random_edit(random).is_ok() || Some(&desk.text()) != texts.last() {
                texts.push(desk.text());
                texts.dedup();
            }
            let (text, document) = (desk.text(), desk.tower.history.document());
            assert_eq!(Some(&text), texts.last(), "seed {seed}");
            assert_eq!(comments(&text), comments(&texts[0]), "seed {seed}");
            // The game reads just what the editor shows.
            let tower = Tower::read_unfinished(&text).unwrap_or_else(|it| panic!("{it}\n{text}"));
            let tiles: Vec<Tile> = document.things(1..=i32::MAX).map(Thing::tile).collect();
            let words = (0..=document.top()).map(|row| document.words(row).count()).sum();
            assert_eq!(
                (tower.map.tiles(), tower.captions.len()),
                (&tiles[..], words),
                "seed {seed}"
            );
            assert_eq!(tower.settings(), document.header().settings(), "seed {seed}");
            if step % 40 == 39 {
                assert_eq!(desk.sync(), None);
                let text = text.replace('\u{efe9}', "\u{fffd}");
                assert_eq!(crate::files::read_text(&desk.path(), 1), Ok(text), "seed {seed}");
                assert_eq!(fs::read(desk.path()).unwrap().contains(&0xe9), bytes.contains(&0xe9));
            }
        }
        for text in texts.iter().rev().skip(1) {
            desk.tower.history.undo();
            assert_eq!(&desk.text(), text, "seed {seed}");
        }
        assert_eq!((desk.tower.history.undo(), desk.sync()), (None, None));
        assert_eq!(&fs::read(desk.path()).unwrap(), bytes, "seed {seed}");
        for text in &texts[1..] {
            desk.tower.history.redo();
            assert_eq!(&desk.text(), text, "seed {seed}");
        }
    }
}

#[test]
fn a_change_rewrites_only_its_own_characters() {
    let mut desk = Desk::with(UNTIDY.as_bytes());
    desk.drag(STAR, &[(0, 1)]).unwrap();
    desk.drag(PLAIN, &[(20, 2)]).unwrap();
    desk.drag(Tool::AddRow, &[(0, 1)]).unwrap();
    desk.drag(STAR, &[(1, 6)]).unwrap();
    let settings = |it: &mut Document| it.set("sky", "dawn").and(it.set("goal", "stars"));
    desk.tower.history.change(settings).unwrap();
    let expected = UNTIDY
        .replace("Night", "dawn")
        .replace("#1\r\n", "#1\r\ngoal stars\r\n")
        .replace("say Top", "  | *                   |\r\nsay Top")
        .replace("| |", "|                  ===|")
        .replace("|    I", "|*   I");
    assert_eq!(desk.text(), expected + "\r\n|                     |\r\n");
}

#[test]
fn each_tool_does_what_its_name_says() {
    let rows = |desk: &Desk| desk.text().lines().skip(1).collect::<String>().replace(' ', ".");
    let mut desk = Desk::with(b"stairs-tower 1\n|FFF                  |\n||\n");
    desk.drag(PLAIN, &[(1, 1), (7, 1)]).unwrap();
    desk.drag(STAR, &[(4, 1)]).unwrap();
    assert_eq!(rows(&desk), "|FFF..................||===.*.===............|");
    // A box, and then a move that the wall stops.
    desk.drag(Tool::Select, &[(12, 1), (4, 1)]).unwrap();
    desk.drag(Tool::Select, &[(4, 1), (0, 2), (20, 2)]).unwrap();
    assert_eq!(rows(&desk), "|FFF.............*.===||===..................|");
    desk.toolbox.copy().and(desk.toolbox.mirror(&mut desk.tower.history)).unwrap();
    desk.drag(Tool::Paste, &[(10, 1)]).unwrap();
    assert_eq!(rows(&desk), "|===.*................||===.....*.===........|");
    desk.drag(Tool::Erase, &[(7, 1), (20, 1)]).unwrap();
    desk.drag(Tool::DeleteRow, &[(0, 2)]).unwrap();
    let finish = Tool::Paint(ActorKind::Platform(PlatformKind::Finish));
    desk.drag(finish, &[(5, 1)]).and(desk.drag(finish, &[(9, 1)])).unwrap();
    desk.drag(Tool::Pick, &[(9, 3)]).unwrap();
    assert_eq!((rows(&desk).as_str(), desk.toolbox.tool), ("|===.....FFF..........|", finish));
}

#[test]
fn a_tower_that_could_not_be_read_again_is_refused() {
    let mut desk = Desk::with(b"stairs-tower 1\n");
    let refusal = (1..14).find_map(|row| desk.drag(STAR, &[(0, row), (20, row)]).err());
    assert_eq!(refusal.unwrap(), "There is no room for more pickups here");
    assert!(desk.drag(STAR, &[(0, 19_999)]).is_ok() && desk.drag(Tool::AddRow, &[(0, 9)]).is_err());
    assert!(desk.text().parse::<Document>().is_ok());
}

#[test]
fn an_edit_keeps_the_encoding_and_every_byte_that_is_not_text() {
    let text = "stairs-tower 1\nsay 12\nsay 34\n|FFF                  | # 56 \u{efe9}\n";
    let encodings: [fn(&str) -> Vec<u8>; _] = [
        // The digits after the first line become Cyrillic letters of CP1251.
        |text| {
            let letter =
                |(at, it): (usize, u8)| if at > 14 && it.is_ascii_digit() { it + 0xb0 } else { it };
            text.bytes().enumerate().map(letter).collect()
        },
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let mut desk = Desk::with(&encode(text));
        desk.drag(STAR, &[(3, 1)]).unwrap();
        assert_eq!((desk.sync(), desk.sync()), (None, None));
        assert_eq!(fs::read(desk.path()).unwrap(), encode(&text.replace("FFF ", "FFF*")));
    }
}

#[test]
fn a_selection_leaves_whatever_it_passes_over() {
    let text = |row: &str| format!("stairs-tower 1\n|{row:21}|\n");
    let mut desk = Desk::with(text("=== * i $").as_bytes());
    desk.drag(Tool::Select, &[(1, 1)]).unwrap();
    (0..5).for_each(|_| desk.toolbox.nudge(1, 0, &mut desk.tower.history).unwrap());
    assert_eq!(desk.text(), text("    *===$"));
    desk.drag(Tool::Select, &[(6, 1), (7, 1), (9, 1)]).unwrap();
    assert_eq!(desk.text(), text("    * i ==="));
    desk.toolbox.nudge(1, 0, &mut desk.tower.history).unwrap();
    assert_eq!(desk.text(), text("    * i $==="));
}

#[test]
fn a_file_that_stays_away_is_saved_again() {
    let mut desk = Desk::with(TEMPLATE.as_bytes());
    fs::remove_file(desk.path()).unwrap();
    assert!(desk.sync().is_none() && desk.tower.is_saved());
    assert!(desk.sync().is_some() && !desk.tower.is_saved());
    assert_eq!((desk.sync(), desk.read("my.tower").as_str()), (None, TEMPLATE));
}

#[test]
fn a_new_tower_s_file_follows_its_name_and_no_other_file_does() {
    let mut desk = Desk::with(TEMPLATE.as_bytes());
    let dir = desk.home.0.join("data/towers");
    let name = |desk: &mut Desk, name: &str| {
        desk.tower.history.change(|it| it.set("name", name)).unwrap();
        desk.tower.history.end_step();
        assert_eq!(desk.sync(), None);
        let path = desk.tower.path().unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), desk.text());
        path.file_stem().unwrap().to_str().unwrap().to_owned()
    };
    assert_eq!(name(&mut desk, "Cloud"), "my");
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join("up.tower"), "Theirs").unwrap();
    desk.tower = OpenTower::new(Document::default());
    let stems = ["C", "Up", "Up!", "Cloud nine"].map(|it| name(&mut desk, it));
    assert_eq!(stems, ["c", "up-2", "up-2", "cloud-nine"]);
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 2);
    fs::write(dir.join("cloud-nine.tower"), TEMPLATE).unwrap();
    desk.sync();
    assert_eq!(name(&mut desk, "Down"), "cloud-nine");
}

#[test]
fn another_programs_change_is_loaded_and_can_be_undone() {
    let (mut desk, theirs) = (Desk::with(TEMPLATE.as_bytes()), TEMPLATE.replace("My", "Their"));
    fs::write(desk.path(), &theirs).unwrap();
    assert!(desk.sync().is_some() && desk.text() == theirs && desk.sync().is_none());
    desk.tower.history.undo();
    assert_eq!((desk.sync(), desk.read("my.tower").as_str()), (None, TEMPLATE));
}

#[test]
fn if_both_have_changed_or_the_file_cannot_be_read_both_are_kept() {
    for theirs in [&TEMPLATE.replace("My", "Their"), "stairs-tower 1\n|?|", ""] {
        let mut desk = Desk::with(TEMPLATE.as_bytes());
        fs::write(desk.path(), theirs).unwrap();
        // The change comes while the reading is on its way.
        let reading = desk.answer();
        desk.drag(STAR, &[(0, 1)]).unwrap();
        desk.tower.receive(reading);
        assert!(desk.sync().unwrap().contains("my-2.tower"));
        desk.drag(STAR, &[(1, 1)]).unwrap();
        assert!(desk.sync().is_none() && desk.text().contains("|** "));
        assert_eq!([desk.read("my.tower"), desk.read("my-2.tower")], [theirs.into(), desk.text()]);
    }
}

#[test]
fn a_file_that_cannot_be_read_opens_once_it_is_put_right() {
    let mut desk = Desk::with(b"Dear diary");
    desk.sync();
    assert!(!desk.tower.is_ready() && matches!(desk.tower.state(), FileState::Unreadable(_)));
    assert_eq!(desk.read("my.tower"), "Dear diary");
    fs::write(desk.path(), TEMPLATE).unwrap();
    desk.sync();
    assert!(desk.tower.is_ready() && desk.text() == TEMPLATE && !desk.tower.history.can_undo());
}

#[test]
fn a_read_only_file_and_a_built_in_tower_are_edited_as_copies() {
    let mut desk = Desk::with(TEMPLATE.as_bytes());
    let mut permissions = fs::metadata(desk.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(), permissions).unwrap();
    desk.drag(STAR, &[(0, 1)]).unwrap();
    assert!(desk.sync().is_some() && desk.read("my-2.tower") == desk.text());

    let (trial, name) = (crate::tower::TRIALS[0][0].tower.text(), "morning/01-star-trail.tower");
    fs::create_dir(desk.home.0.join("morning")).unwrap();
    fs::write(desk.home.0.join(name), trial).unwrap();
    desk.tower = OpenTower::of_file(desk.home.0.join(name));
    desk.sync();
    desk.drag(STAR, &[(0, 1)]).unwrap();
    desk.sync();
    assert_eq!(
        [desk.read(name), desk.read("data/towers/star-trail.tower")],
        [trial.into(), desk.text()]
    );
}

fn document(settings: &str, things: &[(PlatformKind, i32, i32)]) -> Document {
    let mut document: Document = format!("stairs-tower 1\n{settings}\n").parse().unwrap();
    for &(kind, column, row) in things.iter().rev() {
        document.put(Thing::centred(ActorKind::Platform(kind), Cell::new(column, row))).unwrap();
    }
    document
}

fn reports(document: Document, earlier: Option<Arc<Route>>) -> Vec<Arc<Route>> {
    let (ticket, mut reports) = (Arc::new(()), Vec::new());
    RouteJob { document, earlier, ticket: Arc::downgrade(&ticket) }
        .run(|it| reports.push(it.unwrap()));
    reports
}

#[test]
fn the_reach_of_each_leap_is_what_the_pilot_can_do() {
    use PlatformKind::*;
    let leaps = [
        (Leap::Jump, "none"),
        (Leap::Dive, "dive"),
        (Leap::Flap, "flap"),
        (Leap::DiveAndFlap, "dive flap"),
    ];
    for (kind, (leap, moves)) in
        [Plain, Spring, Balloon].into_iter().flat_map(|it| leaps.map(|leap| (it, leap)))
    {
        let (settings, from) = (format!("moves {moves}"), Cell::new(1, 2));
        let mut rows = reach(kind, from, document(&settings, &[]).header().settings());
        let (_, row) = rows.find(|it| it.0 == leap).unwrap();
        // The finish is as far to the side as it can be.
        let verdicts = [row, row + 1].map(|row| {
            reports(document(&settings, &[(kind, 1, 2), (Finish, 12, row)]), None)
                .pop()
                .unwrap()
                .verdict
        });
        assert_eq!(verdicts, [RouteVerdict::Finished, RouteVerdict::Stuck], "{kind:?} {leap:?}");
    }
}

fn ladder(rungs: i32) -> Vec<(PlatformKind, i32, i32)> {
    let kind = |rung| if rung == rungs { PlatformKind::Finish } else { PlatformKind::Plain };
    (1..=rungs).map(|rung| (kind(rung), 4 + rung % 2 * 11, 4 * rung)).collect()
}

#[test]
fn after_a_change_the_pilot_goes_on_from_below_it_and_shows_where_it_is_stuck() {
    let mut things = ladder(200);
    let whole = reports(document("moves none", &things), None).pop().unwrap();
    let end = |route: &Route| Cell::at(route.track.dots.last().unwrap().place).row;
    assert_eq!((whole.verdict, end(&whole)), (RouteVerdict::Finished, 800));
    let halfway = world_after(&whole.tower, whole.inputs_below(px(10_000))).status().height;
    assert!((px(9_800)..px(10_000)).contains(&halfway));
    things.remove(190);
    let broken = reports(document("moves none", &things), Some(whole.clone()));
    // One jump above the last platform before the gap, from the first report on.
    assert!(broken.iter().all(|route| end(route) == 760 + 6));
    assert_eq!(broken.last().unwrap().verdict, RouteVerdict::Stuck);
    let mended = reports(document("moves none", &ladder(200)), broken.last().cloned());
    let world = world_after(&mended[0].tower, &mended[0].inputs);
    assert!(world.status().won && world.status().deaths() == 0);
}

#[test]
fn a_long_search_says_that_it_is_stuck_before_it_gives_up() {
    let things = [
        (PlatformKind::Sliding, 4, 4),
        (PlatformKind::Rising, 16, 8),
        (PlatformKind::Finish, 10, 60),
    ];
    let verdicts = Vec::from_iter(reports(document("", &things), None).iter().map(|it| it.verdict));
    assert!(
        matches!(
            verdicts[..],
            [RouteVerdict::Searching, .., RouteVerdict::Stuck, RouteVerdict::Stuck]
        ),
        "{verdicts:?}"
    );
}

#[test]
fn a_try_from_part_way_up_needs_only_the_stars_above_it() {
    let mut document = document("goal stars", &ladder(1000)[..999]);
    for row in [2, 3890, 3899, 3907] {
        document
            .put(Thing::centred(ActorKind::Pickup(PickupKind::Star), Cell::new(10, row)))
            .unwrap();
    }
    let tower = Arc::new(document.to_string().parse().unwrap());
    let mut world: World = Game::Ascent(Ascent::part_way_up(tower, px(160), px(25 * 3901))).into();
    (0..30).for_each(|_| world.step(Input::IDLE, &mut Events::default()));
    assert!(world.status().won && world.ticks() > 2);
}
