//! Loops one tune, arranged for melody, harp, bass and choir.

use super::timbre::{BASS, CHOIR, HARP};
use super::tunes::SheetMusic;
use super::voice::{Note, Voices, white_key};
use super::{Stereo, approach};

const MAX_VOICES: usize = 32;
const FADE_SECONDS: f32 = 0.7;
const LEAD_LEVEL: f32 = 0.14;
const HARP_LEVEL: f32 = 0.06;
const BASS_LEVEL: f32 = 0.075;
/// The gain of notes that are off the beat.
const OFFBEAT: f32 = 0.8;
/// For each choir voice, its scale steps above the chord's root, and its pan.
const CHOIR_PARTS: [(u8, f32); 3] = [(7, -0.6), (9, 0.6), (11, 0.0)];

pub struct TunePlayer {
    /// Sorted by start time.
    notes: Vec<Note>,
    next_note: usize,
    /// In samples, as is `length`.
    position: u32,
    length: u32,
    sample_seconds: f32,
    voices: Voices,
    fade: f32,
}

impl TunePlayer {
    pub fn new(music: &SheetMusic, sample_seconds: f32) -> Self {
        let (notes, seconds) = arrange(music);
        let (length, voices) =
            ((seconds / sample_seconds) as u32, Voices::new(MAX_VOICES, sample_seconds));
        // Start one fade before the loop's end, so that the first note comes at full volume.
        let (next_note, position) = (notes.len(), length - (FADE_SECONDS / sample_seconds) as u32);
        Self { notes, next_note, position, length, sample_seconds, voices, fade: 0.0 }
    }

    /// The next sample. The tune fades in while `wanted`, and otherwise fades out and then pauses.
    pub fn next_frame(&mut self, wanted: bool) -> Stereo {
        self.fade = approach(self.fade, f32::from(wanted), self.sample_seconds / FADE_SECONDS);
        if self.fade == 0.0 {
            return [0.0; 2];
        }
        let now = self.position as f32 * self.sample_seconds;
        while let Some(&note) = self.notes.get(self.next_note).filter(|note| note.start <= now) {
            self.voices.play(Note { start: 0.0, ..note });
            self.next_note += 1;
        }
        self.position += 1;
        if self.position >= self.length {
            (self.position, self.next_note) = (0, 0);
        }
        self.voices.next_frame().map(|sample| sample * self.fade)
    }
}

/// Every note of a tune, and the seconds after which it repeats.
fn arrange(music: &SheetMusic) -> (Vec<Note>, f32) {
    let (mut notes, mut bar_start, bar_length) = (Vec::new(), 0, music.harp.len());
    let seconds = |quavers: usize| quavers as f32 * music.quaver;
    for lead in music.leads {
        for bar in music.bars {
            let words: Vec<_> = bar.split_whitespace().collect();
            let (root, melody) = (words[0], &words[1..]);
            let mut play = |timbre, quaver: usize, quavers, pitch, level: f32, pan| {
                let (start, length) = (seconds(bar_start + quaver), seconds(quavers));
                let level = if quaver.is_multiple_of(2) { level } else { level * OFFBEAT };
                notes.push(Note { timbre, start, length, pitch, slide: 0.0, level, pan });
            };
            play(BASS, 0, bar_length - 1, white_key(root, 0), BASS_LEVEL, 0.0);
            for (steps, pan) in CHOIR_PARTS {
                play(CHOIR, 0, bar_length - 1, white_key(root, steps), music.choir_level, pan);
            }
            for (quaver, (&word, &harp)) in melody.iter().zip(music.harp).enumerate() {
                if let Some(steps) = harp {
                    play(HARP, quaver, 1, white_key(root, steps), HARP_LEVEL, -0.35);
                }
                if word != "-" && word != "." {
                    let held = melody[quaver + 1..].iter().take_while(|&&word| word == "-").count();
                    play(lead, quaver, 1 + held, white_key(word, 0), LEAD_LEVEL, 0.15);
                }
            }
            bar_start += bar_length;
        }
    }
    (notes, seconds(bar_start))
}
