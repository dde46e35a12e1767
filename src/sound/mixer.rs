use super::echo::Echo;
use super::effects::effect;
use super::limiter::Limiter;
use super::player::TunePlayer;
use super::voice::{Note, Voices};
use super::{Bus, Cue, Stereo, Tune, add, approach};
use crate::sim::{Event, FIELD};

const MAX_EFFECT_VOICES: usize = 64;
/// The pan of an effect at the playfield's edge, from 0 (centre) to 1 (one speaker only).
const WIDTH: f32 = 0.6;
/// The gain of the tunes, which keeps them quieter than the effects.
const MUSIC_LEVEL: f32 = 0.8;
/// The gain at full volume.
const LOUDEST: f32 = 1.8;
/// The time for the volume to ramp across its whole range. A jump would click.
const VOLUME_SECONDS: f32 = 0.03;

/// Turns cues into samples. Only [`Mixer::new`] allocates.
pub struct Mixer {
    sample_seconds: f32,
    effects: Voices,
    /// One for each of [`Tune::ALL`].
    players: [TunePlayer; Tune::ALL.len()],
    tune: Option<Tune>,
    echo: Echo,
    /// From 0 to 1, for each of [`Bus::ALL`].
    gains: [f32; 3],
    wanted_gains: [f32; 3],
    limiter: Limiter,
}

impl Mixer {
    /// Starts with no tune, at full volume.
    pub fn new(sample_rate: u32) -> Self {
        let sample_seconds = 1.0 / sample_rate.max(1) as f32;
        Self {
            sample_seconds,
            effects: Voices::new(MAX_EFFECT_VOICES, sample_seconds),
            players: Tune::ALL.map(|tune| TunePlayer::new(tune.music(), sample_seconds)),
            tune: None,
            echo: Echo::new(sample_seconds),
            gains: [0.0; _],
            wanted_gains: [1.0; _],
            limiter: Limiter::new(sample_seconds),
        }
    }

    /// Applies a cue, from the next sample on.
    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(event) => self.play(event),
            Cue::Tune(tune) => self.tune = tune,
            // Squaring makes equal steps of the setting sound about equal.
            Cue::Volume(bus, percent) => {
                self.wanted_gains[bus as usize] = (f32::from(percent.min(100)) / 100.0).powi(2);
            }
        }
    }

    fn play(&mut self, event: Event) {
        let across = event.at.x.to_f32() / FIELD.x.to_f32();
        let pan = WIDTH * (2.0 * across - 1.0).clamp(-1.0, 1.0);
        let notes = effect(event.kind);
        if notes.len() <= self.effects.room() {
            notes.for_each(|note| self.effects.play(Note { pan, ..note }));
        }
    }

    /// Fills an interleaved buffer with samples from -1 to 1, each passed through `convert`. Mono
    /// gets the average of left and right. Channels after the second are silent.
    pub fn fill<T>(&mut self, buffer: &mut [T], channels: usize, convert: impl Fn(f32) -> T) {
        for frame in buffer.chunks_mut(channels.max(1)) {
            let [left, right] = self.next_frame();
            let sides = if channels == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = convert(sides.get(channel).copied().unwrap_or(0.0));
            }
        }
    }

    fn next_frame(&mut self) -> Stereo {
        let ramp = self.sample_seconds / VOLUME_SECONDS;
        self.gains = Bus::ALL
            .map(|bus| approach(self.gains[bus as usize], self.wanted_gains[bus as usize], ramp));
        let [master, music, effects] = self.gains;
        let mut dry = self.effects.next_frame().map(|sample| sample * effects);
        for (player, tune) in self.players.iter_mut().zip(Tune::ALL) {
            let frame = player.next_frame(self.tune == Some(tune));
            dry = add(dry, frame.map(|sample| sample * music * MUSIC_LEVEL));
        }
        let mix = add(dry, self.echo.answer(dry));

        // Limit before applying the volume, so that loud peaks are tamed at low volumes too.
        self.limiter.pass(mix.map(|sample| sample * LOUDEST)).map(|sample| sample * master)
    }
}
