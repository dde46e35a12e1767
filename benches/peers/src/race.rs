//! Checking the contenders' pictures, and timing them.

use crate::contender::{Contender, Modes};
use crate::workload::{LAYOUTS, Layout, Workload};
use std::time::{Duration, Instant};

const ROUNDS: usize = 30;
/// After this many rounds, a peer's mode goes on only if it is within twice the fastest peer's time.
const HEATS: usize = 2;
/// How far a channel may be from ours. Renderers round and anti-alias a little differently.
const TOLERANCE: u8 = 12;
/// How far the channels may be from ours on average.
const MEAN_TOLERANCE: f64 = 1.5;

/// One renderer in one mode.
pub struct Entry {
    pub name: &'static str,
    pub mode: String,
    contender: Box<dyn Contender>,
    /// The shortest time for each layout: other programs can only ever add to it.
    best: [Duration; LAYOUTS],
}

impl Entry {
    pub fn each(name: &'static str, modes: Modes) -> impl Iterator<Item = Self> {
        let best = [Duration::MAX; LAYOUTS];
        modes.into_iter().map(move |(mode, contender)| Self { name, mode, contender, best })
    }

    pub fn microseconds(&self) -> f64 {
        self.best.iter().map(Duration::as_secs_f64).sum::<f64>() * 1e6 / LAYOUTS as f64
    }

    fn picture(&mut self, layout: &Layout) -> &[u32] {
        self.contender.draw(&Layout { has_sky: true, ..Layout::default() });
        self.contender.draw(layout);
        self.contender.pixels()
    }

    fn time(&mut self, layouts: &[Layout]) {
        // Untimed, to bring its buffer back into the caches after the others' turns.
        self.contender.draw(&layouts[LAYOUTS - 1]);
        for (layout, best) in layouts.iter().zip(&mut self.best) {
            let start = Instant::now();
            self.contender.draw(layout);
            *best = start.elapsed().min(*best);
        }
    }
}

/// Fails unless every peer draws what we do, in every layout.
pub fn check(workload: &Workload, ours: &mut Entry, peers: &mut [Entry]) -> Result<(), String> {
    for (index, layout) in workload.layouts.iter().enumerate() {
        let expected = ours.picture(layout);
        for peer in peers.iter_mut() {
            let (worst, mean) = difference(expected, peer.picture(layout));
            if worst > TOLERANCE || mean > MEAN_TOLERANCE {
                return Err(format!(
                    "{}, layout {index}: {} ({}) differs from stairs by up to {worst}, and {mean:.2} on average",
                    workload.name, peer.name, peer.mode
                ));
            }
        }
    }
    Ok(())
}

/// The largest and the mean difference between two pictures' channels.
fn difference(ours: &[u32], theirs: &[u32]) -> (u8, f64) {
    let (mut worst, mut total) = (0, 0);
    for (ours, theirs) in ours.iter().zip(theirs) {
        for shift in [0, 8, 16] {
            let difference = ((ours >> shift) as u8).abs_diff((theirs >> shift) as u8);
            worst = worst.max(difference);
            total += u64::from(difference);
        }
    }
    (worst, total as f64 / (3 * ours.len()) as f64)
}

/// Gives every entry a turn in each round, so that a busy spell falls on all alike.
pub fn run(workload: &Workload, ours: &mut [Entry], peers: &mut [Entry]) {
    for round in 0..ROUNDS {
        let fastest = peers.iter().map(Entry::microseconds).fold(f64::INFINITY, f64::min);
        let running =
            peers.iter_mut().filter(|peer| round < HEATS || peer.microseconds() < 2.0 * fastest);
        for entry in ours.iter_mut().chain(running) {
            entry.time(&workload.layouts);
        }
    }
}
