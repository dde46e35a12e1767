//! When to draw each frame, so that the display shows every one, and shows it once.

use crate::app::Redraw;
use crate::store::FrameRate;
use std::time::Duration;

/// The rate of a display that doesn't tell its own. Input is read about this often while nothing moves.
/// At exactly 60 every sixth frame would fall on a tick, and show nothing of the key that the tick has read.
const USUAL_RATE: f64 = 59.94;
/// A chosen rate this near to the display's, or to a half or a third of that, keeps in step with it.
const TOLERANCE: f64 = 0.02;
/// A frame starts this long after a refresh, so that it is never ready for the one before its own.
const MARGIN: f64 = 0.001;
/// On a fast display the margin is only this share of a period, which leaves time to draw.
const MARGIN_SHARE: f64 = 0.1;
/// How much of the error in each report of a refresh is corrected. Reports jitter, and the display doesn't.
const GAIN: f64 = 1.0 / 16.0;
/// An older report is from a display that is asleep, or from another computer's clock.
const OLDEST_REPORT: Duration = Duration::from_millis(100);

/// Keeps a series of times, one period apart, in step with the display's refreshes. All are in seconds.
pub struct Pacer {
    /// The last refresh before the current frame began.
    refresh: f64,
    period: f64,
    /// How many of the display's refreshes each frame takes. `None` on a timer of the game's own.
    refreshes: Option<f64>,
}

impl Pacer {
    pub fn new() -> Self {
        Self { refresh: 0.0, period: 1.0 / USUAL_RATE, refreshes: None }
    }

    /// `display` is the time between refreshes, if that is known.
    pub fn set_rate(&mut self, rate: FrameRate, display: Option<Duration>) {
        let display = display.map(|period| period.as_secs_f64());
        let chosen = rate.per_second().map(|rate| 1.0 / f64::from(rate));
        let wanted = chosen.or(display).unwrap_or(1.0 / USUAL_RATE);
        let fitting =
            display.filter(|it| ((wanted / it).round() * it / wanted - 1.0).abs() < TOLERANCE);
        self.period = fitting.unwrap_or(wanted);
        self.refreshes = fitting.map(|period| (wanted / period).round());
    }

    /// Starts a frame, and gives the time at which it will be seen.
    pub fn begin_frame(&mut self, now: Duration) -> Duration {
        self.refresh += ((now.as_secs_f64() - self.refresh) / self.period).floor() * self.period;
        seconds(self.refresh + self.period)
    }

    /// Takes in a report that the display refreshed `age` before `now`.
    pub fn synchronise(&mut self, now: Duration, age: Duration) {
        if self.refreshes.is_some() && age < OLDEST_REPORT {
            let periods = (now.as_secs_f64() - age.as_secs_f64() - self.refresh) / self.period;
            self.refresh += (periods - periods.round()) * self.period * GAIN;
        }
    }

    /// When to begin the frame after this one. That may be past.
    pub fn next_start(&self, frame: Redraw) -> Duration {
        let refreshes = match frame {
            Redraw::Drawn => self.refreshes.unwrap_or(1.0),
            Redraw::Unchanged => (1.0 / USUAL_RATE / self.period).round().max(1.0),
        };
        seconds(self.refresh + refreshes * self.period + MARGIN.min(self.period * MARGIN_SHARE))
    }
}

fn seconds(time: f64) -> Duration {
    Duration::from_secs_f64(time.max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    const FRAMES: usize = 20_000;
    /// Time to fall into step, which takes under a second.
    const FIRST_FRAMES: usize = 50;

    /// A simulated display. Its true rate is a thousandth off the one that it tells.
    struct Display {
        rate: f64,
        /// When it first refreshes, in periods.
        phase: f64,
        reports: bool,
    }

    impl Display {
        /// For each frame, the number of the refresh that shows it, and how far the time that it
        /// was drawn for is from that. Reports and drawing jitter by 1 ms either way.
        fn show(&self, rate: FrameRate) -> Vec<(i64, f64)> {
            let (told, period) = (seconds(1.0 / self.rate), 1.001 / self.rate);
            let time_of = |refresh: f64| (refresh + self.phase) * period;
            let (mut pacer, mut random, mut now) = (Pacer::new(), Random::new(7), 1.0);
            pacer.set_rate(rate, Some(told));
            let mut jitter = || f64::from(random.below(2001)) / 1e6 - 0.001;
            let frames = std::iter::repeat_with(|| {
                let drawn_for = pacer.begin_frame(seconds(now)).as_secs_f64();
                now += 0.0015 + jitter();
                let last = (now / period - self.phase).floor();
                if self.reports {
                    pacer.synchronise(seconds(now), seconds(now - time_of(last) + jitter()));
                }
                // A sleep ends late, and never early.
                now = pacer.next_start(Redraw::Drawn).as_secs_f64().max(now) + jitter().abs();
                (last as i64 + 1, drawn_for - time_of(last + 1.0))
            });
            frames.skip(FIRST_FRAMES).take(FRAMES).collect()
        }

        /// How many frames aren't shown `step` refreshes after the one before.
        fn faults(&self, rate: FrameRate, step: i64) -> usize {
            self.show(rate).windows(2).filter(|pair| pair[1].0 - pair[0].0 != step).count()
        }
    }

    #[test]
    fn every_refresh_shows_one_new_frame_drawn_for_its_own_time() {
        for rate in [59.94, 75.0, 144.0, 165.0, 240.0] {
            for phase in (0..10).map(|tenths| f64::from(tenths) / 10.0) {
                let display = Display { rate, phase, reports: true };
                assert_eq!(display.faults(FrameRate::Auto, 1), 0, "{rate} Hz, {phase}");
                let is_on_time = |&(_, error): &(i64, f64)| error.abs() < 0.001;
                assert!(display.show(FrameRate::Auto).iter().all(is_on_time), "{rate} Hz, {phase}");
            }
            let silent = Display { rate, phase: 0.0, reports: false };
            assert!(
                silent.faults(FrameRate::Auto, 1) > FRAMES / 1000,
                "the rate alone isn't enough"
            );
        }
    }

    #[test]
    fn a_chosen_rate_that_divides_the_displays_keeps_in_step() {
        use FrameRate::{Hz30, Hz60, Hz144};
        let cases = [(59.94, Hz60, 1), (143.9, Hz144, 1), (59.94, Hz30, 2), (240.0, Hz60, 4)];
        for (rate, chosen, step) in cases {
            let display = Display { rate, phase: 0.3, reports: true };
            assert_eq!(display.faults(chosen, step), 0, "{chosen:?} at {rate} Hz");
        }
    }

    #[test]
    fn any_other_rate_is_kept_as_it_is_and_a_stall_is_skipped() {
        use {FrameRate::*, Redraw::*};
        let cases = [
            (Auto, None, Drawn, 60),
            (Hz144, None, Drawn, 144),
            (Hz60, Some(144.0), Drawn, 60),
            (Hz240, Some(60.0), Drawn, 240),
            (Auto, Some(240.0), Unchanged, 60),
        ];
        for (rate, display, frame, frames) in cases {
            let mut pacer = Pacer::new();
            pacer.set_rate(rate, display.map(|rate| seconds(1.0 / rate)));
            let starts = std::iter::successors(Some(seconds(100.001)), |&now| {
                pacer.begin_frame(now);
                Some(pacer.next_start(frame))
            });
            assert_eq!(starts.take_while(|&now| now < seconds(101.0)).count(), frames);
        }
    }
}
