//! Golden frames. To add one, add a line to the list below and run `UPDATE_GOLDENS=1 cargo test`.

mod check;
pub mod progress;
mod races;
mod scenes;

use crate::driver::*;
use crate::editor;
use crate::memory::Memory;
use crate::menus::{after_a_great_run, how_to_play, paused_with_rewards};
use crate::scratch::{files, replay};
use crate::tower_files::{STARS, listed, stars, watch};
use crate::towers::{self, climb, steps, with_medals};
use progress::{ascent, daily, menus, start};
use scenes::*;
pub use scenes::{at_the_ending, in_heaven, with_scores};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::Key;
use stairs_to_heaven::sim::{
    ActorKind, Blessing, Button, EventKind, GateKind, HazardKind, Input, Mode, PickupKind,
    PlatformKind, Rules, Setup,
};
use stairs_to_heaven::tower::{TEMPLATE, TUTORIAL};
use stairs_to_heaven::view::{Blend, Size};

/// Makes a test of each `name => frame`, which holds that frame against `tests/golden/name.png`.
macro_rules! goldens {
    ($($name:ident => $frame:expr;)*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(
            #[test]
            fn $name() {
                check::assert_golden(stringify!($name), &$frame);
            }
        )*
    };
}

goldens! {
    classic_wings_up => Scene::new(Mode::Classic, 1).wait(3).frame();
    classic_wings_down => Scene::new(Mode::Classic, 1).wait(4).frame();
    classic_facing_left_and_clipped => Scene::new(Mode::Classic, 502).hold(Button::Left, 32).frame();
    classic_springboard_flight => Scene::new(Mode::Classic, 2).until(is_spring).wait(9).frame();
    classic_at_scale_1_37 => Scene::new(Mode::Classic, 3).wait(40).scale(1.37).frame();
    classic_between_two_ticks => Scene::new(Mode::Classic, 3).hold(Button::Right, 6).blend(Blend::new(2, 5)).frame();
    classic_in_a_wide_window => Scene::new(Mode::Classic, 3).wait(40).size(Size::new(800, 450)).frame();
    classic_in_the_pixel_skin => Scene::new(Mode::Classic, 3).wait(40).skin("sprites/pixel").frame();

    every_kind_in_the_morning => page(EVERY_KIND);
    every_kind_at_night => page(&EVERY_KIND.replace("morning", "night"));
    a_halo_worn => Scene::staged(2, (160, 330), &[(ActorKind::Pickup(PickupKind::Halo), 160, 380), (ActorKind::Platform(PlatformKind::Puff), 160, 440)]).wait(24).frame();
    storm_with_every_hazard => Scene::staged(1, (160, 380), &[
        (ActorKind::Hazard(HazardKind::Imp), 60, 120), (ActorKind::Hazard(HazardKind::Bat), 120, 190),
        (ActorKind::Hazard(HazardKind::Lightning), 20, 330), (ActorKind::Hazard(HazardKind::Whirlwind), 270, 300),
        (ActorKind::Hazard(HazardKind::Imp), 270, -120), (ActorKind::Platform(PlatformKind::Storm), 160, 450),
    ]).wait(42).hold(Button::Fire, 3).frame();
    dawn_with_wings_across_the_seam => Scene::staged(3, (50, 400), &[
        (ActorKind::Pickup(PickupKind::Wings), 50, 420), (ActorKind::Platform(PlatformKind::Plain), 180, 300),
    ]).hold(Button::Left, 11).frame();
    a_stomp_and_a_crumbling_platform => Scene::staged(0, (160, 260), &[
        (ActorKind::Platform(PlatformKind::Crumbling), 135, 320), (ActorKind::Hazard(HazardKind::Imp), 165, 390),
    ]).until(|what| matches!(what, EventKind::Stomped(_))).wait(6).frame();
    ascent_in_a_wide_window => Scene::staged(2, (120, 300), &[
        (ActorKind::Platform(PlatformKind::Plain), 120, 400), (ActorKind::Platform(PlatformKind::Spring), 240, 260),
    ]).wait(24).size(Size::new(800, 450)).frame();
    ascent_in_a_tall_window => Scene::staged(0, (120, 300), &[(ActorKind::Floor, 160, 476)])
        .wait(8).size(Size::new(240, 450)).frame();
    night_in_the_pixel_skin => Scene::staged(2, (120, 300), &[(ActorKind::Platform(PlatformKind::Plain), 120, 400)])
        .wait(24).skin("sprites/pixel").size(Size::new(600, 400)).frame();
    the_last_fall => Scene::staged(3, (100, 300), &[(ActorKind::Platform(PlatformKind::Plain), 260, 470)])
        .fall().fall().fall().wait(24).frame();
    a_life_lost_to_a_fall => Scene::staged(1, (100, 300), &[]).fall().wait(12).frame();
    a_life_lost_to_a_hit => Scene::staged(2, (160, 300), &[
        (ActorKind::Platform(PlatformKind::Plain), 160, 440), (ActorKind::Hazard(HazardKind::Whirlwind), 165, 300),
    ]).until(|what| matches!(what, EventKind::Hit(_))).wait(12).frame();
    the_way_out_of_a_gate => Scene::stored("ascent").until(|what| matches!(what, EventKind::GateCleared(_))).wait(84).frame();
    maze_signpost => Scene::new(Mode::Gate(GateKind::Maze), 1).wait(280).frame();
    the_way_into_a_gate => Scene::stored("ascent").until(|what| matches!(what, EventKind::GateEntered(_))).wait(8).frame();
    heaven => Scene::stored("ascent").until(|what| what == EventKind::ReachedHeaven).wait(120).frame();

    a_dive_in_a_long_chain => Scene::expert().wait(626).frame();
    a_chain_banked => Scene::expert().until(|what| what == EventKind::ChainBanked(46)).wait(10).frame();
    a_gust => Scene::expert().until(|what| what == EventKind::GustComing).wait(70).frame();
    the_dark => Scene::staged_by(Rules::new(Mode::Ascent, 2).unwrap(), 2, (160, 330), &[
        (ActorKind::Floor, 160, 476), (ActorKind::Platform(PlatformKind::Plain), 70, 330), (ActorKind::Platform(PlatformKind::Plain), 240, 200),
        (ActorKind::Platform(PlatformKind::Plain), 160, 90), (ActorKind::Pickup(PickupKind::Lantern), 60, 120), (ActorKind::Hazard(HazardKind::Imp), 260, 110),
    ]).wait(140).frame();
    a_sunbeam => Scene::expert().until(|what| what == EventKind::Lifted).wait(4).frame();
    the_gloom => Scene::staged_by(Rules::new(Mode::Ascent, 2).unwrap(), 0, (160, 330), &[(ActorKind::Platform(PlatformKind::Plain), 160, 390)]).wait(560).frame();
    three_blessings => Scene::expert().until(|what| matches!(what, EventKind::GateCleared(_))).wait(185).frame();
    the_guardian => Scene::expert().until(|what| what == EventKind::Stomped(HazardKind::Guardian)).wait(110).frame();
    the_eclipse_clearing => Scene::expert().until(|what| what == EventKind::ReachedHeaven).wait(24).frame();
    beyond_heaven => Scene::staged_by(Rules::new(Mode::Ascent, 2).unwrap(), 7, (160, 330), &[
        (ActorKind::Platform(PlatformKind::Plain), 160, 440), (ActorKind::Platform(PlatformKind::Plain), 250, 230),
        (ActorKind::Sunbeam, 50, 260), (ActorKind::Hazard(HazardKind::Imp), 220, 130),
    ]).wait(40).frame();
    the_guardian_arriving => Scene::against_the_guardian().hold(Input::IDLE, 170).frame();
    the_guardian_enraged => Scene::against_the_guardian().until(|what| what == EventKind::Enraged(2)).wait(7).frame();
    a_gem => Scene::staged_by(Rules::newest(Mode::Ascent), 0, (160, 200), &[(ActorKind::Floor, 160, 476), (ActorKind::Pickup(PickupKind::Gem), 170, 280)])
        .until(|what| what == EventKind::Collected(PickupKind::Gem)).wait(8).frame();
    a_near_miss => Scene::staged_by(Rules::newest(Mode::Ascent), 0, (160, 300), &[
        (ActorKind::Floor, 160, 476), (ActorKind::Hazard(HazardKind::Thistle), 215, 330),
    ]).until(|what| matches!(what, EventKind::NearMiss(_))).wait(5).frame();
    a_life_lost_to_a_thistle => Scene::staged_by(Rules::newest(Mode::Ascent), 1, (160, 300), &[
        (ActorKind::Floor, 160, 476), (ActorKind::Hazard(HazardKind::Thistle), 165, 330),
    ]).until(|what| matches!(what, EventKind::Hit(_))).wait(12).frame();
    the_score_is_final => Scene::staged_by(Rules::newest(Mode::Ascent), 5, (160, 330), &[(ActorKind::Platform(PlatformKind::Plain), 160, 440)]).wait(10).frame();
    blessings_with_a_second_effect => Scene::blessed(3, [Blessing::Swoop, Blessing::Cloud, Blessing::Hourglass]).wait(10).size(WIDE).frame();
    swarm_2 => Scene::newest(Mode::Gate(GateKind::Swarm), 1).wait(230).hold(Button::Fire, 25).frame();

    swarm_banner => Scene::new(Mode::Gate(GateKind::Swarm), 1).wait(60).frame();
    swarm_dive => Scene::new(Mode::Gate(GateKind::Swarm), 1).until(|what| matches!(what, EventKind::Warned(_))).hold(Button::Fire, 70).frame();
    swarm_words => Scene::words("Happy birthday, Angel #1!").wait(290).frame();
    meteors => Scene::new(Mode::Gate(GateKind::Meteors), 1).wait(290).hold(Button::Right, 9)
        .hold(Input::from(Button::Up).with(Button::Fire), 24).scale(1.37).frame();
    maze => Scene::stored("maze").until(|what| what == EventKind::Collected(PickupKind::Key)).wait(30).frame();
    a_gate_cleared => Scene::stored("maze").until(|what| matches!(what, EventKind::GateCleared(_))).wait(16).frame();

    race_lobby_narrow => races::at(NARROW, races::lobby());
    race_lobby_wide => races::at(WIDE, races::lobby());
    race_countdown_narrow => races::at(NARROW, races::starting(3));
    race_countdown_wide => races::at(WIDE, races::starting(2));
    race_against_the_computer => Driver::new(FirstScreen::Lobby).sized(WIDE).press(&[SPACE]).click(700.0, 300.0).wait(50).snapshot();
    race_of_four_narrow => races::at(NARROW, races::steered(Mode::Ascent, 4, 160));
    race_of_four_wide => races::at(WIDE, races::steered(Mode::Ascent, 4, 160));
    race_watching_the_leader_narrow => races::at(NARROW, races::steered(Mode::Classic, 3, 300));
    race_watching_the_leader_wide => races::at(WIDE, races::steered(Mode::Classic, 3, 300));
    race_near_the_line => races::at(WIDE, races::climbed(-2));
    race_won_and_closing => races::at(WIDE, races::climbed(40));
    race_rematch_with_a_tally => races::at(WIDE, races::rematch());
    race_podium_narrow => races::at(NARROW, races::steered(Mode::Classic, 4, 9000));
    race_podium_wide => races::at(WIDE, races::steered(Mode::Classic, 3, 9000));

    screen_title => Driver::new(FirstScreen::Title).wait(150).snapshot();
    screen_title_with_a_run_to_continue => Driver::new(tower(Mode::Classic, 11)).hold(LEFT, 9).press(&[ESCAPE]).choose("Main menu").wait(20).snapshot();
    screen_first_run => Driver::new(FirstScreen::Title).choose("Play").wait(12).snapshot();
    screen_paused => Driver::new(tower(Mode::Classic, 1)).wait(12).press(&[ESCAPE]).wait(10).snapshot();
    screen_how_to_play => how_to_play(start(ascent(1)), &Memory::default()).snapshot();
    screen_how_to_play_meteors => how_to_play(tower(Mode::Gate(GateKind::Meteors), 1), &Memory::default()).snapshot();
    screen_paused_with_rewards => paused_with_rewards().snapshot();
    screen_many_rewards => after_a_great_run(NARROW, &Memory::default()).snapshot();
    screen_rewards => after_a_great_run(NARROW, &Memory::default()).choose("Rewards > Peacock").wait(50).snapshot();
    screen_rewards_wide => after_a_great_run(WIDE, &Memory::default()).choose("Rewards > Rainbow").wait(50).snapshot();
    screen_countdown => Driver::new(tower(Mode::Classic, 1)).wait(12).press(&[ESCAPE]).choose("Resume").wait(25).snapshot();
    screen_game_over_with_a_record => Driver::new(tower(Mode::Classic, 17)).lose().wait(70).snapshot();
    screen_game_over => with_scores(tower(Mode::Ascent, 1)).lose().wait(20).snapshot();
    screen_in_heaven => in_heaven().snapshot();
    screen_ended_in_heaven => in_heaven().press(&[ENTER]).wait(210).snapshot();
    screen_ending => at_the_ending(pinned_climb()).wait(100).snapshot();
    screen_ending_sky_by_sky => at_the_ending(pinned_climb()).press(&[DOWN, DOWN]).wait(20).snapshot();
    screen_ending_credits_wide => at_the_ending(pinned_climb()).sized(WIDE).press(&[DOWN; 4]).wait(20).snapshot();
    screen_scores_beyond => Driver::in_memory(FirstScreen::Title, &progress::beyond()).choose("More > Scores > Table").wait(10).snapshot();
    screen_options => Driver::new(FirstScreen::Title).choose("Options > Frame rate").wait(10).snapshot();
    screen_controls_in_conflict => Driver::new(FirstScreen::Title).choose("Options > Controls").press(&[LEFT]).choose("Try again 1").press(&[SPACE]).wait(10).snapshot();
    screen_new_hero => Driver::new(crate::heroes::offer()).wait(60).snapshot();
    race_heroes => Driver::new(FirstScreen::Lobby).choose("Heroes").wait(20).snapshot();
    screen_skins => Driver::new(FirstScreen::Title).choose("Options > Skin").wait(60).snapshot();
    screen_claiming_runs => Driver::in_home(FirstScreen::Title, crate::progress::with_copied_runs()).wait(20).snapshot();
    screen_unsaved_run => crate::progress::unsaved_run().snapshot();
    screen_no_scores => Driver::new(FirstScreen::Title).choose("More > Scores").wait(10).snapshot();
    screen_scores => with_scores(FirstScreen::Title).choose("More > Scores > Table").focus("Run 2").wait(10).snapshot();
    screen_one_run => with_scores(FirstScreen::Title).choose("More > Scores > Run 1").wait(10).snapshot();
    screen_deleting_a_run => with_scores(FirstScreen::Title).choose("More > Scores > Run 1 > Delete").wait(10).snapshot();
    screen_race_past_a_best_height => race().hold(LEFT, 18).wait(2).hold(RIGHT, 14).wait(16).snapshot();
    screen_replay => Driver::new(FirstScreen::Watch(replay("classic/long-climb"))).wait(700).press(&[UP, SPACE]).snapshot();
    screen_broken_skin => with_broken_skin().wait(5).snapshot();
    screen_skin_preview => Driver::new(FirstScreen::Preview).press(&[SPACE]).wait(8).snapshot();

    screen_calendar => menus(NARROW, "Daily tower").snapshot();
    screen_calendar_wide => menus(WIDE, "Daily tower").snapshot();
    screen_more => menus(NARROW, "More").focus("Dawn").snapshot();
    screen_more_wide => menus(WIDE, "More").focus("Dawn").snapshot();
    screen_seed => menus(NARROW, "More > Type a seed").press(&[Key::Key4.into(), Key::Key2.into()]).snapshot();
    screen_seed_wide => menus(WIDE, "More > Type a seed").press(&[Key::Key4.into(), Key::Key2.into()]).snapshot();
    screen_feats => menus(NARROW, "More > Feats and outfits").snapshot();
    screen_feats_wide => menus(WIDE, "More > Feats and outfits").snapshot();
    screen_outfits => menus(NARROW, "More > Feats and outfits > Outfits > Outfit > Outfit").focus("Trail").press(&[LEFT; 3]).snapshot();
    screen_outfits_wide => menus(WIDE, "More > Feats and outfits > Outfits").press(&[LEFT; 4]).choose("Trail").snapshot();
    screen_title_with_progress => menus(NARROW, "").snapshot();
    screen_title_with_progress_wide => menus(WIDE, "").snapshot();
    screen_scores_wide => menus(WIDE, "More > Scores").focus("Run 1").snapshot();
    screen_deleting_a_feat => menus(NARROW, "More > Scores > Run 1 > Delete").snapshot();
    screen_daily_result => daily(NARROW).lose().wait(210).snapshot();
    screen_daily_result_wide => daily(WIDE).lose().wait(210).snapshot();
    screen_daily_second_try_wide => daily(WIDE).lose().press(&[ENTER]).wait(12).snapshot();
    screen_ended_in_heaven_wide => in_heaven().sized(WIDE).press(&[ENTER]).wait(210).snapshot();
    screen_trials => Driver::in_memory(FirstScreen::Title, &with_medals(12)).choose("Trials").focus("Back").wait(10).snapshot();
    screen_trials_wide => Driver::new(FirstScreen::Title).sized(WIDE).choose("Trials").wait(10).snapshot();
    screen_lesson_on_the_flap => Driver::new(start(Setup::of_tower(TUTORIAL[3].tower.clone()))).wait(60).snapshot();
    screen_tower_finished => Driver::new(start(steps())).play(&climb(0)).wait(210).snapshot();
    screen_tower_lost_wide => towers::lost(WIDE).wait(30).snapshot();
    screen_tower_scores => Driver::new(start(steps())).play(&climb(0)).choose("Main menu > More > Scores").wait(10).snapshot();
    screen_one_towers_scores_wide => Driver::new(start(steps())).sized(WIDE).play(&climb(0)).choose("Try again").hold(RIGHT, 9).press(&[Key::R.into(), ESCAPE]).choose("Main menu > More > Scores > Run 1").wait(10).snapshot();
    screen_calendar_with_medals => Driver::in_memory(FirstScreen::Title, &towers::with_daily_medals()).choose("Daily tower").wait(10).snapshot();
    a_tower_with_a_shut_finish => Driver::new(start(stars())).wait(12).snapshot();
    a_tower_finished => watch(steps(), climb(0), NARROW).press(&[Key::End.into()]).wait(12).snapshot();
    a_star_missed_wide => watch(stars(), vec![Input::IDLE; 900], WIDE).press(&[Key::End.into()]).wait(12).snapshot();
    screen_keep_tower => watch(stars(), vec![Input::IDLE; 90], NARROW).wait(20).press(&[ESCAPE]).wait(10).snapshot();
    screen_towers => listed(NARROW).snapshot();
    screen_towers_wide => listed(WIDE).focus("My tower").wait(80).snapshot();
    screen_towers_empty => Driver::new(FirstScreen::Title).choose("More > Towers").wait(10).snapshot();
    screen_outfits_from_trials => menus(NARROW, "More > Feats and outfits > Outfits").press(&[LEFT, DOWN, LEFT]).wait(20).snapshot();
    blessings_in_a_wide_window => Scene::blessed(2, [Blessing::TwinWings, Blessing::Thunder, Blessing::Hourglass]).wait(10).size(WIDE).frame();
    maze_in_a_wide_window => Scene::new(Mode::Gate(GateKind::Maze), 1).wait(280).size(WIDE).frame();
    maze_too_wide_for_the_window => Scene::new(Mode::Gate(GateKind::Maze), 1).wait(280).size(Size::new(480, 500)).frame();

    editor_new => editor::new_tower(NARROW).point(200.0, 350.0).wait(10).snapshot();
    editor_reach_wide => editor::on(TEMPLATE, WIDE).press(&[UP; 4]).press(&[LEFT; 3]).wait(10).snapshot();
    editor_in_a_square_window => editor::on(TEMPLATE, Size::new(500, 500)).focus("Mirror").wait(10).snapshot();
    editor_selecting => editor::selecting(NARROW).snapshot();
    editor_at_night_wide => editor::on(STARS, WIDE).choose("Bat").press(&[UP]).wait(10).snapshot();
    editor_settings => editor::on(TEMPLATE, NARROW).choose("Settings").focus("Gold").wait(10).snapshot();
    editor_name => editor::new_tower(NARROW).choose("Settings > Name").type_text("Up we go").wait(10).snapshot();
    editor_refusing_a_slow_gold => editor::on(TEMPLATE, NARROW).choose("Settings").focus("Gold").type_text("9").wait(10).snapshot();
    editor_crowded_words => editor::on(editor::WORDY, NARROW).wait(10).snapshot();
    editor_keys => editor::new_tower(NARROW).choose("Keys").wait(10).snapshot();
    editor_trying => editor::on(TEMPLATE, NARROW).choose("Play").wait(30).snapshot();
    editor_watching_wide => editor::on(TEMPLATE, WIDE).choose("Watch").wait(60).snapshot();
    editor_on_a_broken_file => editor::on_a_broken_file().snapshot();
    screen_copy_a_trial => Driver::new(FirstScreen::Title).choose("More > Towers > Copy a trial").wait(10).snapshot();
}

#[test]
fn every_golden_is_used_by_a_test() {
    let mut unused = files("tests/golden", "png");
    unused.retain(|path| !NAMES.iter().any(|name| path.file_stem().unwrap() == *name));
    assert!(unused.is_empty(), "no test uses these, so delete them: {unused:?}");
}
