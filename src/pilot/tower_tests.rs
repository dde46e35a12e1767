use super::tests::played;
use super::*;
use crate::math::px;
use crate::sim::{Move, Rules, Tower};

/// Each step is the rows up from the one before, a column, and what starts there.
fn tower(settings: &str, steps: &[(usize, usize, &str)]) -> Setup {
    let mut rows = Vec::new();
    for &(up, column, things) in steps {
        rows.resize(rows.len() + up - 1, "||\n".to_string());
        rows.push(format!("|{:<21}|\n", " ".repeat(column) + things));
    }
    let text = format!("stairs-tower 1\n{settings}\n{}", String::from_iter(rows.into_iter().rev()));
    Setup::of_tower(text.parse::<Tower>().unwrap())
}

fn is_a_clean_win(setup: &Setup, inputs: &[Input]) -> bool {
    let status = played(setup, inputs).status();
    status.won && status.deaths() == 0
}

#[test]
fn the_pilot_climbs_what_people_draw() {
    let beam = [&[(3, 2, "/")][..], &[(1, 2, "/"); 14], &[(1, 6, "FFF")]].concat();
    let too_high = [(4, 9, "==="), (4, 9, "==="), (1, 0, "FFF"), (3, 9, "^^^"), (9, 9, "===")];
    let towers = [
        ("crumbling", tower("moves dive", &[(4, 2, "%%%"), (8, 9, "%%%"), (8, 16, "FFF")])),
        ("a flap", tower("moves flap", &[(10, 2, "FFF")])),
        ("a dive and a flap", tower("", &[(3, 9, "==="), (14, 2, "FFF")])),
        ("the wrap", tower("moves none", &[(5, 0, "~~~"), (5, 18, "~~~"), (5, 0, "FFF")])),
        ("sliders", tower("moves none", &[(5, 0, "---"), (5, 18, "---"), (5, 9, "FFF")])),
        ("a sunbeam", tower("moves none", &beam)),
        ("imps", tower("moves shoot", &[(3, 3, "i"), (6, 10, "i"), (6, 16, "i"), (7, 9, "FFF")])),
        ("stars", tower("goal stars", &[(4, 1, "*      ===      *"), (4, 3, "*"), (3, 17, "*")])),
        ("creatures", tower("goal creatures", &[(3, 2, "s"), (9, 3, "x            v")])),
        ("a low finish", tower("", &too_high)),
        ("recoil", tower("moves shoot\nblessing recoil", &[(10, 2, "FFF")])),
        ("wings", tower("moves none", &[(4, 2, "w"), (50, 14, "FFF")])),
        ("a gate", tower("moves dive", &[(4, 9, "==="), (7, 9, "AAA"), (5, 2, "FFF")])),
    ];
    for (name, setup) in towers {
        let inputs = climb_tower(&setup).unwrap_or_else(|stuck| panic!("{name}: {stuck}"));
        assert!(is_a_clean_win(&setup, &inputs), "{name}");
    }
}

#[test]
fn the_pilot_climbs_four_thousand_rows() {
    let steps = [(4, 3, "==="), (4, 14, "===")].repeat(500);
    let setup = tower("", &[&steps[..], &[(4, 9, "FFF")]].concat());
    assert!(is_a_clean_win(&setup, &solve(&setup, |_| ()).unwrap()));
}

#[test]
fn a_stuck_pilot_says_how_high_it_got() {
    let stuck = climb_tower(&tower("moves none", &[(4, 2, "==="), (20, 9, "FFF")])).unwrap_err();
    // One jump above the platform.
    assert!((stuck.height() - px(100 + 150)).abs() < px(2), "{stuck}");
}

#[test]
fn a_quick_route_does_without_a_forbidden_move() {
    let setup = tower("", &[(4, 3, "==="), (4, 9, "==="), (4, 3, "==="), (4, 9, "FFF")]);
    let [with, without] =
        [Moves::All, Moves::Without(Move::Dive)].map(|it| solve_for_time(&setup, it).unwrap());
    assert!(is_a_clean_win(&setup, &with) && is_a_clean_win(&setup, &without));
    assert!(with.len() < without.len());
    assert_eq!(played(&setup, &without).status().dives, 0);
}

#[test]
fn simulated_players_meet_a_goal_and_their_tries_differ() {
    let steps = [(3, 3, "==="), (2, 4, "*"), (5, 12, "==="), (3, 17, "*"), (2, 7, "FFF")];
    let setup = tower("goal stars\nmoves dive\nlives endless", &steps);
    let tries = [1, 2, 3].map(|seed| simulate_try(&setup, Skill::Regular, seed));
    assert!(tries.iter().all(|inputs| played(&setup, inputs).status().won));
    assert!(tries[0] != tries[1] && tries[1] != tries[2]);
}

#[test]
fn each_daily_medal_takes_more_points_than_the_last() {
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), 3);
    let [bronze, silver, gold] = daily_medals(&setup).map(|it| played(&setup, &it).status().points);
    assert!(0 < bronze && bronze < silver && silver < gold, "{bronze} {silver} {gold}");
}
