use crate::sim::TICKS_PER_SECOND;
use crate::view::Blend;
use std::time::Duration;

const TICK: Duration = Duration::from_micros(1_000_000 / TICKS_PER_SECOND as u64);
/// A longer stall, as while a window is dragged, is skipped, as the player couldn't steer.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

/// Game time in percent of real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeScale(pub u32);

impl TimeScale {
    pub const REAL: Self = Self(100);
}

/// Turns real time into whole ticks, however it is cut into frames.
#[derive(Default)]
pub struct Clock {
    last: Option<Duration>,
    /// Game time since the last tick.
    since_tick: Duration,
}

impl Clock {
    /// The ticks that have come due by `now`.
    pub fn advance(&mut self, now: Duration, time_scale: Option<TimeScale>) -> u32 {
        let elapsed = now.saturating_sub(self.last.replace(now).unwrap_or(now));
        let Some(TimeScale(percent)) = time_scale else {
            // A paused frame shows the latest tick uninterpolated, so play resumes from there.
            self.since_tick = TICK - Duration::from_nanos(1);
            return 0;
        };
        self.since_tick += elapsed.min(LONGEST_FRAME) * percent / TimeScale::REAL.0;
        let ticks = (self.since_tick.as_nanos() / TICK.as_nanos()) as u32;
        self.since_tick -= TICK * ticks;
        ticks
    }

    pub fn blend(&self) -> Blend {
        Blend::new(self.since_tick.as_micros() as u32, TICK.as_micros() as u32)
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
            let ticks: u32 = times.map(|now| clock.advance(now, Some(TimeScale::REAL))).sum();
            assert_eq!(ticks, 3000, "at {rate} frames a second");
        }
    }

    #[test]
    fn a_stall_or_a_clock_put_back_is_not_played() {
        let mut clock = Clock::default();
        let ticks =
            [0, 3600, 1].map(|now| clock.advance(Duration::from_secs(now), Some(TimeScale::REAL)));
        assert_eq!(ticks, [0, 10, 0]);
    }
}
