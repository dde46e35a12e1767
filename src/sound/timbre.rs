//! The instruments. Times are in seconds.

/// One of the sine waves that are added up to make a note.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    /// Its frequency, in multiples of the note's.
    pub ratio: f32,
    pub level: f32,
    pub half_life: f32,
}

#[derive(Debug)]
pub struct Timbre {
    pub attack: f32,
    /// How long the note takes to fade out once its length has passed.
    pub release: f32,
    pub partials: [Partial; PARTIALS],
    /// The level of added noise, which is band-pass filtered at the note's pitch.
    pub breath: f32,
    pub vibrato_semitones: f32,
    pub vibrato_hertz: f32,
}

pub const PARTIALS: usize = 4;
const FOR_EVER: f32 = f32::INFINITY;

const fn sine(ratio: f32, level: f32, half_life: f32) -> Partial {
    Partial { ratio, level, half_life }
}

const NONE: Partial = sine(1.0, 0.0, FOR_EVER);

const fn timbre(attack: f32, release: f32, partials: [Partial; PARTIALS]) -> Timbre {
    Timbre { attack, release, partials, breath: 0.0, vibrato_semitones: 0.0, vibrato_hertz: 0.0 }
}

impl Timbre {
    const fn wavering(self, vibrato_semitones: f32, vibrato_hertz: f32) -> Self {
        Self { vibrato_semitones, vibrato_hertz, ..self }
    }

    const fn breathy(self, breath: f32) -> Self {
        Self { breath, ..self }
    }
}

/// A real marimba's strongest overtone is two octaves up, hence the partial at 4.
pub const MARIMBA: &Timbre =
    &timbre(0.004, 0.15, [sine(1.0, 1.0, 0.2), sine(2.0, 0.08, 0.1), sine(4.0, 0.22, 0.035), NONE]);

pub const MUSIC_BOX: &Timbre = &timbre(
    0.004,
    0.5,
    [sine(1.0, 0.9, 0.4), sine(2.0, 0.2, 0.2), sine(3.0, 0.07, 0.1), sine(5.4, 0.04, 0.03)],
);

/// The two lowest partials are slightly detuned, so they beat slowly.
pub const BELL: &Timbre = &timbre(
    0.004,
    0.7,
    [sine(1.0, 0.65, 0.6), sine(1.003, 0.2, 0.6), sine(2.0, 0.25, 0.35), sine(4.01, 0.08, 0.12)],
);

pub const GLASS: &Timbre =
    &timbre(0.003, 0.15, [sine(1.0, 0.9, 0.09), sine(2.76, 0.2, 0.04), NONE, NONE]);

pub const HARP: &Timbre = &timbre(
    0.006,
    0.4,
    [sine(1.0, 0.8, 0.35), sine(2.0, 0.35, 0.18), sine(3.0, 0.14, 0.1), sine(4.0, 0.06, 0.06)],
);

/// The overtones keep it audible on laptop speakers, which can't play the fundamental.
pub const BASS: &Timbre =
    &timbre(0.015, 0.25, [sine(1.0, 0.8, 0.9), sine(2.0, 0.4, 0.6), sine(3.0, 0.15, 0.3), NONE]);

pub const FLUTE: &Timbre =
    &timbre(0.05, 0.12, [sine(1.0, 0.55, 1.6), sine(2.0, 0.11, 1.2), sine(3.0, 0.04, 0.8), NONE])
        .wavering(0.08, 5.0)
        .breathy(0.01);

pub const CHOIR: &Timbre = &timbre(
    0.45,
    0.55,
    [sine(1.0, 0.7, 5.0), sine(1.004, 0.25, 5.0), sine(1.997, 0.2, 4.0), sine(3.004, 0.07, 3.0)],
);

pub const BRASS: &Timbre = &timbre(
    0.02,
    0.08,
    [sine(1.0, 0.5, 0.9), sine(2.0, 0.38, 0.7), sine(3.0, 0.24, 0.5), sine(4.0, 0.12, 0.3)],
)
.wavering(0.08, 6.0);

/// Round and short, for pops and thumps.
pub const BUBBLE: &Timbre =
    &timbre(0.004, 0.06, [sine(1.0, 1.0, 0.07), sine(2.0, 0.2, 0.04), NONE, NONE]);

pub const SPRING: &Timbre =
    &timbre(0.005, 0.15, [sine(1.0, 0.8, 0.2), sine(2.0, 0.3, 0.12), sine(3.0, 0.1, 0.08), NONE])
        .wavering(1.5, 21.0);

/// Odd harmonics alone sound hollow.
pub const REED: &Timbre =
    &timbre(0.006, 0.05, [sine(1.0, 0.75, 0.2), sine(3.0, 0.22, 0.15), sine(5.0, 0.08, 0.1), NONE]);

pub const CRUNCH: &Timbre = &timbre(0.003, 0.06, [NONE; PARTIALS]).breathy(1.0);

pub const WIND: &Timbre = &timbre(0.04, 0.25, [NONE; PARTIALS]).breathy(1.0);
