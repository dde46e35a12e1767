use super::*;
use crate::math::{Random, px};
use crate::sim::*;
use std::collections::BTreeSet;

const FINISH: &str = "|         FFF         |";
const PLATFORM: &str = "|         ===         |";

fn parse(body: &str) -> Result<Tower, files::ParseError> {
    format!("stairs-tower 1\n{body}").parse()
}

/// Each of `rows`, from the top, with three empty rows under it.
fn tower(settings: &str, rows: &[&str]) -> Tower {
    let rows = String::from_iter(rows.iter().map(|row| format!("{row}\n||\n||\n||\n")));
    parse(&format!("{settings}\n{rows}")).unwrap()
}

/// Plays until the run ends or `ticks` have passed, and gives all that happened.
fn play(
    tower: &Tower,
    ticks: u32,
    mut input: impl FnMut(&World) -> Input,
) -> (Status, Vec<EventKind>) {
    let (mut world, mut events) = (World::new(&Setup::of_tower(tower.clone())), Events::default());
    let mut log = Vec::new();
    while !world.is_over() && world.ticks() < ticks {
        world.step(input(&world), &mut events);
        log.extend(events.iter().map(|event| event.kind));
    }
    (world.status(), log)
}

fn idle(_: &World) -> Input {
    Input::IDLE
}

#[test]
fn a_tower_as_people_type_it_is_the_same_tower() {
    let clean: Tower = TEMPLATE.parse().unwrap();
    for (how, text) in [
        ("Windows line ends", TEMPLATE.replace('\n', "\r\n")),
        ("a code fence", format!("\u{feff}```text\n{TEMPLATE}```\n")),
        ("capitals", TEMPLATE.to_uppercase()),
        ("small letters", TEMPLATE.to_lowercase()),
        ("indented", TEMPLATE.replace('\n', "  \n\t ")),
        ("blank lines", TEMPLATE.replace('\n', "\n\n")),
        ("no-break spaces", TEMPLATE.replace(' ', "\u{a0}")),
        ("squeezed empty rows", TEMPLATE.replace("|                     |", "| |")),
        ("comments after rows", TEMPLATE.replace("|\n", "| # a | in a note\n")),
        ("colons", TEMPLATE.replace("lives 3", "lives: 3 # few").replace("gold 4", "gold = 4,0 s")),
        ("commas", TEMPLATE.replace("dive flap shoot", "shoot, dive,flap")),
    ] {
        let typed: Tower = text.parse().unwrap_or_else(|error| panic!("{how}: {error}"));
        assert_eq!((typed.id(), typed.gold), (clean.id(), Some(200)), "{how}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    for (line, message) in [
        ("  |     ?  ===          |", "column 9: '?' stands for nothing"),
        ("|        ====         |", "column 13: a platform is 3 wide"),
        ("|        ===         |", "column 22: the row is 20 characters wide"),
        ("|\t===          |", "column 2: a tab"),
        ("|        ===", "column 13: a row starts and ends with `|`"),
        ("   ===   |", "column 4: a row starts and ends with `|`"),
        ("colour red", "unknown word `colour`"),
        ("sky evening", "`sky` can't be `evening`; write one of morning, storm, night, dawn"),
        ("lives 0", "`lives` can't be `0`"),
        ("moves none dive", "`moves` can't be"),
        ("gloom 21", "`gloom` can't be `21`; write up to 20 rows a second, such as 2.5, or off"),
        ("gold 1.234", "`gold` can't be"),
        ("rules 99", "`rules` can't be `99`; this game knows version"),
        ("rules 2", "`rules` can't be `2`"),
        ("say", "`say` has no words"),
    ] {
        let error = parse(&format!("{FINISH}\n{line}")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 3: {message}")), "{error}");
    }
    for (body, message) in [
        (PLATFORM.into(), "there is no finish"),
        ("name Nothing".into(), "there are no rows"),
        (format!("goal stars\n{FINISH}"), "nothing for the goal to count"),
        (format!("sky dawn\nsky night\n{FINISH}"), "already given on line 2"),
        (format!("gold 9\nsilver 5\n{FINISH}"), "slower than `silver`"),
        ("||\n".repeat(MAX_LINES), "20000 lines"),
    ] {
        let error = parse(&body).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_tower_s_id_changes_with_how_it_plays_and_with_nothing_else() {
    let id = |from, to| TEMPLATE.replace(from, to).parse::<Tower>().unwrap().id();
    // Scores are kept by the id, so it must be the same in every release.
    assert_eq!(
        tower("gloom 1.5\nblessing glide", &[FINISH, "| i   *   ===         |"]).id(),
        TowerId(2684437083971785247)
    );
    for (from, to) in
        [("My tower", "Ours"), ("# Medal", "# Prize"), ("gold 4", "gold 5"), ("dives", "drops")]
    {
        assert_eq!(id(from, to), id("", ""), "{to}");
    }
    let changes = [
        ("", ""),
        ("|    * ", "|   *  "),
        ("lives 3", "lives 2"),
        ("weather calm", "weather dark"),
        ("moves dive flap", "moves flap"),
        ("blessing none", "blessing twin-wings"),
        ("gloom off", "gloom 1"),
        ("goal finish", "goal stars"),
    ];
    assert_eq!(BTreeSet::from_iter(changes.map(|(from, to)| id(from, to))).len(), changes.len());
}

#[test]
fn the_sky_is_part_of_the_id_only_if_it_chooses_a_gate_s_game() {
    for (row, ids) in [("|   ===               |", 1), ("|   AAA               |", 3)] {
        let id = |sky| tower(&format!("sky {sky}\nweather calm"), &[FINISH, row]).id();
        assert_eq!(BTreeSet::from(["morning", "storm", "night", "dawn"].map(id)).len(), ids);
    }
}

#[test]
fn every_symbol_reads_as_its_own_kind() {
    for (kind, symbol) in ActorKind::tower_kinds().filter_map(|kind| Some((kind, kind.symbol()?))) {
        let row = format!("|{:^21}|", symbol.to_string().repeat(3));
        assert_eq!(tower("", &[FINISH, &row]).map.tiles()[0].kind, kind);
    }
}

#[test]
fn a_crowded_tower_is_refused_or_else_every_thing_in_it_shows() {
    let (mut random, mut refused) = (Random::new(1), 0);
    for density in 1..70 {
        let mut cell = || match random.chance(density) {
            true => ["%%%", "***", " @ ", "$h$"][random.below(4) as usize],
            false => "   ",
        };
        let mut row = |number| {
            let middle = if number % 4 == 0 { "===" } else { "   " };
            let [left, right] = [(); 2].map(|()| [(); 2].map(|()| cell()).concat());
            format!("|{left}   {middle}   {right}|\n")
        };
        let rows = String::from_iter((1..=90).map(&mut row));
        let Ok(tower) = parse(&format!("{FINISH}\n{rows}")) else {
            refused += 1;
            continue;
        };
        let (mut shown, mut actors) = (BTreeSet::new(), Vec::new());
        let (status, _) = play(&tower, 3000, |world| {
            world.actors(&mut actors);
            shown
                .extend(actors.drain(..).filter(|it| it.kind.symbol().is_some()).map(|it| it.id.0));
            Input::IDLE
        });
        assert!(status.won && shown.len() == tower.map.tiles().len(), "density {density}");
    }
    assert!((5..60).contains(&refused), "{refused}");
}

#[test]
fn two_full_rows_of_sunbeams_are_refused_or_fit_however_far_apart_they_are() {
    let beams = "|/////////   /////////|\n";
    for rows_between in 30..40 {
        let stair = (0..rows_between).map(|row| if row % 4 == 0 { PLATFORM } else { "||" });
        let stair = String::from_iter(stair.map(|row| format!("{row}\n")));
        match parse(&format!("{FINISH}\n{beams}{stair}{beams}{stair}")) {
            Ok(tower) => assert!(play(&tower, 3000, idle).0.won, "{rows_between}"),
            Err(error) => {
                assert!(error.message.contains("at most 24 sunbeams") && rows_between < 35)
            }
        }
    }
}

#[test]
fn no_text_and_no_input_causes_a_panic() {
    let (mut random, mut played) = (Random::new(2), 0);
    let symbols = Vec::from_iter("|=^-:%~!oAF*$h+Lwtibxsvz@/ \t\n#é09.".chars());
    for _ in 0..1500 {
        let mut text = Vec::from_iter(TEMPLATE.chars());
        for _ in 0..=random.below(4) {
            let (at, symbol) =
                (random.below(text.len() as u32 - 3) as usize, random.below(symbols.len() as u32));
            text[at..at + 1 + 2 * random.below(2) as usize].fill(symbols[symbol as usize]);
        }
        let Ok(tower) = String::from_iter(text).parse() else { continue };
        let mut keys = Input::IDLE;
        play(&tower, 300, |_| {
            if random.chance(10) {
                keys = Button::ALL
                    .into_iter()
                    .filter(|_| random.chance(30))
                    .fold(Input::IDLE, Input::with);
            }
            keys
        });
        played += 1;
    }
    assert!(played > 100, "{played}");
}

#[test]
fn the_finish_wins_and_ends_the_run_and_the_time_gives_the_medal() {
    let tower = tower("sky dawn\nsilver 2\ngold 1.5", &[FINISH, PLATFORM]);
    let (status, log) = play(&tower, 1000, idle);
    assert!(status.won && status.over && status.sky == 4 && !log.contains(&EventKind::GameOver));
    assert_eq!(
        [75, 76, 101].map(|ticks| tower.medal_for(ticks)),
        [Medal::Gold, Medal::Silver, Medal::Bronze]
    );
}

#[test]
fn a_goal_needs_every_star_or_creature_and_one_left_behind_ends_the_run() {
    let (on_the_way, aside) = ("|          *          |", "|*        ===         |");
    assert!(play(&tower("goal stars", &[on_the_way, PLATFORM]), 1000, idle).0.won);
    let (status, _) = play(&tower("goal stars", &[FINISH, aside]), 1000, idle);
    assert!(!status.over, "the finish counts only once the goal is met");
    let tall = [&[FINISH][..], &[PLATFORM; 9], &[aside]].concat();
    let (status, log) = play(&tower("goal stars", &tall), 1000, idle);
    assert!(status.over && !status.won);
    assert!(log.contains(&EventKind::Missed(ActorKind::Pickup(PickupKind::Star))));

    let imp = tower("goal creatures", &["|          i          |", "||", "||"]);
    assert_eq!(
        [idle, |_: &World| Button::Fire.into()].map(|it| play(&imp, 300, it).0.won),
        [false, true]
    );
}

#[test]
fn a_move_that_a_tower_forbids_does_nothing() {
    let moves = [
        ("dive", Button::Down, EventKind::Dived),
        ("flap", Button::Up, EventKind::Flapped),
        ("shoot", Button::Fire, EventKind::Fired),
    ];
    for (allowed, ..) in moves {
        let tower = tower(&format!("moves {allowed}"), &["|FFF                  |"]);
        for (name, button, event) in moves {
            let input =
                |world: &World| if world.ticks() > 15 { button.into() } else { Input::IDLE };
            let (_, log) = play(&tower, 100, input);
            let made =
                Vec::from_iter(moves.map(|it| it.2).into_iter().filter(|it| log.contains(it)));
            assert_eq!(made, Vec::from_iter((name == allowed).then_some(event)));
        }
    }
}

#[test]
fn weather_gloom_and_a_blessing_hold_as_they_are_set() {
    let stuck = |settings| {
        play(
            &tower(settings, &["|FFF                  |", "||", PLATFORM, PLATFORM, PLATFORM]),
            1500,
            |_| Input::IDLE.pointing_at(160),
        )
    };
    let (status, log) = stuck("");
    assert!(
        status.light.is_none() && status.deaths() == 0 && !log.contains(&EventKind::GustComing)
    );
    assert!(
        stuck("sky night").0.light.is_some() && stuck("sky night\nweather calm").0.light.is_none()
    );
    assert!(stuck("weather wind").1.contains(&EventKind::GustComing));
    assert!(stuck("gloom 2\nlives 1").0.over);
    assert!(stuck("blessing Glide").0.blessings.has(Blessing::Glide));
}

#[test]
fn with_endless_lives_a_fall_returns_the_angel_to_where_she_last_landed() {
    let tower =
        tower("lives endless", &[&["|FFF                  |", "||"][..], &[PLATFORM; 6]].concat());
    let mut places = Vec::new();
    let (status, _) = play(&tower, 3000, |world| {
        let is_up = world.status().height > px(500);
        places.extend((world.angel().pose == Pose::Blinking).then(|| world.angel().centre.x));
        Input::IDLE.pointing_at(if is_up && world.angel().pose == Pose::Plain { 280 } else { 160 })
    });
    assert!(status.deaths() > 5 && !status.over);
    assert!(places.iter().all(|&x| x == px(160)));
}

#[test]
fn with_endless_lives_a_wasted_flap_comes_back() {
    let flaps = |lives| {
        let tap = |world: &World| {
            if world.velocity().unwrap().y > px(10) { Button::Up.into() } else { Input::IDLE }
        };
        let (_, log) = play(&tower(lives, &["|FFF                  |"]), 300, tap);
        log.iter().filter(|&&event| event == EventKind::Flapped).count()
    };
    assert!(flaps("lives 3") == 1 && flaps("lives endless") > 2);
}

#[test]
fn a_return_brings_back_a_flap_and_the_platforms_that_crumbled() {
    let tower = tower(
        "",
        &["|FFF                  |", "|         %%%         |", PLATFORM, PLATFORM, PLATFORM],
    );
    let (status, log) = play(&tower, 900, |world| match (world.status().deaths(), world.ticks()) {
        (0, 200) => Button::Up.into(),
        (0, 300..) => Input::IDLE.pointing_at(290),
        _ => Input::IDLE,
    });
    let broke = log.iter().filter(|&&event| event == EventKind::Broke(PlatformKind::Crumbling));
    assert!(log.contains(&EventKind::Flapped) && status.flaps.unwrap().value == px(1));
    assert_eq!((status.deaths(), broke.count()), (1, 2));
}

#[test]
fn a_gate_in_a_tower_gives_a_blessing_and_the_climb_goes_on_from_it() {
    let tower = tower("moves shoot", &[FINISH, PLATFORM, "|         AAA         |"]);
    let inputs = crate::pilot::solve(&Setup::of_tower(tower.clone()), |_| {}).unwrap();
    let (status, log) = play(&tower, 9000, |world| inputs[world.ticks() as usize]);
    assert!(status.won && log.contains(&EventKind::GateCleared(GateKind::Swarm)));
    assert_eq!(status.blessings.iter().count(), 1);
}

#[test]
fn a_gate_can_be_entered_while_the_view_is_still_rising() {
    let tower = tower("", &[FINISH, "||", "|AAAAAAAAAAAAAAA      |", PLATFORM, PLATFORM]);
    for tick in 60..120 {
        let dive =
            |world: &World| if world.ticks() == tick { Button::Down.into() } else { Input::IDLE };
        let (_, log) = play(&tower, 400, dive);
        assert!(log.contains(&EventKind::GateEntered(GateKind::Swarm)), "{tick}");
    }
}

#[test]
fn captions_and_heights_know_their_rows() {
    let tower = parse(&format!("{FINISH}\nsay Up #1 |here|\n||\n# note\n||\nsay Start")).unwrap();
    let captions = Vec::from_iter(tower.captions.iter().map(|it| (it.height, &*it.text)));
    assert_eq!(captions, [(px(0), "Start"), (px(50), "Up #1 |here|")]);
    assert_eq!([0, 50, 900].map(|height| tower.line_at(px(height))), [6, 4, 2]);
}
