//! Turns loud passages down just before they would clip.

use super::{Stereo, approach};

/// No sample's magnitude goes over this.
pub const CEILING: f32 = 0.9;
/// The sound is delayed by this many samples, over which the gain falls. A sudden fall would click.
const LOOKAHEAD: usize = 64;
const RECOVERY_SECONDS: f32 = 1.0;

pub struct Limiter {
    /// The latest samples, each with the gain that was needed when it came.
    delayed: [(Stereo, f32); LOOKAHEAD],
    position: usize,
    needed: f32,
    /// The sum of the gains in `delayed`. It is an `f64`, so that rounding errors don't build up.
    sum: f64,
    /// How much the gain may rise at each sample.
    recovery: f32,
}

impl Limiter {
    pub fn new(sample_seconds: f32) -> Self {
        let (delayed, recovery) = ([([0.0; 2], 1.0); LOOKAHEAD], sample_seconds / RECOVERY_SECONDS);
        Self { delayed, position: 0, needed: 1.0, sum: LOOKAHEAD as f64, recovery }
    }

    pub fn pass(&mut self, frame: Stereo) -> Stereo {
        // The gain goes on recovering while this frame waits, so allow for that.
        let allowed =
            CEILING / frame[0].abs().max(frame[1].abs()) - self.recovery * LOOKAHEAD as f32;
        self.needed = approach(self.needed, 1.0, self.recovery).min(allowed.max(0.0));
        let gain = (self.sum / LOOKAHEAD as f64) as f32;
        let (oldest, its_gain) =
            std::mem::replace(&mut self.delayed[self.position], (frame, self.needed));
        self.sum += f64::from(self.needed) - f64::from(its_gain);
        self.position = (self.position + 1) % LOOKAHEAD;
        oldest.map(|sample| sample * gain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sudden_loud_tone_stays_under_the_ceiling_and_keeps_its_shape() {
        let mut limiter = Limiter::new(1.0 / 48_000.0);
        let tone = (0..2000).map(|index| limiter.pass([3.0 * (index as f32 / 20.0).sin(); 2])[0]);
        let samples: Vec<_> = tone.collect();
        assert!(samples.iter().all(|sample| sample.abs() <= CEILING));
        assert!(samples.iter().any(|&sample| sample > 0.99 * CEILING));
        let is_flat =
            |run: &[f32]| run[0] != 0.0 && run.iter().all(|it| (it - run[0]).abs() < 1e-4);
        assert!(!samples.windows(4).any(is_flat));
    }
}
