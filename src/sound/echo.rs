//! A light reverb, built as a feedback delay network.

use super::Stereo;

/// The lengths have no common period, so the echoes blur instead of ringing.
const DELAY_SECONDS: [f32; 4] = [0.0437, 0.0593, 0.0719, 0.0971];
/// The time for an echo to fall by half.
const HALF_LIFE_SECONDS: f32 = 0.13;
/// The cutoff of the low-pass filter on each echo.
const DULL_HERTZ: f32 = 3000.0;
const LEVEL: f32 = 0.16;
/// Fainter echoes are dropped, before they become denormal numbers, which are slow.
const FAINTEST: f32 = 1e-7;

struct Delay {
    samples: Vec<f32>,
    position: usize,
    feedback: f32,
    dulled: f32,
}

/// Four delay lines, each of which feeds back into all four.
pub struct Echo {
    delays: [Delay; 4],
    dulling: f32,
}

impl Echo {
    pub fn new(sample_seconds: f32) -> Self {
        let delays = DELAY_SECONDS.map(|seconds| Delay {
            samples: vec![0.0; (seconds / sample_seconds) as usize + 1],
            position: 0,
            feedback: (-seconds / HALF_LIFE_SECONDS).exp2(),
            dulled: 0.0,
        });
        Self { delays, dulling: 1.0 - (-std::f32::consts::TAU * DULL_HERTZ * sample_seconds).exp() }
    }

    /// Takes one dry stereo sample, and returns the reverb of the earlier ones.
    pub fn answer(&mut self, [left, right]: Stereo) -> Stereo {
        let [a, b, c, d] = self.delays.each_ref().map(|delay| delay.samples[delay.position]);
        // A Hadamard matrix. Halved, as it is below, it preserves energy.
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for ((delay, mixed), input) in
            self.delays.iter_mut().zip(mixed).zip([left, right, right, left])
        {
            delay.dulled += self.dulling * (input + mixed / 2.0 * delay.feedback - delay.dulled);
            if delay.dulled.abs() < FAINTEST {
                delay.dulled = 0.0;
            }
            delay.samples[delay.position] = delay.dulled;
            delay.position += 1;
            if delay.position == delay.samples.len() {
                delay.position = 0;
            }
        }
        [(a - c) * LEVEL, (b - d) * LEVEL]
    }
}
