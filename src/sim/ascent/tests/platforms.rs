use super::*;

fn dropped_on(kind: PlatformKind) -> TestRun {
    TestRun::staged(160, 430, &[platform(kind, 160, 440)])
}

#[test]
fn a_plain_platform_and_the_safe_cloud_bear_the_angel_for_ever() {
    for kind in [PlatformKind::Plain, PlatformKind::Haven] {
        let mut run = dropped_on(kind);
        run.hold(Input::IDLE, 960);
        assert_eq!(run.log, [EventKind::Bounced(kind, ActorId(1)); 20]);
    }
}

#[test]
fn a_springboard_throws_three_jumps_high() {
    let mut run = dropped_on(PlatformKind::Spring);
    run.until(Input::IDLE, TestRun::has_bounced);
    assert_eq!(run.rise(), 450);
}

/// The least and the greatest places that a thing's box covers while the angel waits on the floor.
pub fn swept(thing: Staged, ticks: u32) -> (Vec2, Vec2) {
    let mut run = TestRun::staged(0, 450, &[thing, FLOOR]);
    let (mut least, mut most) = (FIELD, Vec2::ZERO);
    for _ in 0..ticks {
        run.game.stats.lives.protect();
        run.step(Input::IDLE);
        let Actor { centre, size, .. } = run.the(thing.0);
        let (min, max) = (centre - size / 2, centre + size / 2);
        least = Vec2::new(least.x.min(min.x), least.y.min(min.y));
        most = Vec2::new(most.x.max(max.x), most.y.max(max.y));
    }
    let rounded = |place: Vec2| Vec2::px(place.x.round(), place.y.round());
    (rounded(least), rounded(most))
}

#[test]
fn a_sliding_platform_turns_at_the_walls() {
    let covered = swept(platform(PlatformKind::Sliding, 160, 100), 600);
    assert_eq!(covered, (Vec2::px(0, 100), Vec2::px(320, 116)));
}

#[test]
fn a_rising_platform_rises_and_sinks_in_its_column() {
    let covered = swept(platform(PlatformKind::Rising, 160, 100), 600);
    assert_eq!(covered, (Vec2::px(132, 76), Vec2::px(188, 140)));
}

#[test]
fn a_crumbling_platform_breaks_and_gives_no_bounce() {
    let mut run = dropped_on(PlatformKind::Crumbling);
    run.until_event(Input::IDLE, EventKind::Fell);
    assert_eq!(run.log, [EventKind::Broke(PlatformKind::Crumbling), EventKind::Fell]);
    assert_eq!(run.find(ActorKind::Platform(PlatformKind::Crumbling)), None);
}

#[test]
fn a_platform_just_under_a_crumbling_one_still_catches() {
    let pair =
        [platform(PlatformKind::Plain, 160, 441), platform(PlatformKind::Crumbling, 160, 440)];
    let mut run = TestRun::staged(160, 435, &pair);
    run.angel().velocity.y = V1.max_fall_speed;
    run.until(Input::IDLE, TestRun::has_bounced);
    assert!(run.events.contains(EventKind::Broke(PlatformKind::Crumbling)));
}

#[test]
fn a_puff_lasts_one_bounce() {
    let mut run = dropped_on(PlatformKind::Puff);
    run.until_event(Input::IDLE, EventKind::Fell);
    let bounce = EventKind::Bounced(PlatformKind::Puff, ActorId(1));
    assert_eq!(run.log, [bounce, EventKind::Broke(PlatformKind::Puff), EventKind::Fell]);
}

#[test]
fn a_storm_cloud_flashes_for_two_bounces_and_bursts() {
    let (mut run, storm) = (dropped_on(PlatformKind::Storm), PlatformKind::Storm);
    run.until_event(Input::IDLE, EventKind::Warned(ActorKind::Platform(PlatformKind::Storm)));
    assert_eq!(run.the(ActorKind::Platform(storm)).pose, Pose::Threatening);
    assert_eq!(run.until_event(Input::IDLE, EventKind::Broke(storm)), V1.storm_ticks);
    run.until_event(Input::IDLE, EventKind::Fell);
    assert_eq!(run.count(EventKind::Bounced(storm, ActorId(1))), 2);
}

#[test]
fn a_storm_cloud_waits_for_as_long_as_the_angel_is_below_it() {
    let mut run = TestRun::staged(160, 450, &[platform(PlatformKind::Storm, 160, 290), FLOOR]);
    run.hold(Input::IDLE, 1000);
    assert_eq!(run.the(ActorKind::Platform(PlatformKind::Storm)).pose, Pose::Plain);
    assert_eq!(run.count(EventKind::Warned(ActorKind::Platform(PlatformKind::Storm))), 0);
}

#[test]
fn a_cloud_that_is_gone_gathers_again_so_that_nobody_is_stranded() {
    for kind in [PlatformKind::Puff, PlatformKind::Storm] {
        let mut run = TestRun::staged(160, 430, &[platform(kind, 160, 440), FLOOR]);
        run.until_event(Input::IDLE, EventKind::Broke(kind));
        assert_eq!(
            run.until(Input::IDLE, |run| run.find(ActorKind::Platform(kind)).is_some()),
            V1.reform_ticks
        );
        run.until(Input::IDLE, TestRun::has_bounced);
    }
}

#[test]
fn a_platform_below_the_view_catches_nothing() {
    let mut run = TestRun::staged(160, 400, &[platform(PlatformKind::Plain, 160, 501)]);
    run.until_event(Input::IDLE, EventKind::Fell);
    assert_eq!(run.log, [EventKind::Fell]);
}
