//! A little reverberation, so that the notes have air round them.

use super::Stereo;

/// No two share a rhythm, so the echoes blur.
const DELAY_SECONDS: [f32; 4] = [0.0437, 0.0593, 0.0719, 0.0971];
/// The time for an echo to fall by half.
const HALF_LIFE_SECONDS: f32 = 0.13;
/// Echoes are dulled above about this frequency.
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

/// Four delays, each of which feeds them all.
pub struct Echo {
    delays: [Delay; 4],
    dulling: f32,
}

impl Echo {
    pub fn new(step: f32) -> Self {
        let delays = DELAY_SECONDS.map(|seconds| Delay {
            samples: vec![0.0; (seconds / step) as usize + 1],
            position: 0,
            feedback: (-seconds / HALF_LIFE_SECONDS).exp2(),
            dulled: 0.0,
        });
        Self { delays, dulling: 1.0 - (-std::f32::consts::TAU * DULL_HERTZ * step).exp() }
    }

    /// Takes in one frame, and returns the echo of those before it.
    pub fn answer(&mut self, [left, right]: Stereo) -> Stereo {
        let [a, b, c, d] = self.delays.each_ref().map(|delay| delay.samples[delay.position]);
        // Halved, this Hadamard matrix neither adds energy nor takes any away.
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
