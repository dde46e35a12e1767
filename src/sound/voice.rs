//! The synthesiser: turns notes into samples.

use super::Stereo;
use super::timbre::{PARTIALS, Timbre};
use crate::math::Random;
use std::f32::consts::{FRAC_PI_4, PI};

/// Notes are synthesised this many samples at a time, so that the loops vectorise. Within a block
/// a note's pitch is steady and its level is a straight line. A block is 0.7 ms at 48 kHz.
pub const BLOCK: usize = 32;

/// Semitones, as MIDI numbers them: 69 is the A of 440 Hz.
pub type Pitch = f32;

/// The pitch of a name such as `C4`, raised by `steps` white keys.
pub const fn white_key(name: &str, steps: u8) -> Pitch {
    let &[letter @ b'A'..=b'G', octave @ b'0'..=b'9'] = name.as_bytes() else {
        panic!("a note is a letter and an octave");
    };
    let key = 7 * (octave - b'0' + 1) + (letter - b'A' + 5) % 7 + steps;
    (12 * (key / 7) + [0, 2, 4, 5, 7, 9, 11][(key % 7) as usize]) as Pitch
}

/// One note to play. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub timbre: &'static Timbre,
    pub start: f32,
    pub length: f32,
    pub pitch: Pitch,
    /// Semitones that the pitch slides by over the note's length.
    pub slide: f32,
    pub level: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

/// The notes that are sounding. There is room for a fixed number, so playing never allocates.
pub struct Voices {
    voices: Vec<Voice>,
    sample_seconds: f32,
    noise: Random,
    /// The left and right samples of the current block.
    block: [[f32; BLOCK]; 2],
    /// How many of those have been used.
    used: usize,
}

impl Voices {
    pub fn new(most: usize, sample_seconds: f32) -> Self {
        let (voices, block) = (Vec::with_capacity(most), [[0.0; BLOCK]; 2]);
        Self { voices, sample_seconds, noise: Random::new(1), block, used: BLOCK }
    }

    pub fn room(&self) -> usize {
        self.voices.capacity() - self.voices.len()
    }

    /// Drops the note if there is no room, since cutting another short would click.
    pub fn play(&mut self, note: Note) {
        if self.room() > 0 {
            self.voices.push(Voice::new(note, self.sample_seconds));
        }
    }

    pub fn next_frame(&mut self) -> Stereo {
        if self.used == BLOCK {
            (self.block, self.used) = ([[0.0; BLOCK]; 2], 0);
            self.voices.retain_mut(|voice| {
                let Some(samples) = voice.next_block(self.sample_seconds, &mut self.noise) else {
                    return false;
                };
                for (sums, gain) in self.block.iter_mut().zip(voice.sides) {
                    sums.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += gain * sample);
                }
                true
            });
        }
        self.used += 1;
        [self.block[0][self.used - 1], self.block[1][self.used - 1]]
    }
}

struct Voice {
    note: Note,
    /// Blocks since the note began. Negative until its start time.
    age: i32,
    /// In cycles per sample, before vibrato.
    frequency: f32,
    /// What a slide multiplies the frequency by at each block.
    slide: f32,
    phases: [f32; PARTIALS],
    /// Zero for a muted partial, which then stays silent.
    ratios: [f32; PARTIALS],
    levels: [f32; PARTIALS],
    /// What each level is multiplied by at each block.
    decays: [f32; PARTIALS],
    filter: BandPass,
    sides: Stereo,
}

impl Voice {
    /// In cycles per sample. Higher partials are muted, as they would alias above 0.5.
    const HIGHEST: f32 = 0.45;
    /// The fraction by which a semitone raises a frequency: 2^(1/12) − 1.
    const SEMITONE: f32 = 0.0595;

    fn new(note: Note, sample_seconds: f32) -> Self {
        let octaves = |semitones: f32| (semitones / 12.0).exp2();
        let frequency = 440.0 * octaves(note.pitch - 69.0) * sample_seconds;
        let top = frequency * octaves(note.slide.max(0.0));
        let partials = note.timbre.partials;
        let block_seconds = sample_seconds * BLOCK as f32;
        let angle = (note.pan + 1.0) * FRAC_PI_4;
        Self {
            note,
            age: -(note.start / block_seconds) as i32,
            frequency,
            slide: octaves(note.slide * block_seconds / note.length),
            phases: [0.0; PARTIALS],
            ratios: partials.map(|p| if p.ratio * top < Self::HIGHEST { p.ratio } else { 0.0 }),
            levels: partials.map(|partial| partial.level),
            decays: partials.map(|partial| (-block_seconds / partial.half_life).exp2()),
            filter: BandPass::default(),
            sides: [angle.cos(), angle.sin()].map(|side| side * note.level),
        }
    }

    /// None once the note has died away.
    fn next_block(&mut self, sample_seconds: f32, noise: &mut Random) -> Option<[f32; BLOCK]> {
        let Note { timbre, length, .. } = self.note;
        let [time, end] =
            [self.age, self.age + 1].map(|age| age as f32 * BLOCK as f32 * sample_seconds);
        let mut samples = [0.0; BLOCK];
        self.age += 1;
        if time < 0.0 {
            return Some(samples);
        } else if time < length {
            self.frequency *= self.slide;
        } else if time >= length + timbre.release {
            return None;
        }
        let vibrato = timbre.vibrato_semitones * sine(time * timbre.vibrato_hertz);
        let frequency = self.frequency * (1.0 + Self::SEMITONE * vibrato);
        let [from, to] = [time, end]
            .map(|time| ease(time / timbre.attack) * ease(1.0 - (time - length) / timbre.release));

        for index in (0..PARTIALS).filter(|&index| timbre.partials[index].level > 0.0) {
            let (phase, level) = (self.phases[index], self.levels[index]);
            let (frequency, next_level) =
                (frequency * self.ratios[index], level * self.decays[index]);
            for (sample, number) in samples.iter_mut().zip(SAMPLE_NUMBERS) {
                let level = ramp(from * level, to * next_level, number);
                *sample += level * sine(phase + frequency * number);
            }
            self.phases[index] = wrapped(phase + frequency * BLOCK as f32);
            self.levels[index] = next_level;
        }
        if timbre.breath > 0.0 {
            for (sample, number) in samples.iter_mut().zip(SAMPLE_NUMBERS) {
                let white = noise.next_u64() as i32 as f32 / i32::MAX as f32;
                *sample +=
                    ramp(from, to, number) * timbre.breath * self.filter.pass(white, frequency);
            }
        }
        Some(samples)
    }
}

/// 0, 1, 2 and so on. Reading these vectorises better than converting a counter.
const SAMPLE_NUMBERS: [f32; BLOCK] = {
    let (mut numbers, mut index) = ([0.0; BLOCK], 0);
    while index < BLOCK {
        (numbers[index], index) = (index as f32, index + 1);
    }
    numbers
};

/// The value at one sample of a block, on a straight line from the block's start to its end.
fn ramp(from: f32, to: f32, sample: f32) -> f32 {
    from + (to - from) / BLOCK as f32 * sample
}

/// A state-variable filter, scaled so that noise through it is equally loud at any pitch and sample
/// rate.
#[derive(Default)]
struct BandPass {
    low: f32,
    band: f32,
    smooth: f32,
    smoother: f32,
}

impl BandPass {
    const DAMPING: f32 = 0.6;
    const GAIN: f32 = 1.3;
    /// The filter is unstable not far above this.
    const MAX_TUNING: f32 = 0.9;

    fn pass(&mut self, white: f32, frequency: f32) -> f32 {
        let tuning = (2.0 * PI * frequency).min(Self::MAX_TUNING);
        self.low += tuning * self.band;
        self.band += tuning * (white - self.low - Self::DAMPING * self.band);
        // Two more low-pass stages remove the hiss.
        self.smooth += tuning * (self.band - self.smooth);
        self.smoother += tuning * (self.smooth - self.smoother);
        self.smoother * Self::GAIN / tuning.sqrt()
    }
}

/// A number minus the nearest integer. Unlike `round`, it needs no call to the C library.
fn wrapped(turns: f32) -> f32 {
    /// Floats this large have no fractional part.
    const ROUNDER: f32 = 12_582_912.0;
    turns - (turns + ROUNDER - ROUNDER)
}

/// `sin(2π × turns)`. It is within 0.0002, and far quicker than `f32::sin`.
fn sine(turns: f32) -> f32 {
    let turn = wrapped(turns);
    let x = (0.25 - (0.25 - turn.abs()).abs()).copysign(turn);
    x * (6.281_28 + x * x * (-41.095_26 + x * x * 73.585_45))
}

/// Smoothstep from 0 to 1. A linear ramp's corners would click.
fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_follows_the_real_one() {
        for turn in (-1000..3000).map(|step| step as f32 / 1000.0) {
            assert!((sine(turn) - (2.0 * PI * turn).sin()).abs() < 0.0002, "at {turn}");
        }
    }

    #[test]
    fn notes_have_their_midi_numbers() {
        assert_eq!(
            ["C4", "A4", "B4", "C5"].map(|name| white_key(name, 0)),
            [60.0, 69.0, 71.0, 72.0]
        );
        assert_eq!(white_key("A2", 9), white_key("C4", 0));
    }
}
