//! The synthesiser: turns notes into samples.

use super::timbre::{PARTIALS, Timbre};
use super::{Stereo, add};
use crate::math::Random;
use std::f32::consts::{FRAC_PI_4, PI};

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
    /// Seconds from one sample to the next.
    step: f32,
    noise: Random,
}

impl Voices {
    pub fn new(most: usize, step: f32) -> Self {
        Self { voices: Vec::with_capacity(most), step, noise: Random::new(1) }
    }

    pub fn room(&self) -> usize {
        self.voices.capacity() - self.voices.len()
    }

    /// Drops the note if there is no room, since cutting another short would click.
    pub fn play(&mut self, note: Note) {
        if self.room() > 0 {
            self.voices.push(Voice::new(note, self.step));
        }
    }

    pub fn next_frame(&mut self) -> Stereo {
        let mut frame = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let Some(sample) = voice.next_sample(self.step, &mut self.noise) else { return false };
            frame = add(frame, voice.sides.map(|side| side * sample));
            true
        });
        frame
    }
}

struct Voice {
    note: Note,
    /// Samples since the note began. Negative until its start time.
    age: i32,
    /// Cycles a sample, before vibrato.
    frequency: f32,
    /// What a slide multiplies the frequency by at each sample.
    slide: f32,
    phases: [f32; PARTIALS],
    /// Zero for a muted partial, which then stays silent.
    ratios: [f32; PARTIALS],
    levels: [f32; PARTIALS],
    decays: [f32; PARTIALS],
    filter: BandPass,
    sides: Stereo,
}

impl Voice {
    /// In cycles a sample. Higher partials are muted, as they would alias above 0.5.
    const HIGHEST: f32 = 0.45;
    /// The fraction by which a semitone raises a frequency: 2^(1/12) − 1.
    const SEMITONE: f32 = 0.0595;

    fn new(note: Note, step: f32) -> Self {
        let octaves = |semitones: f32| (semitones / 12.0).exp2();
        let frequency = 440.0 * octaves(note.pitch - 69.0) * step;
        let top = frequency * octaves(note.slide.max(0.0));
        let partials = note.timbre.partials;
        let angle = (note.pan + 1.0) * FRAC_PI_4;
        Self {
            note,
            age: -(note.start / step) as i32,
            frequency,
            slide: octaves(note.slide * step / note.length),
            phases: [0.0; PARTIALS],
            ratios: partials.map(|p| if p.ratio * top < Self::HIGHEST { p.ratio } else { 0.0 }),
            levels: partials.map(|partial| partial.level),
            decays: partials.map(|partial| (-step / partial.half_life).exp2()),
            filter: BandPass::default(),
            sides: [angle.cos(), angle.sin()].map(|side| side * note.level),
        }
    }

    /// None once the note has died away.
    fn next_sample(&mut self, step: f32, noise: &mut Random) -> Option<f32> {
        let (Note { timbre, length, .. }, time) = (self.note, self.age as f32 * step);
        self.age += 1;
        if time < 0.0 {
            return Some(0.0);
        } else if time < length {
            self.frequency *= self.slide;
        } else if time >= length + timbre.release {
            return None;
        }
        let mut frequency = self.frequency;
        if timbre.vibrato_semitones > 0.0 {
            let vibrato = timbre.vibrato_semitones * sine(fraction(time * timbre.vibrato_hertz));
            frequency *= 1.0 + Self::SEMITONE * vibrato;
        }

        // This loop has no branch, cast or running sum, so all the partials go in one vector.
        let mut waves = [0.0; PARTIALS];
        for (index, wave) in waves.iter_mut().enumerate() {
            *wave = self.levels[index] * sine(self.phases[index]);
            let phase = self.phases[index] + frequency * self.ratios[index];
            self.phases[index] = phase - if phase >= 1.0 { 1.0 } else { 0.0 };
            self.levels[index] *= self.decays[index];
        }
        let mut sample: f32 = waves.iter().sum();
        if timbre.breath > 0.0 {
            let white = noise.next_u64() as i32 as f32 / i32::MAX as f32;
            sample += timbre.breath * self.filter.pass(white, frequency);
        }
        if time < timbre.attack {
            sample *= ease(time / timbre.attack);
        }
        if time > length {
            sample *= ease(1.0 - (time - length) / timbre.release);
        }
        Some(sample)
    }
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

/// The fractional part of a non-negative number. Unlike `fract`, it needs no call to the C library.
fn fraction(number: f32) -> f32 {
    number - number as i32 as f32
}

/// `sin(2π × turn)` for `turn` from 0 to 1. It is within 0.0002, and far quicker than `f32::sin`.
fn sine(turn: f32) -> f32 {
    let half = 0.5 - turn;
    let x = (0.25 - (0.25 - half.abs()).abs()).copysign(half);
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
        for turn in (0..1000).map(|step| step as f32 / 1000.0) {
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
