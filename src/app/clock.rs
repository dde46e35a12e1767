use crate::sim::TICKS_PER_SECOND;
use crate::view::Blend;
use std::time::Duration;

const TICK: Duration = Duration::from_micros(1_000_000 / TICKS_PER_SECOND as u64);
/// A longer stall, as while a window is dragged, isn't made up for: the player couldn't steer.
const LONGEST_STEP: Duration = Duration::from_millis(200);

/// Game time in percent of real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(pub u32);

impl Pace {
    pub const REAL: Self = Self(100);
}

/// Turns real time into whole ticks, however it is cut into frames.
#[derive(Default)]
pub struct Clock {
    last: Option<Duration>,
    /// Game time since the last tick.
    owed: Duration,
}

impl Clock {
    /// The ticks that have come due by `now`.
    pub fn advance(&mut self, now: Duration, pace: Option<Pace>) -> u32 {
        let step = now.saturating_sub(self.last.replace(now).unwrap_or(now));
        let Some(Pace(percent)) = pace else {
            // A still frame shows the latest tick whole, so play goes on from there.
            self.owed = TICK;
            return 0;
        };
        self.owed += step.min(LONGEST_STEP) * percent / Pace::REAL.0;
        let ticks = (self.owed.as_nanos() / TICK.as_nanos()) as u32;
        self.owed -= TICK * ticks;
        ticks
    }

    pub fn blend(&self) -> Blend {
        Blend::new(self.owed.as_micros() as u32, TICK.as_micros() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3000_ticks_at_any_frame_rate() {
        for rate in [7, 30, 60, 144, 1000] {
            let mut clock = Clock::default();
            let times = (0..=60 * rate).map(|frame| Duration::from_secs(frame.into()) / rate);
            let ticks: u32 = times.map(|now| clock.advance(now, Some(Pace::REAL))).sum();
            assert_eq!(ticks, 3000, "at {rate} frames a second");
        }
    }

    #[test]
    fn a_stall_or_a_step_back_is_not_played() {
        let mut clock = Clock::default();
        let ticks =
            [0, 3600, 1].map(|now| clock.advance(Duration::from_secs(now), Some(Pace::REAL)));
        assert_eq!(ticks, [0, 10, 0]);
    }
}
