//! The parts that menus and messages are made of.

mod advice;
mod blessing;
mod card;
mod medal;
mod numbers;
mod paragraph;

pub use advice::advice;
pub use blessing::{blessing_card, blessing_words};
pub use card::{Column, card, side_areas};
pub use medal::{medal, medal_color, medal_targets, medal_title};
pub use numbers::{Grouped, Metres, SeedLabel, Time};
pub use paragraph::{Paragraph, notice};

use super::palette::{
    ACCENT, ACCENT_DARK, BUTTON_TEXT, LAVENDER, OUTLINE, PANEL_FACE, Paint, TEXT_LIGHT, TRACK,
    WHITE,
};
use super::{Area, Painter, SpriteDraw, TextStyle};
use crate::gfx::{Color, Point};
use crate::sim::{GateKind, Mode, Rules, Setup};
use crate::skin::{ColorRole, Slot, SpritePose, Variant};
use std::fmt::Display;

pub const GUARDIAN_NAME: &str = "Vesper";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    On,
    Off,
}

pub fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Ascent => "Ascent",
        Mode::Classic => "Classic",
        Mode::Gate(GateKind::Swarm) => "Swarm",
        Mode::Gate(GateKind::Meteors) => "Meteors",
        Mode::Gate(GateKind::Maze) => "Maze",
    }
}

pub fn rules_title(rules: Rules) -> &'static str {
    match (rules.mode(), rules.version()) {
        (Mode::Ascent, 1) => "Gentle climb",
        (Mode::Ascent, 2) => "Ascent 2",
        (Mode::Gate(GateKind::Swarm), 1) => "Gentle swarm",
        (Mode::Gate(GateKind::Meteors), 1) => "Gentle meteors",
        (mode, _) => mode_title(mode),
    }
}

/// As [`rules_title`], but it tells practice apart, and names a designed tower.
pub fn setup_title(setup: &Setup) -> &str {
    if let Some(tower) = &setup.tower {
        return if tower.name.is_empty() { "Tower" } else { &tower.name };
    }
    let titles = [
        "Morning practice",
        "Storm practice",
        "Night practice",
        "Dawn practice",
        "Guardian practice",
    ];
    setup.practice.map_or(rules_title(setup.rules), |sky| titles[sky.clamp(1, 5) as usize - 1])
}

/// Numbered from 1. The guardian's fight comes after the four skies.
pub fn sky_title(sky: u32) -> &'static str {
    ["Morning", "Storm", "Night", "Dawn", GUARDIAN_NAME][sky.clamp(1, 5) as usize - 1]
}

/// The point at this height, midway between the field's sides.
pub fn middle(y: f32) -> Point {
    Point::new(Area::MENU.width / 2.0, y)
}

/// Dims all that has been drawn, fully at a `strength` of 1.
pub fn overlay(painter: &mut Painter, strength: f32) {
    if strength > 0.0 {
        painter.fill(painter.window(), OUTLINE.faded(0.45 * strength));
    }
}

/// A dialog's panel with a heading across its top edge.
pub fn panel(painter: &mut Painter, area: Area, heading: impl Display) {
    if painter.skin().art(Slot::Panel).is_some() {
        painter.sprite(filling(Slot::Panel, area.grown(2.0)));
    } else {
        painter.outlined(Area { y: area.bottom() - 32.0, height: 36.0, ..area }, 18.0, OUTLINE);
        painter.outlined(area, 18.0, PANEL_FACE);
    }
    let style = TextStyle::outlined(40.0, ACCENT);
    painter.text_within(heading, Point::new(area.centre().x, area.y), style, area.width - 16.0);
}

fn filling(slot: Slot, area: Area) -> SpriteDraw {
    SpriteDraw { size: Point::new(area.width, area.height), ..SpriteDraw::new(slot, area.centre()) }
}

/// The blank face of a button.
fn button_face(painter: &mut Painter, area: Area, focus: Focus) {
    let radius = (area.height / 2.0).min(14.0);
    let pose = (focus == Focus::On).then_some(SpritePose::Focus);
    if let Some((found, _)) = painter.skin().variant(Slot::Button, Variant { sky: None, pose }) {
        if found.pose != pose {
            painter.outlined(area.grown(3.0), radius / 2.0, ACCENT);
        }
        return painter.sprite(SpriteDraw { pose, ..filling(Slot::Button, area.grown(1.0)) });
    }
    let (role, usual) = match focus {
        Focus::On => (ColorRole::ButtonFocus, [ACCENT, ACCENT_DARK]),
        Focus::Off => {
            (ColorRole::Button, [WHITE, LAVENDER.lerp(TRACK.usual, 0.5)].map(Paint::from))
        }
    };
    let shaded = |face: Color| [face, face.lerp(Color::hex(0), 0.25)].map(Paint::from);
    let [face, lip] = painter.skin().colors().role(role).map_or(usual, shaded);
    painter.outlined(area, radius, lip);
    painter.rounded(Area { height: area.height - 3.0, ..area }, radius, face);
}

pub fn button(painter: &mut Painter, area: Area, label: impl Display, focus: Focus) {
    button_face(painter, area, focus);
    let style = TextStyle::plain((area.height * 0.66).round(), BUTTON_TEXT);
    painter.text_within(label, area.centre(), style, area.width - 14.0);
}

pub fn pause_button(painter: &mut Painter, area: Area) {
    painter.reserve(area);
    painter.outlined(area, area.height / 2.0, WHITE);
    for x in [-4.5, 1.0] {
        let bar = Area::new(area.centre().x + x, area.centre().y - 5.0, 3.5, 10.0);
        painter.rounded(bar, 1.5, OUTLINE);
    }
}

/// A value that Left and Right change, between two arrows.
pub fn selector(painter: &mut Painter, area: Area, value: impl Display, focus: Focus) {
    button_face(painter, area, focus);
    let (style, y) = (TextStyle::plain(17.0, BUTTON_TEXT), area.centre().y);
    painter.text('<', Point::new(area.x + 12.0, y), style);
    painter.text('>', Point::new(area.right() - 12.0, y), style);
    painter.text_within(value, area.centre(), style, area.width - 44.0);
}

/// A progress bar.
pub fn bar(painter: &mut Painter, area: Area, fraction: f32) {
    let radius = area.height / 2.0;
    painter.outlined(area, radius, TRACK);
    painter.rounded(Area { width: area.width * fraction.clamp(0.0, 1.0), ..area }, radius, ACCENT);
}

/// A bank of cloud from `top` down, as a background for a menu.
pub fn cloud_bank(painter: &mut Painter, top: f32) {
    let floor = SpriteDraw::new(Slot::Floor, middle(top));
    painter.clip_to_picture();
    painter.sprite(SpriteDraw { centre: middle(top + floor.size.y / 2.0), ..floor });
    let fold = Area { y: top + 14.0, height: 14.0, ..Area::MENU };
    let white = Paint::role(ColorRole::Panel, WHITE);
    painter.gradient(fold, white.faded(0.0), white);
    let below = Area { y: fold.bottom(), height: Area::MENU.height - top, ..fold };
    painter.gradient(below, white, TRACK);
    painter.unclip();
}

/// A message of a few words on a dark pill, centred on row `y` if that is free.
pub fn caption(painter: &mut Painter, words: impl Display, y: f32) {
    let (style, room) = (TextStyle::plain(17.0, TEXT_LIGHT), Area::MENU.width - 36.0);
    let width = painter.measure(&words, style.height).min(room);
    painter.place(Area::centred(y - 14.0, width + 24.0, 28.0), |painter, pill| {
        painter.rounded(pill, 14.0, OUTLINE.faded(0.85));
        painter.text_within(words, pill.centre(), style, room);
    });
}

/// A message of one line, centred on row `y` if that is free.
pub fn heading(painter: &mut Painter, words: impl Display, y: f32, style: TextStyle) {
    let room = Area::MENU.width - 20.0;
    let width = painter.measure(&words, style.height).min(room);
    painter.place(Area::centred(y - style.height / 2.0, width, style.height), |painter, line| {
        painter.text_within(words, line.centre(), style, room)
    });
}
