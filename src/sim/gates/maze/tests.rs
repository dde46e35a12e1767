use super::balls::Ball;
use super::*;
use crate::sim::Button;
use crate::sim::gates::tests::{Harness, masher};
use crate::sim::ramp::HARDEST_LEVEL;

/// The angel starts in this room. Its corridor runs along the row, with a turning on each side.
const CROSSROADS: Room = Room::at(3, 2);

fn crossroads() -> (Maze, Harness) {
    let mut plan = Plan::solid(8);
    (0..7).for_each(|column| plan.join(Room::at(column, 2), Room::at(column + 1, 2)));
    plan.join(CROSSROADS, Room::at(3, 1));
    plan.join(CROSSROADS, Room::at(3, 3));
    (plan.key, plan.door) = (Room::at(7, 2), Room::at(0, 2));
    let (walls, centre) = (Walls::new(&plan), CROSSROADS.centre());
    let mut maze = Maze { plan, walls, centre, balls: Balls::default(), ..generated(1, 1) };
    maze.follow();
    (maze, Harness::default())
}

fn generated(seed: u64, level: u32) -> Maze {
    Maze::new(&VERSIONS[0], Random::new(seed), level)
}

fn fly(maze: &mut Maze, harness: &mut Harness, (across, down): (i64, i64), ticks: u32) {
    (0..ticks).for_each(|_| maze.step(Input::IDLE.heading(across, down), &mut harness.tick()));
}

fn seen(maze: &Maze, kind: ActorKind) -> Vec<Actor> {
    let mut actors = Vec::new();
    maze.actors(maze.angel(), &mut actors);
    actors.retain(|actor| actor.kind == kind);
    actors
}

#[test]
fn flight_is_as_fast_diagonally_as_straight() {
    for way in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let (mut maze, mut harness) = crossroads();
        fly(&mut maze, &mut harness, way, 5);
        let flown = maze.centre - CROSSROADS.centre();
        assert_eq!((flown.x.signum(), flown.y.signum()), way);
        assert!((flown.length() - px(15)).abs() < Fixed::ratio(1, 100), "{way:?}");
    }
}

#[test]
fn the_angel_faces_the_way_it_moves() {
    let (mut maze, mut harness) = crossroads();
    let (left, right) = (Facing::Left, Facing::Right);
    for (way, facing, tip) in
        [((-1, 0), left, 0), ((0, -1), left, 12), ((1, -1), right, -12), ((0, 0), right, 0)]
    {
        fly(&mut maze, &mut harness, way, 1);
        assert_eq!((maze.angel().facing, maze.angel().rotation), (facing, Angle::degrees(tip)));
    }
}

#[test]
fn the_angel_stops_flush_against_a_wall_on_any_side() {
    for (way, room, reach) in [
        ((-1, 0), Room::at(3, 1), Vec2::px(-36 + 13, 0)),
        ((1, 0), Room::at(3, 3), Vec2::px(36 - 13, 0)),
        ((0, -1), Room::at(1, 2), Vec2::px(0, -36 + 19)),
        ((0, 1), Room::at(5, 2), Vec2::px(0, 36 - 19)),
    ] {
        let (mut maze, mut harness) = crossroads();
        maze.centre = room.centre() + Vec2::px(way.0, way.1) / 7;
        fly(&mut maze, &mut harness, way, 20);
        assert_eq!(maze.centre, room.centre() + reach);
    }
}

#[test]
fn the_angel_slides_along_a_wall() {
    let (mut maze, mut harness) = crossroads();
    maze.centre = Room::at(4, 2).centre();
    fly(&mut maze, &mut harness, (1, 1), 50);
    assert_eq!(maze.centre - Room::at(4, 2).centre(), Vec2::new(SPEED * DIAGONAL * 50, px(17)));
}

#[test]
fn a_clipped_corner_does_not_snag() {
    for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        for (side, clip) in [(-1, 1), (1, 1), (-1, 16), (1, 16)] {
            let (mut maze, mut harness) = crossroads();
            let aside = if down == 0 { Vec2::px(0, 17 + clip) } else { Vec2::px(23 + clip, 0) };
            maze.centre += aside * px(side);
            fly(&mut maze, &mut harness, (across, down), 30);
            let beyond = Room::at((3 + across) as usize, (2 + down) as usize);
            assert_eq!(Room::holding(maze.centre), beyond, "{across} {down} {side} {clip}");
        }
    }
}

#[test]
fn the_view_scrolls_once_the_angel_leaves_the_middle_and_stops_at_the_ends() {
    let (mut maze, mut harness) = crossroads();
    let before = maze.scroll;
    fly(&mut maze, &mut harness, (-1, 0), 16);
    assert_eq!((maze.scroll, maze.angel().centre.x), (before, px(160 - 24)));
    fly(&mut maze, &mut harness, (-1, 0), 5);
    assert_eq!((maze.scroll, maze.angel().centre.x), (before - px(15), px(160 - 24)));
    fly(&mut maze, &mut harness, (-1, 0), 200);
    assert_eq!(maze.camera(), Vec2::ZERO);
    fly(&mut maze, &mut harness, (1, 0), 300);
    assert_eq!(maze.camera(), Vec2::px(8 * 90 + 18 - 320, 0));
}

#[test]
fn the_door_opens_only_to_the_key() {
    let (mut maze, mut harness) = crossroads();
    fly(&mut maze, &mut harness, (-1, 0), 200);
    assert_eq!((maze.is_cleared(), seen(&maze, ActorKind::Door)[0].pose), (false, Pose::Plain));
    fly(&mut maze, &mut harness, (1, 0), 300);
    assert_eq!(
        (harness.count(EventKind::Collected(PickupKind::Key)), harness.stats.points),
        (1, 250)
    );
    assert_eq!(seen(&maze, ActorKind::Pickup(PickupKind::Key))[0].pose, Pose::Worn);
    assert!(!maze.is_cleared());
    fly(&mut maze, &mut harness, (-1, 0), 300);
    assert_eq!((maze.is_cleared(), seen(&maze, ActorKind::Door)[0].pose), (true, Pose::Open));
}

#[test]
fn a_signpost_at_the_edge_shows_where_an_unseen_goal_lies() {
    let (mut maze, mut harness) = crossroads();
    let signposts = |maze: &Maze, kind| -> Vec<_> {
        let signs = seen(maze, kind).into_iter().filter(|actor| actor.pose == Pose::Signpost);
        signs.map(|sign| sign.centre).collect()
    };
    let (key, y) = (ActorKind::Pickup(PickupKind::Key), CROSSROADS.centre().y);
    assert_eq!(signposts(&maze, key), [Vec2::new(px(308), y)]);
    fly(&mut maze, &mut harness, (1, 0), 100);
    assert_eq!((signposts(&maze, key), signposts(&maze, ActorKind::Door)), (vec![], vec![]));
    fly(&mut maze, &mut harness, (1, 0), 50);
    assert_eq!(signposts(&maze, ActorKind::Door), [Vec2::new(px(12), y)]);
}

#[test]
fn a_ball_bounces_between_walls_and_hurts_only_in_its_lane() {
    for (button, lost) in [(Button::Left, 0), (Button::Right, 1)] {
        let (mut maze, mut harness) = crossroads();
        let centre = Room::at(3, 3).centre() + Vec2::px(22, 0);
        maze.balls.push(Ball { centre, velocity: Vec2::px(0, 3), ..Ball::default() });
        maze.centre = Room::at(3, 1).centre();
        let mut reach = Vec::new();
        for _ in 0..200 {
            maze.step(button.into(), &mut harness.tick());
            reach.push((maze.balls[0].centre.y - CROSSROADS.centre().y).round());
        }
        assert_eq!((reach.iter().min(), reach.iter().max()), (Some(&-116), Some(&116)));
        assert_eq!(harness.stats.lives.lost(), lost);
    }
}

#[test]
fn every_maze_is_wider_than_the_view_and_can_be_flown_to_its_key_and_door() {
    for seed in 0..300 {
        let level = 1 + seed as u32 % HARDEST_LEVEL;
        let (mut maze, mut harness) = (generated(seed, level), Harness::default());
        assert!(maze.walls.width() > FIELD.x * 2 && maze.balls.len() >= 5);
        let mut rooms = 0;
        while !maze.is_cleared() {
            let (here, steps) = (Room::holding(maze.centre), maze.plan.steps_from(maze.goal()));
            let next = maze.plan.exits(here).min_by_key(|&room| steps(room)).unwrap();
            let way = next.centre() - here.centre();
            fly(&mut maze, &mut harness, (way.x.signum(), way.y.signum()), 30);
            rooms += 1;
            assert!(rooms <= 51, "seed {seed}");
        }
        assert!(rooms >= 33, "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_one_maze_and_another_seed_another() {
    let tiles = |seed| seen(&generated(seed, 1), ActorKind::Wall);
    assert_eq!(tiles(1), tiles(1));
    assert_ne!(tiles(1), tiles(2));
}

#[test]
fn under_any_input_nothing_enters_a_wall_and_no_ball_reaches_the_start_key_or_door() {
    for seed in 0..20 {
        let (mut maze, mut harness) = (generated(seed, 1 + seed as u32 / 2), Harness::default());
        let (mut mash, havens) = (masher(seed), [Room::START, maze.plan.key, maze.plan.door]);
        for _ in 0..2000 {
            let before = maze.centre;
            maze.step(mash(), &mut harness.quiet_tick());
            assert!(!maze.walls.block(maze.centre, ANGEL_SIZE));
            assert!((maze.centre - before).length() < Fixed::ratio(301, 100));
            assert_eq!(maze.scroll, px(maze.scroll.floor()));
            for ball in maze.balls.iter().map(|ball| ball.actor(Vec2::ZERO)) {
                assert!(!maze.walls.block(ball.centre, ball.size));
                assert!(!havens.contains(&Room::holding(ball.centre)));
            }
        }
    }
}
