use crate::sim::Events;
use crate::sound::{Bus, Cue};
use crate::store::Settings;

/// More than one frame makes. If nothing takes the cues, later ones are dropped.
const MAX_CUES: usize = 256;

/// The sounds that wait for the host to play them.
pub struct Cues(pub Vec<Cue>);

impl Cues {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_CUES))
    }

    pub fn add(&mut self, cue: Cue) {
        if self.0.len() < MAX_CUES {
            self.0.push(cue);
        }
    }

    pub fn play(&mut self, events: &Events) {
        events.iter().for_each(|event| self.add(Cue::Effect(event)));
    }

    pub fn set_volumes(&mut self, &Settings { volume, music, effects, muted, .. }: &Settings) {
        self.add(Cue::Volume(Bus::Master, if muted { 0 } else { volume.percent() }));
        self.add(Cue::Volume(Bus::Music, music.percent()));
        self.add(Cue::Volume(Bus::Effects, effects.percent()));
    }
}
