//! The pilot's route up a document, and the track that any run leaves.

use super::Document;
use crate::gfx::Point;
use crate::math::{Fixed, px};
use crate::pilot;
use crate::sim::ascent::{CELL, Overview};
use crate::sim::{EventKind, Events, Input, Pose, Scene, Setup, TICKS_PER_SECOND, Tower, World};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Weak};

/// A track has one dot in each square of this many pixels, however long the angel stays there.
const DOT_PITCH: f32 = 9.0;
/// A long search reports how far it has got each time that it has tried this many ticks. If that is
/// no further than last time it reports being stuck, and goes on looking.
const REPORT_TICKS: u64 = 40_000;
/// A world knows nothing of what is this far above the foot of its view.
const UNSEEN: Fixed = px(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Plain,
    Dive,
    Flap,
    LostLife,
}

#[derive(Clone, Copy, Debug)]
pub struct Dot {
    /// In pixels from the left and above the floor.
    pub place: Point,
    pub mark: Mark,
}

/// Where the angel's feet have been.
#[derive(Default)]
pub struct Track {
    pub dots: Vec<Dot>,
    squares: HashSet<(i32, i32, Mark)>,
}

impl Track {
    /// Takes in the tick that has just been played.
    pub fn follow(&mut self, world: &World, events: &Events) {
        let (status, angel) = (world.status(), world.angel());
        let height = status.height + Overview::FLOOR_ROW - angel.centre.y - angel.size.y / 2;
        let place = Point::new(angel.centre.x.to_f32(), height.to_f32());
        let mark = match angel.pose {
            _ if status.scene != Scene::Climb => return,
            _ if events.iter().any(|it| it.kind.cause_of_lost_life().is_some()) => Mark::LostLife,
            _ if events.contains(EventKind::Flapped) => Mark::Flap,
            Pose::Tumbling | Pose::Swallowed => return,
            Pose::Diving => Mark::Dive,
            _ => Mark::Plain,
        };
        if self.squares.insert(((place.x / DOT_PITCH) as i32, (place.y / DOT_PITCH) as i32, mark)) {
            self.dots.push(Dot { place, mark });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteVerdict {
    Searching,
    Stuck,
    Finished,
}

/// The pilot's way to the goal, or as far as it has got.
pub struct Route {
    pub tower: Arc<Tower>,
    pub inputs: Vec<Input>,
    pub track: Track,
    pub verdict: RouteVerdict,
    /// The tick of each bounce, and how far the view had risen then.
    bounces: Vec<(usize, Fixed)>,
}

/// A route, or why the document can't be played.
pub type RouteReport = Result<Arc<Route>, String>;

impl Route {
    fn new(tower: &Arc<Tower>, inputs: Vec<Input>, verdict: RouteVerdict) -> Arc<Self> {
        let (mut world, mut events) = (world_after(tower, &[]), Events::default());
        let (mut track, mut bounces) = (Track::default(), Vec::new());
        for (tick, &input) in (1..).zip(&inputs) {
            world.step(input, &mut events);
            track.follow(&world, &events);
            if events.iter().any(|it| matches!(it.kind, EventKind::Bounced(..))) {
                bounces.push((tick, world.status().height));
            }
        }
        // One that stops short is drawn to the top of its last jump.
        while !world.is_over() && world.velocity().is_some_and(|speed| speed.y < Fixed::ZERO) {
            world.step(Input::IDLE, &mut events);
            track.follow(&world, &events);
        }
        Arc::new(Self { tower: tower.clone(), inputs, track, verdict, bounces })
    }

    /// The ticks to suggest for silver and for gold. The trials' medals are typically this much slower
    /// than the pilot.
    pub fn medal_times(&self) -> Option<[u32; 2]> {
        let time = |percent: usize| {
            ((self.inputs.len() * percent / 100) as u32).next_multiple_of(TICKS_PER_SECOND / 2)
        };
        let (silver, gold) = (time(180), time(120));
        (self.verdict == RouteVerdict::Finished)
            .then_some([silver.max(gold + TICKS_PER_SECOND), gold])
    }

    /// Its first inputs, which are played before anything in which `tower` differs comes near.
    fn unaffected_by(&self, tower: &Tower) -> &[Input] {
        let (old, new) = (self.tower.map.tiles(), tower.map.tiles());
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let changed = [old, new].map(|tiles| tiles.get(same).map(|it| CELL.y - it.place.y));
        match changed.into_iter().flatten().min() {
            _ if self.tower.settings != tower.settings => &[],
            Some(lowest) => self.inputs_below(lowest - UNSEEN),
            None => self.inputs_below(self.tower.height()),
        }
    }

    /// Up to the last bounce before the view has risen this far.
    pub fn inputs_below(&self, height: Fixed) -> &[Input] {
        &self.inputs[..self.bounces.iter().rfind(|it| it.1 < height).map_or(0, |bounce| bounce.0)]
    }
}

pub fn world_after(tower: &Arc<Tower>, inputs: &[Input]) -> World {
    let (mut world, mut events) = (World::new(&Setup::of_tower(tower.clone())), Events::default());
    inputs.iter().for_each(|&input| world.step(input, &mut events));
    world
}

/// A search, which is too slow for a frame.
pub struct RouteJob {
    pub document: Document,
    /// The route before the last change. The search goes on from below the change, so that the
    /// height of a tower doesn't delay it.
    pub earlier: Option<Arc<Route>>,
    /// The search stops once nobody holds this.
    pub ticket: Weak<()>,
}

impl RouteJob {
    fn is_wanted(&self) -> bool {
        self.ticket.strong_count() > 0
    }

    /// Each report replaces the one before.
    pub fn run(&self, mut report: impl FnMut(RouteReport)) {
        let tower: Arc<Tower> = match self.is_wanted().then(|| self.document.to_string().parse()) {
            None => return,
            Some(Ok(tower)) => Arc::new(tower),
            Some(Err(crate::ParseError { message, .. })) => return report(Err(message)),
        };
        let mut report = |inputs, verdict| report(Ok(Route::new(&tower, inputs, verdict)));
        let kept = self.earlier.as_ref().map_or(&[][..], |route| route.unaffected_by(&tower));
        match self.search(&tower, kept, &mut report) {
            Ok(inputs) => report(inputs, RouteVerdict::Finished),
            Err(_) if !self.is_wanted() => {}
            Err(inputs) => {
                report(inputs, RouteVerdict::Stuck);
                // The inputs that were kept may have spent a flap that is now needed.
                if let Some(Ok(inputs)) =
                    (!kept.is_empty()).then(|| self.search(&tower, &[], |_, _| {}))
                {
                    report(inputs, RouteVerdict::Finished);
                }
            }
        }
    }

    /// All the inputs that it gives start with `kept`.
    fn search(
        &self,
        tower: &Arc<Tower>,
        kept: &[Input],
        mut progress: impl FnMut(Vec<Input>, RouteVerdict),
    ) -> Result<Vec<Input>, Vec<Input>> {
        let world = world_after(tower, kept);
        if world.status().won {
            return Ok(kept[..world.ticks() as usize].into());
        }
        let joined = |more: Vec<Input>| [kept, &more].concat();
        let (mut next_report, mut reported) = (REPORT_TICKS, None);
        let found = pilot::climb_on(world, &mut |tried, furthest| {
            if tried >= next_report {
                next_report = tried + REPORT_TICKS;
                let is_further = reported.replace(furthest()) != reported;
                progress(
                    joined(furthest()),
                    if is_further { RouteVerdict::Searching } else { RouteVerdict::Stuck },
                );
            }
            if self.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        found.map(joined).map_err(joined)
    }
}
