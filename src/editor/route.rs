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
/// A long search reports how far it has got each time that it has tried this many ticks.
const REPORT_TICKS: u64 = 60_000;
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
pub enum Verdict {
    Searching,
    Stuck,
    Finished,
}

/// The pilot's way to the goal, or as far as it has got.
pub struct Route {
    pub tower: Arc<Tower>,
    pub inputs: Vec<Input>,
    pub track: Track,
    pub verdict: Verdict,
    /// The tick of each bounce, and how far the view had risen then.
    bounces: Vec<(usize, Fixed)>,
}

/// A route, or why the document can't be played.
pub type RouteReport = Result<Arc<Route>, String>;

impl Route {
    fn new(tower: &Arc<Tower>, inputs: Vec<Input>, verdict: Verdict) -> Arc<Self> {
        let (mut world, mut events) = (start(tower), Events::default());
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

    /// The ticks to suggest for silver and for gold.
    pub fn medal_times(&self) -> Option<[u32; 2]> {
        let time = |percent: usize| {
            ((self.inputs.len() * percent / 100) as u32).next_multiple_of(TICKS_PER_SECOND / 2)
        };
        let (silver, gold) = (time(150), time(110));
        (self.verdict == Verdict::Finished).then_some([silver.max(gold + TICKS_PER_SECOND), gold])
    }

    /// Its first inputs, which are played before anything in which `tower` differs comes near.
    fn unaffected_by(&self, tower: &Tower) -> &[Input] {
        let (old, new) = (self.tower.map.tiles(), tower.map.tiles());
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let changed = [old, new].map(|tiles| tiles.get(same).map(|it| CELL.y - it.place.y));
        let lowest = changed.into_iter().flatten().min();
        let lowest = lowest.filter(|_| self.tower.settings == tower.settings);
        let is_clear = |it: &&(_, Fixed)| lowest.is_some_and(|lowest| it.1 + UNSEEN < lowest);
        &self.inputs[..self.bounces.iter().rfind(is_clear).map_or(0, |bounce| bounce.0)]
    }
}

fn start(tower: &Arc<Tower>) -> World {
    World::new(&Setup::of_tower(tower.clone()))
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
        let earlier = self.earlier.as_deref();
        if let Some(same) =
            earlier.filter(|it| it.tower == tower && it.verdict != Verdict::Searching)
        {
            return report(same.inputs.clone(), same.verdict);
        }
        let kept = earlier.map_or(&[][..], |route| route.unaffected_by(&tower));
        match self.search(&tower, kept, |inputs| report(inputs, Verdict::Searching)) {
            Ok(inputs) => report(inputs, Verdict::Finished),
            Err(_) if !self.is_wanted() => {}
            Err(inputs) => {
                report(inputs, Verdict::Stuck);
                // The inputs that were kept may have spent a flap that is now needed.
                if let Some(Ok(inputs)) = (!kept.is_empty()).then(|| self.search(&tower, &[], drop))
                {
                    report(inputs, Verdict::Finished);
                }
            }
        }
    }

    /// All the inputs that it gives start with `kept`.
    fn search(
        &self,
        tower: &Arc<Tower>,
        kept: &[Input],
        mut progress: impl FnMut(Vec<Input>),
    ) -> Result<Vec<Input>, Vec<Input>> {
        let (mut world, mut events) = (start(tower), Events::default());
        kept.iter().for_each(|&input| world.step(input, &mut events));
        if world.status().won {
            return Ok(kept[..world.ticks() as usize].into());
        }
        let (joined, mut next_report) = (|more: Vec<Input>| [kept, &more].concat(), REPORT_TICKS);
        let found = pilot::climb_on(world, &mut |tried, furthest| {
            if tried >= next_report {
                next_report = tried + REPORT_TICKS;
                progress(joined(furthest()));
            }
            if self.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        found.map(joined).map_err(joined)
    }
}
