//! The pilot's climb behind a menu.
//!
//! The menu hides the foot of the view, where the angel is on a floor and in a gate. So the demo
//! shows only the middle of each sky, and fades from one sky to the next.

use super::context::Context;
use super::{TimeScale, UiEvent};
use crate::math::{Fixed, px};
use crate::run::Run;
use crate::sim::ascent::SKIES;
use crate::sim::{Mode, Rules, Scene, Setup, TICKS_PER_SECOND};
use crate::view::palette::OUTLINE;
use crate::view::{Blend, Depth, Painter, Rivals, ViewOptions};

/// How far the view has risen from a sky's floor when the demo first shows it.
const START: Fixed = px(120);
/// How much of a sky has been climbed when it fades out. Its gate is still out of sight.
const END: Fixed = Fixed::ratio(85, 100);
const FADE_TICKS: u32 = TICKS_PER_SECOND / 3;

pub struct Demo {
    pub run: Run,
    /// From 1.
    sky: u32,
    /// From 0, when it is clear, to [`FADE_TICKS`].
    fade: u32,
    /// `None` while the window is out of focus, as when it is minimised.
    pub time_scale: Option<TimeScale>,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        Self::in_sky(1, seed)
    }

    fn in_sky(sky: u32, seed: u64) -> Self {
        let setup = Setup::with_rules(Rules::newest(Mode::Ascent), seed);
        let mut run = Run::by_pilot(Setup { practice: Some(sky), ..setup });
        let start = run.world().status().height + START;
        while run.world().status().height < start
            && run.world().ticks() < 5 * TICKS_PER_SECOND
            && run.step()
        {}
        Self { run, sky, fade: 0, time_scale: Some(TimeScale::REAL) }
    }

    /// Stops when the window loses the focus, and goes on at any other event.
    pub fn react(&mut self, event: UiEvent) {
        self.time_scale = (event != UiEvent::FocusLost).then_some(TimeScale::REAL);
    }

    pub fn step(&mut self, context: &Context) {
        let (goes_on, status) = (self.run.step(), self.run.world().status());
        let is_ending = status.skies - px(i64::from(self.sky) - 1) > END;
        self.fade = if is_ending { self.fade + 1 } else { self.fade.saturating_sub(1) };
        if !goes_on || status.scene != Scene::Climb || self.fade > FADE_TICKS {
            let seed = self.run.replay().setup.seed + 1;
            *self = Self { fade: FADE_TICKS, ..Self::in_sky(self.sky % SKIES + 1, seed) };
        }
        self.run.dress(context.look());
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        let options = ViewOptions { dive_marker: false, ..context.view_options() };
        self.run.stage().draw_world(painter, blend, options, Rivals::default());
        painter.faded(self.fade as f32 / FADE_TICKS as f32, |painter| {
            painter.at_depth(Depth::Menu, |painter| painter.fill(painter.window(), OUTLINE))
        });
    }
}

#[test]
fn the_demo_passes_through_every_sky_with_the_angel_above_the_menu() {
    let context = Context::new(super::memory::Memory::default().environment());
    let (mut demo, mut skies, mut rows) = (Demo::new(1), Vec::new(), Vec::new());
    while skies.len() <= SKIES as usize {
        demo.step(&context);
        assert_eq!(demo.run.world().status().scene, Scene::Climb);
        skies.push(demo.run.world().status().sky);
        skies.dedup();
        rows.push(demo.run.world().angel().centre.y.floor());
        assert!(rows.len() < 20_000);
    }
    assert_eq!(skies, [1, 2, 3, 4, 1]);
    let hidden = rows.iter().filter(|&&row| row > 335).count();
    assert!(hidden * 50 < rows.len(), "{hidden} of {}", rows.len());
}
