use super::*;
use crate::input::KeySet;
use crate::sim::{Events, GateKind, Mode, Setup};
use crate::skin::Skin;
use crate::view::Scale;
use InputEvent::{Down, PointerMoved, PointerPlaced, StickMoved, Up};

const LEFT: Control = Control::Key(Key::Left);
const RIGHT: Control = Control::Key(Key::Right);
const A: Control = Control::Key(Key::A);

/// Plays a tick of Classic after each group of events, and gives how far the angel moved in each.
fn moves(groups: &[&[InputEvent]]) -> Vec<i64> {
    let painter = Painter::new(Skin::built_in(), Scale::ONE.frame());
    let (mut controls, mut world) =
        (Controls::default(), World::new(&Setup::new(Mode::Classic, 1)));
    let mut tick = |events: &&[InputEvent]| {
        let now = Duration::from_millis(20) * world.ticks();
        for &event in *events {
            controls.receive(event, InputContext::Play, now, &painter);
        }
        let before = world.angel().centre.x;
        world.step(controls.take_input(Seat::Solo, &world), &mut Events::default());
        (world.angel().centre.x - before).floor()
    };
    groups.iter().map(&mut tick).collect()
}

#[test]
fn the_later_key_wins_and_the_other_resumes() {
    assert_eq!(moves(&[&[Down(LEFT)], &[Down(RIGHT)], &[], &[Up(RIGHT)]]), [-5, 5, 5, -5]);
    assert_eq!(moves(&[&[Down(RIGHT)], &[Down(LEFT)], &[], &[Up(LEFT)]]), [5, -5, -5, 5]);
}

#[test]
fn a_repeat_does_not_make_a_key_the_later_one() {
    assert_eq!(moves(&[&[Down(LEFT), Down(RIGHT)], &[Down(LEFT)]]), [5, 5]);
}

#[test]
fn a_tap_between_two_ticks_steers_for_one() {
    assert_eq!(moves(&[&[Down(LEFT), Up(LEFT)], &[]]), [-5, 0]);
}

#[test]
fn two_keys_for_one_way_are_held_apart() {
    assert_eq!(moves(&[&[Down(LEFT), Down(A)], &[Up(A)], &[Up(LEFT)]]), [-5, -5, 0]);
}

#[test]
fn each_seat_gets_only_its_own_controls() {
    let (mut controls, world) = (Controls::default(), World::new(&Setup::new(Mode::Classic, 1)));
    let presses = [
        (A, Seat::Keys(KeySet(0)), Button::Left),
        (Key::Enter.into(), Seat::Keys(KeySet(1)), Button::Fire),
        (Key::K.into(), Seat::Keys(KeySet(2)), Button::Down),
        (Key::NumPad6.into(), Seat::Keys(KeySet(3)), Button::Right),
        (Control::Pad(PadId(0), PadButton::A), Seat::Pad(PadId(0)), Button::Up),
        (Control::Pad(PadId(1), PadButton::B), Seat::Pad(PadId(1)), Button::Down),
    ];
    for (control, seat, _) in presses {
        controls.press(control, InputContext::Play);
        assert_eq!(controls.pressing_seat(), Some(seat));
        controls.release(|held| held == control);
    }
    for (_, seat, button) in presses {
        assert_eq!(controls.take_input(seat, &world), button.into());
    }
}

#[test]
fn alone_every_set_of_keys_and_any_pad_steers() {
    let keys = [Key::Left, Key::A, Key::J, Key::NumPad4].map(Control::Key);
    for left in keys.into_iter().chain([Control::Pad(PadId(3), PadButton::Left)]) {
        assert_eq!(moves(&[&[Down(left)], &[Up(left)]]), [-5, 0], "{left:?}");
    }
}

#[test]
fn a_stick_steers_beyond_its_dead_zone_without_flicker() {
    let tilts =
        [0.15, 0.25, 0.15, -0.9, -0.05, f32::NAN].map(|x| [StickMoved(PadId(0), StickAxis::X, x)]);
    assert_eq!(moves(&tilts.each_ref().map(|tilt| &tilt[..])), [0, 5, 5, -5, 0, 0]);
}

#[test]
fn a_stick_flies_down_in_the_maze_but_never_dives() {
    for (mode, downward) in [(Mode::Ascent, 0), (Mode::Gate(GateKind::Maze), 1)] {
        let mut controls = Controls::default();
        controls.tilt(PadId(0), StickAxis::Y, 1.0, InputContext::Play);
        let input = controls.take_input(Seat::Solo, &World::new(&Setup::new(mode, 1)));
        assert_eq!(input.downward(), downward, "{mode}");
    }
}

fn at(x: f32) -> Point {
    Point::new(x, 100.0)
}

#[test]
fn only_a_deliberate_movement_or_a_click_gives_the_mouse_the_steering() {
    let nudge = [PointerMoved(at(20.0)), PointerMoved(at(21.0))];
    assert_eq!(moves(&[&nudge, &[PointerPlaced(at(300.0))], &[Down(LEFT_BUTTON)]]), [0, 0, 5]);

    let creep = |ticks_apart: usize| {
        let nudges: Vec<_> = (0..20).map(|x| [PointerMoved(at(x as f32))]).collect();
        let mut groups = vec![&[][..]; nudges.len() * ticks_apart];
        groups
            .iter_mut()
            .step_by(ticks_apart)
            .zip(&nudges)
            .for_each(|(group, nudge)| *group = nudge);
        moves(&groups).contains(&-5)
    };
    assert!(creep(1) && !creep(15));
}

#[test]
fn losing_focus_lets_go_of_every_key() {
    assert_eq!(moves(&[&[Down(LEFT)], &[Down(RIGHT), InputEvent::FocusLost]]), [-5, 0]);
}

#[test]
fn the_angel_goes_to_a_resting_pointer_and_stays_until_a_key_takes_over() {
    let pointer = [PointerPlaced(at(20.0)), PointerMoved(at(172.0))];
    let groups: [&[InputEvent]; 7] = [&pointer, &[], &[], &[], &[Down(LEFT)], &[Up(LEFT)], &[]];
    assert_eq!(moves(&groups), [5, 5, 0, 0, -5, 0, 0]);
}

/// What a screen is told of these events.
fn told(controls: &mut Controls, context: InputContext, events: &[InputEvent]) -> Vec<UiEvent> {
    let painter = Painter::new(Skin::built_in(), Scale::ONE.frame());
    let mut receive = |&event| controls.receive(event, context, Duration::ZERO, &painter);
    events.iter().filter_map(&mut receive).collect()
}

#[test]
fn a_stick_that_strays_sideways_in_a_menu_only_moves_down() {
    let tilts = [(StickAxis::X, 0.3), (StickAxis::Y, 0.9)];
    let events = tilts.map(|(axis, tilt)| StickMoved(PadId(0), axis, tilt));
    let told = told(&mut Controls::default(), InputContext::Menu, &events);
    assert_eq!(told, [UiEvent::Press(Action::Down)]);
}

#[test]
fn the_systems_shortcuts_do_nothing_even_if_their_key_is_held_on() {
    let [cmd, m] = [Key::LeftSuper, Key::M].map(Control::Key);
    let events = [Down(cmd), Down(m), InputEvent::Typed('m'), Up(cmd), Down(m), Up(m), Down(m)];
    let told = told(&mut Controls::default(), InputContext::Menu, &events);
    assert_eq!(told, [UiEvent::Press(Action::Mute)]);
    assert_eq!(moves(&[&[Down(cmd), Down(LEFT)], &[Up(LEFT), Up(cmd), Down(LEFT)]]), [0, -5]);
}

#[test]
fn escape_pauses_and_goes_back_whatever_it_is_bound_to() {
    let escape = Control::Key(Key::Escape);
    for row in crate::input::Row::all() {
        let mut bindings = Bindings::default();
        bindings.table[row] = [Some(escape), None];
        assert_eq!(bindings.action(InputContext::Play, escape), Some(Action::Pause));
        assert_eq!(bindings.action(InputContext::Menu, escape), Some(Action::Back));
    }
}

#[test]
fn a_raw_screen_gets_shortcuts_repeats_releases_and_right_drags_but_no_text_from_a_shortcut() {
    use UiEvent::{Chosen, Drag, Released, Typed};
    let (ctrl, right) = (Control::Key(Key::LeftCtrl), Control::Mouse(MouseButton::Right));
    let (mut controls, typed) = (Controls::default(), InputEvent::Typed('a'));
    let mut told = |events: &[_]| told(&mut controls, InputContext::Raw, events);
    assert_eq!(
        told(&[Down(ctrl), Down(A), typed, Down(A), Up(ctrl), typed]),
        [Chosen(ctrl), Chosen(A), Chosen(A), Released(ctrl), Typed('a')]
    );
    assert_eq!(
        told(&[Down(right), PointerMoved(at(-9.0)), Up(right)]),
        [Chosen(right), Drag(at(-9.0)), Released(right)]
    );
}
