use super::controls::UiEvent;
use crate::gfx::Point;
use crate::input::Action;
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter};

/// Between buttons in a row.
const GAP: f32 = 9.0;
/// A click this near the left end of a selector goes to its previous value.
const BACK_ARROW: f32 = 40.0;

pub enum Choice<A> {
    Picked(A),
    /// A selector's value should change: the number is 1 for the next, or -1 for the previous.
    Changed(A, i64),
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Widget {
    Button,
    Selector,
}

#[derive(Clone)]
struct MenuItem<A> {
    action: A,
    /// What a button says, or the name of what a selector changes.
    label: String,
    widget: Widget,
    area: Area,
}

/// The label of each item on a screen, and where it is.
pub type Labels<'a> = Vec<(&'a str, Area)>;

/// Rows of buttons and selectors, worked by keys or by mouse. The first has the focus to begin with.
#[derive(Clone)]
pub struct Menu<A> {
    items: Vec<MenuItem<A>>,
    focus: usize,
}

impl<A: Copy + PartialEq> Menu<A> {
    pub fn new() -> Self {
        Self { items: Vec::new(), focus: 0 }
    }

    /// Adds a row of buttons that share `area` evenly.
    pub fn buttons(mut self, area: Area, items: &[(A, impl ToString)]) -> Self {
        let pitch = (area.width + GAP) / items.len() as f32;
        self.items.extend(items.iter().enumerate().map(|(column, (action, label))| MenuItem {
            action: *action,
            label: label.to_string(),
            widget: Widget::Button,
            area: Area { x: area.x + column as f32 * pitch, width: pitch - GAP, ..area },
        }));
        self
    }

    /// Adds a row for each item, the first in `area` and the others beneath it.
    pub fn column(self, area: Area, pitch: f32, items: &[(A, impl ToString)]) -> Self {
        items.chunks(1).enumerate().fold(self, |menu, (row, item)| {
            menu.buttons(Area { y: area.y + row as f32 * pitch, ..area }, item)
        })
    }

    /// Makes these items selectors, whose value Left and Right change.
    pub fn with_selectors(mut self, actions: &[A]) -> Self {
        let items = self.items.iter_mut().filter(|item| actions.contains(&item.action));
        items.for_each(|item| item.widget = Widget::Selector);
        self
    }

    /// Moves the focus to `action`, if it is there.
    pub fn focus_on(mut self, action: A) -> Self {
        self.focus = self.items.iter().position(|item| item.action == action).unwrap_or(0);
        self
    }

    pub fn focused(&self) -> A {
        self.items[self.focus].action
    }

    pub fn items(&self) -> impl Iterator<Item = (A, Area, Focus)> {
        self.items.iter().enumerate().map(|(index, item)| {
            (item.action, item.area, if index == self.focus { Focus::On } else { Focus::Off })
        })
    }

    pub fn label(&self, action: A) -> &str {
        self.items.iter().find(|item| item.action == action).map_or("", |item| &item.label)
    }

    pub fn labels(&self) -> Labels<'_> {
        self.items.iter().map(|item| (item.label.as_str(), item.area)).collect()
    }

    /// Draws a menu that has only buttons.
    pub fn draw(&self, painter: &mut Painter) {
        self.draw_with_value(painter, "");
    }

    /// Draws a menu whose one selector shows `value`.
    pub fn draw_with_value(&self, painter: &mut Painter, value: impl std::fmt::Display) {
        for (item, (_, area, focus)) in self.items.iter().zip(self.items()) {
            match item.widget {
                Widget::Button => ui::button(painter, area, &item.label, focus),
                Widget::Selector => ui::selector(painter, area, &value, focus),
            }
        }
    }

    pub fn react(&mut self, event: UiEvent) -> Option<Choice<A>> {
        match event {
            UiEvent::Press(Action::Back) => return Some(Choice::Back),
            UiEvent::Press(Action::Confirm) => return Some(self.choose(1)),
            UiEvent::Press(action) => match action.direction() {
                (0, 0) => {}
                (0, down) => self.change_row(down),
                (right, _) if self.items[self.focus].widget == Widget::Selector => {
                    return Some(self.choose(right));
                }
                (right, _) => self.change_column(right),
            },
            UiEvent::Hover(at) => self.focus = self.under(at)?,
            UiEvent::Click(at) => {
                self.focus = self.under(at)?;
                let is_back = at.x < self.items[self.focus].area.x + BACK_ARROW;
                return Some(self.choose(if is_back { -1 } else { 1 }));
            }
            _ => {}
        }
        None
    }

    fn choose(&self, way: i64) -> Choice<A> {
        match self.items[self.focus].widget {
            Widget::Button => Choice::Picked(self.focused()),
            Widget::Selector => Choice::Changed(self.focused(), way),
        }
    }

    fn under(&self, at: Point) -> Option<usize> {
        self.items.iter().position(|item| item.area.grown(2.0).contains(at))
    }

    /// The items in turn from the focused one, forwards or backwards and round the end.
    fn others(&self, way: i64) -> impl Iterator<Item = (usize, Area)> + Clone {
        let count = self.items.len() as i64;
        (1..count).map(move |count_away| {
            let index = (self.focus as i64 + count_away * way).rem_euclid(count) as usize;
            (index, self.items[index].area)
        })
    }

    fn change_column(&mut self, way: i64) {
        let here = self.items[self.focus].area;
        let next = self.others(way).find(|(_, area)| area.y == here.y);
        self.focus = next.map_or(self.focus, |(index, _)| index);
    }

    /// Moves to the nearest item of the next row.
    fn change_row(&mut self, way: i64) {
        let here = self.items[self.focus].area;
        let Some((_, next)) = self.others(way).find(|(_, area)| area.y != here.y) else { return };
        let row = self.others(way).filter(|(_, area)| area.y == next.y);
        let nearest = row.min_by_key(|(_, area)| (area.centre().x - here.centre().x).abs() as u32);
        self.focus = nearest.map_or(self.focus, |(index, _)| index);
    }
}

/// The neighbour of `current` among `all`, going round the ends.
pub fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, way: i64) -> T {
    let index = all.iter().position(|value| value == current).map_or(0, |index| index as i64 + way);
    all[index.rem_euclid(all.len() as i64) as usize].clone()
}
