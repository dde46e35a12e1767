//! The music.

use super::timbre::*;
use crate::sim::{Scene, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Morning,
    Storm,
    Night,
    Dawn,
    Heaven,
}

impl Tune {
    pub const ALL: [Self; 5] = [Self::Morning, Self::Storm, Self::Night, Self::Dawn, Self::Heaven];

    /// The tune for a world's current sky. A gate uses that of the sky above it, and after Heaven
    /// the tunes repeat in order.
    pub fn of(status: &Status) -> Self {
        const SKIES: [Tune; 4] = [Tune::Morning, Tune::Storm, Tune::Night, Tune::Dawn];
        match status.scene {
            Scene::Heaven => Self::Heaven,
            _ => SKIES[status.skies.floor().max(0) as usize % SKIES.len()],
        }
    }

    pub(super) fn music(self) -> &'static SheetMusic {
        [&MORNING, &STORM, &NIGHT, &DAWN, &HEAVEN][self as usize]
    }
}

pub struct SheetMusic {
    /// Seconds from one quaver to the next.
    pub quaver: f32,
    /// One string a bar: the chord's root, then one word for each quaver (eighth note) of the
    /// melody. A word is a note, `-` to hold the last one, or `.` to rest.
    pub bars: &'static [&'static str],
    /// The melody's instruments. The first plays all the bars, and then the second does.
    pub leads: [&'static Timbre; 2],
    /// The harp's note at each quaver of a bar, in white keys above the root.
    pub harp: &'static [Option<u8>],
    pub choir_level: f32,
}

const REST: Option<u8> = None;
const FIFTH: Option<u8> = Some(4);
const OCTAVE: Option<u8> = Some(7);
const TENTH: Option<u8> = Some(9);
const TWELFTH: Option<u8> = Some(11);
const TWO_OCTAVES: Option<u8> = Some(14);

/// C major, at a walking pace.
const MORNING: SheetMusic = SheetMusic {
    quaver: 0.28,
    leads: [MARIMBA, FLUTE],
    harp: &[REST, FIFTH, TENTH, OCTAVE, REST, OCTAVE, TENTH, FIFTH],
    choir_level: 0.012,
    bars: &[
        "C3  E5 -  G5 E5 D5 -  C5 - ",
        "G2  D5 -  -  G4 B4 -  D5 - ",
        "A2  C5 -  E5 C5 B4 -  A4 - ",
        "F2  A4 -  -  -  .  .  G4 A4",
        "C3  C5 -  E5 G5 A5 -  G5 - ",
        "E3  G5 -  E5 -  B4 -  -  - ",
        "F2  A4 C5 F5 -  E5 -  C5 - ",
        "G2  D5 -  -  -  .  .  .  . ",
        "F2  A5 -  -  G5 F5 -  C5 - ",
        "G2  D5 -  E5 F5 G5 -  -  - ",
        "E3  G5 -  -  A5 G5 -  E5 - ",
        "A2  C5 -  D5 -  E5 -  -  - ",
        "D3  F5 -  E5 -  D5 -  A4 - ",
        "G2  B4 -  D5 -  G5 -  D5 - ",
        "C3  E5 -  -  D5 C5 -  -  - ",
        "C3  .  .  .  .  .  .  C5 D5",
    ],
};

/// A minor, in six-eight time.
const STORM: SheetMusic = SheetMusic {
    quaver: 0.24,
    leads: [FLUTE, HARP],
    harp: &[OCTAVE, TWELFTH, TENTH, OCTAVE, TENTH, FIFTH],
    choir_level: 0.018,
    bars: &[
        "A2  A4 -  -  E5 -  - ",
        "A2  D5 -  C5 B4 -  C5",
        "F2  A4 -  -  -  -  - ",
        "G2  .  .  G4 B4 -  D5",
        "A2  E5 -  -  A5 -  - ",
        "E2  G5 -  E5 D5 -  B4",
        "F2  C5 -  -  A4 -  C5",
        "E2  B4 -  -  -  -  . ",
        "D3  D5 -  -  F5 -  E5",
        "D3  D5 -  -  A4 -  - ",
        "A2  C5 -  -  E5 -  D5",
        "A2  C5 -  -  A4 -  - ",
        "F2  A4 -  C5 F5 -  E5",
        "G2  D5 -  -  B4 -  G4",
        "A2  A4 -  -  -  -  - ",
        "E2  .  .  .  .  .  G4",
    ],
};

/// A lullaby in waltz time.
const NIGHT: SheetMusic = SheetMusic {
    quaver: 0.37,
    leads: [MUSIC_BOX, BELL],
    harp: &[REST, REST, TENTH, REST, TWELFTH, REST],
    choir_level: 0.018,
    bars: &[
        "F2  A5 -  -  -  C6 - ",
        "C3  G5 -  -  -  E5 - ",
        "D3  F5 -  E5 -  D5 - ",
        "A2  E5 -  -  -  -  - ",
        "F2  A5 -  -  -  C6 - ",
        "G2  D6 -  -  C6 B5 - ",
        "E3  G5 -  A5 -  B5 - ",
        "A2  A5 -  -  -  -  - ",
        "D3  F5 -  -  -  A5 - ",
        "G2  G5 -  -  -  D5 - ",
        "C3  E5 -  G5 -  C6 - ",
        "F2  A5 -  -  -  -  - ",
        "D3  F5 -  E5 -  D5 - ",
        "E3  E5 -  -  -  G5 - ",
        "F2  F5 -  -  -  C5 - ",
        "C3  E5 -  -  -  -  - ",
    ],
};

/// A rising melody, in a rhythm of 3 + 3 + 2 quavers.
const DAWN: SheetMusic = SheetMusic {
    quaver: 0.25,
    leads: [FLUTE, MUSIC_BOX],
    harp: &[FIFTH, OCTAVE, TENTH, FIFTH, OCTAVE, TWELFTH, TENTH, OCTAVE],
    choir_level: 0.02,
    bars: &[
        "F2  A4 -  -  C5 -  -  F5 - ",
        "G2  G5 -  -  D5 -  -  B4 - ",
        "E3  B4 -  -  E5 -  -  G5 - ",
        "A2  A5 -  -  -  -  -  .  . ",
        "F2  A5 -  -  G5 -  -  F5 - ",
        "G2  G5 -  -  A5 -  -  B5 - ",
        "C3  C6 -  -  G5 -  -  E5 - ",
        "C3  G5 -  -  -  -  -  .  . ",
        "D3  D5 -  -  F5 -  -  A5 - ",
        "E3  G5 -  -  E5 -  -  G5 - ",
        "F2  A5 -  -  F5 -  -  A5 - ",
        "G2  B5 -  -  -  D6 -  -  - ",
        "A2  C6 -  -  A5 -  -  E5 - ",
        "F2  F5 -  -  A5 -  -  C6 - ",
        "G2  B5 -  -  G5 -  -  D5 - ",
        "C3  E5 -  -  -  -  -  .  . ",
    ],
};

/// The morning's melody at half speed, ending on a plagal cadence.
const HEAVEN: SheetMusic = SheetMusic {
    quaver: 0.3,
    leads: [BELL, FLUTE],
    harp: &[REST, FIFTH, OCTAVE, TENTH, TWELFTH, TWO_OCTAVES, TWELFTH, TENTH],
    choir_level: 0.032,
    bars: &[
        "C3  E5 -  -  -  G5 -  E5 - ",
        "F2  D5 -  -  -  C5 -  -  - ",
        "G2  D5 -  -  -  -  -  G4 - ",
        "G2  B4 -  -  -  D5 -  -  - ",
        "A2  C5 -  -  -  E5 -  G5 - ",
        "F2  A5 -  -  -  C6 -  A5 - ",
        "C3  G5 -  -  -  E5 -  -  - ",
        "G2  D5 -  -  -  -  -  G5 - ",
        "A2  C6 -  -  -  B5 -  A5 - ",
        "E3  G5 -  -  -  B5 -  -  - ",
        "F2  A5 -  -  -  C6 -  -  - ",
        "G2  D6 -  -  -  -  -  B5 - ",
        "C3  C6 -  -  -  -  -  -  - ",
        "F2  C6 -  -  -  A5 -  -  - ",
        "C3  G5 -  -  -  -  -  -  - ",
        "C3  .  .  .  .  C5 -  D5 - ",
    ],
};
