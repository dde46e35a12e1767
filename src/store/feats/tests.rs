use super::*;
use crate::files::Scratch;
use crate::pilot::{Skill, simulate};
use crate::replay::{Author, Replay};
use crate::sim::GateKind;
use crate::store::{Journal, Scores, Store, Table};
use std::fs;

fn climb(practice: Option<u32>, skill: Skill, seed: u64) -> Replay {
    let setup = Setup { practice, ..Setup::with_rules(Rules::newest(Mode::Ascent), seed) };
    let mut replay = Replay::new(setup);
    simulate(&replay.setup, skill).into_iter().for_each(|input| replay.push(input));
    replay.set_result(&replay.run(|_| {}));
    replay.note_tally();
    replay
}

fn stored(replay: &Replay) -> (Store, std::path::PathBuf, Scratch) {
    let scratch = Scratch::new();
    let store = Store::new(scratch.0.join("data"));
    let path = store.new_run_path(Mode::Ascent);
    Journal::new(&store, path.clone(), replay.clone()).flush().unwrap();
    (store, path, scratch)
}

fn feats_in(store: &Store) -> Feats {
    let (scores, errors) = store.scores();
    assert_eq!(errors, []);
    Feats::of(scores.all().iter())
}

/// The player's runs, each from its header and the end of its result line.
fn claimed(runs: &[(&str, &str)]) -> Scores {
    let mut scores = Scores::default();
    for (number, (header, result)) in runs.iter().enumerate() {
        let text = format!("stairs-replay 1\n{header}\n1 left\nresult ticks=1 points=1 {result}");
        scores.record(number.to_string().as_ref(), &text.parse().unwrap());
    }
    assert_eq!(scores.all().len(), runs.len());
    scores
}

fn earned(scores: &Scores) -> Vec<&'static str> {
    let feats = Feats::of(scores.all().iter());
    feats.earned_since(&Feats::default()).map(|progress| progress.feat.name).collect()
}

#[test]
fn a_missing_stale_or_damaged_tally_gives_the_same_feats() {
    let (store, path, _scratch) = stored(&climb(None, Skill::Regular, 3));
    let (text, right) = (fs::read_to_string(&path).unwrap(), feats_in(&store));
    assert!(store.scores().0.all()[0].tally.unwrap()[Count::Stars] > 0);
    let line = text.lines().find(|line| line.starts_with("#!tally")).unwrap();
    let inflated = line.replace("stars=", "stars=99");
    for wrong in [
        "",
        &inflated.replace("ticks=", "ticks=1"),
        &inflated.replace("points=", "points=1"),
        &inflated.replace("gates=", "gates=x"),
        &inflated[..inflated.len() / 2],
    ] {
        fs::write(&path, text.replace(line, wrong)).unwrap();
        assert_eq!(feats_in(&store), right, "{wrong}");
    }
    // The file as it is left when the game's process is killed.
    fs::write(&path, text.replace(line, "#!unfinished").split("result").next().unwrap()).unwrap();
    assert_eq!(feats_in(&store), right);

    fs::write(&path, text.replace(line, &inflated)).unwrap();
    assert_ne!(feats_in(&store), right, "a good tally spares playing the run");
}

#[test]
fn practice_the_pilot_and_other_people_earn_nothing() {
    let practice = climb(Some(3), Skill::Regular, 3);
    let (store, path, _scratch) = stored(&practice);
    let scores = store.scores().0;
    assert_eq!((scores.all()[0].table(), scores.highest_sky()), (Table::Recent, 1));
    assert!(scores.all()[0].outcome.sky >= 3);
    assert_eq!(feats_in(&store), Feats::default());

    let mut replay = climb(None, Skill::Regular, 3);
    for author in [Some(Author::Pilot), Some(Author::Player(7)), None] {
        replay.author = author;
        replay.write(&path).unwrap();
        assert_eq!(feats_in(&store), Feats::default(), "{author:?}");
    }
}

#[test]
fn a_sky_counts_only_once_its_gate_or_guardian_is_behind() {
    let in_the_gate = "over=yes won=no deaths=3 height=9000 sky=1 dives=0 chain=0";
    let scores = claimed(&[("mode ascent 2\nseed 1", in_the_gate)]);
    assert_eq!((earned(&scores).len(), scores.highest_sky()), (0, 1));

    let at_the_top = |won| {
        let result = format!("over=no won={won} deaths=1 height=36000 sky=4 dives=0 chain=0");
        earned(&claimed(&[("mode ascent 2\nseed 1", &result)]))
    };
    assert_eq!(at_the_top("no"), ["Storm chaser", "Night owl", "First light"]);
    assert_eq!(at_the_top("yes")[3..], ["Pilgrim"]);
}

#[test]
fn the_guardian_can_be_practised_once_it_has_been_met() {
    let highest = |version, height| {
        let keys = if version > 1 { "sky=4 dives=0 chain=0" } else { "" };
        let result = format!("over=yes won=no deaths=3 height={height} {keys}");
        claimed(&[(&format!("mode ascent {version}\nseed 1"), &result)]).highest_sky()
    };
    let runs = [(3, 35_999), (3, 36_000), (2, 36_000), (1, 40_000)];
    assert_eq!(runs.map(|(version, height)| highest(version, height)), [4, 5, 5, 4]);
}

#[test]
fn a_set_needs_each_of_its_members() {
    let won = "over=yes won=yes deaths=3 height=0";
    let gates = ["mode swarm 1\nseed 1", "mode swarm 2\nseed 1", "mode maze 1\nseed 1"];
    let mut runs = Vec::from(gates.map(|header| (header, won)));
    assert!(earned(&claimed(&runs)).is_empty());
    runs.push(("mode meteors 2\nseed 1", won));
    assert_eq!(earned(&claimed(&runs)), ["Gate crasher"]);
}

#[test]
fn a_streak_crosses_a_month_s_end_and_lasts_until_a_day_is_missed() {
    let days = [("0228", "02-28"), ("0229", "02-29"), ("0301", "03-01"), ("0302", "03-03")];
    let headers =
        days.map(|(seed, day)| format!("mode ascent 1\nseed 2028{seed}\ndate 2028-{day}"));
    let scores =
        claimed(&headers.each_ref().map(|it| (&**it, "over=yes won=no deaths=3 height=9")));
    let calendar = Calendar::of(scores.all().iter());
    let streaks = ["02-29", "03-01", "03-02", "03-03"]
        .map(|today| calendar.streak(format!("2028-{today}").parse().unwrap()));
    assert_eq!((streaks, calendar.longest_streak()), ([2, 3, 3, 0], 3));
    assert_eq!(earned(&scores), ["Regular"]);
}

#[test]
fn the_nearest_feats_count_different_things() {
    let result = "over=yes won=no deaths=3 height=4501 sky=1 dives=12 chain=9";
    let feats = Feats::of(claimed(&[("mode ascent 2\nseed 1", result)]).all().iter());
    let nearest =
        Vec::from_iter(feats.nearest().take(3).map(|it| format!("{} {it}", it.feat.name)));
    assert_eq!(nearest, ["In the groove 9/10", "Storm chaser 50%", "Heads up 0/3"]);
}

/// Every feat is earned but one.
fn all_but(name: &str, value: u64) -> Feats {
    Feats(FEATS.each_ref().map(|feat| if feat.name == name { value } else { u32::MAX.into() }))
}

#[test]
fn the_next_feat_is_offered_for_just_as_long_as_the_run_can_earn_it() {
    type IsLost = fn(&World, &Tally) -> bool;
    let hurt: IsLost = |world, _| world.status().deaths() > 0;
    let cases: [(&str, IsLost); 5] = [
        ("Sure-footed", hurt),
        ("Immaculate", hurt),
        ("No safety net", |_, tally| tally[Count::Flaps] > 0),
        ("Peacemaker", |_, tally| tally[Count::StormShots] > 0),
        ("Early bird", |world, _| world.ticks() > 45 * 50),
    ];
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..4 {
        let (replay, mut tally) = (climb(None, Skill::Regular, seed), Tally::default());
        replay.run_with_events(|world, events| {
            tally.observe(world, events);
            for (name, is_lost) in cases.into_iter().filter(|_| world.ticks() % 25 == 1) {
                let next = all_but(name, 0).next_in(&replay.setup, world, &tally);
                assert_eq!(next.is_none(), is_lost(world, &tally), "{name} at {}", world.ticks());
                seen.insert((name, next.is_none()));
            }
        });
    }
    assert_eq!(seen.len(), 2 * cases.len(), "{seen:?}");
}

#[test]
fn the_next_feat_needs_no_more_gates_than_are_left_and_none_is_offered_in_practice() {
    let newest = Setup::with_rules(Rules::newest(Mode::Ascent), 1);
    let next = |feats: Feats, setup: &Setup, sky| {
        let world = World::new(&Setup { practice: Some(sky), ..setup.clone() });
        feats.next_in(setup, &world, &Tally::default()).map(|it| format!("{} {it}", it.feat.name))
    };
    let last_sky = |feats| (1..=4).rfind(|&sky| next(feats, &newest, sky).is_some());
    assert_eq!(last_sky(all_but("Gatekeeper", 2)), Some(1));
    assert_eq!(last_sky(all_but("Blessed", 0)), Some(3));
    assert_eq!(last_sky(all_but("Nine graces", 0b111_1111)), Some(2));
    assert_eq!(last_sky(all_but("Nine graces", 0b1_1111)), None);

    let gate = |kind| Setup::new(Mode::Gate(kind), 1);
    let offered =
        |done| GateKind::ALL.map(|it| next(all_but("Gate crasher", done), &gate(it), 1).is_some());
    assert_eq!((offered(0b011), offered(0b001)), ([false, false, true], [false; 3]));

    let stars = all_but("Stargazer", 41);
    assert_eq!(next(stars, &newest, 1).unwrap(), "Stargazer 0/50");
    assert_eq!(next(stars, &Setup { practice: Some(1), ..newest }, 1), None);
    assert_eq!(next(Feats::default(), &Setup::new(Mode::Classic, 1), 1).unwrap(), "Old school 0%");
}

#[test]
fn every_outfit_and_trail_is_locked_at_first() {
    for (outfit, trail) in Outfit::ALL.into_iter().zip(TrailStyle::ALL) {
        assert_eq!(Feats::default().allowed(Look { outfit, trail }), Look::default());
    }
}

#[test]
fn a_replaced_trial_keeps_its_medal_by_its_own_times() {
    let trial = |text: &str| crate::tower::Trial {
        place: "storm/03",
        tower: format!("stairs-tower 1\n{text}\n|         FFF         |\n||")
            .parse::<crate::sim::Tower>()
            .unwrap()
            .into(),
        gold_inputs: None,
    };
    let (old, new) = (trial("silver 9\ngold 0.1"), trial("lives 1\ngold 9"));
    let mut replay = Replay::new(Setup::of_tower(old.tower.clone()));
    (0..99).for_each(|_| replay.push(crate::sim::Button::Fire.into()));
    replay.set_result(&replay.run(|_| {}));
    let mut scores = Scores::default();
    scores.record("run".as_ref(), &replay);
    let medal =
        |trials: &[_]| Medals::in_trials(scores.all().iter(), || trials.iter().copied()).get(&new);
    assert_eq!([medal(&[&new]), medal(&[&new, &old])], [None, Some(Medal::Silver)]);
}
