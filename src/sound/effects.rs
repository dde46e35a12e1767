//! What each event sounds like.

use super::timbre::*;
use super::voice::{Note, white_key};
use crate::sim::{EventKind, HazardKind, PickupKind, PlatformKind};

/// The gain of every effect, which balances them against the tunes.
const LEVEL: f32 = 0.65;
/// Semitones up from G that stay on the five-note scale. Plain platforms take them in turn, so
/// that the commonest sound in the game doesn't become tiring.
const BOUNCE_STEPS: [f32; 5] = [0.0, 2.0, -3.0, 5.0, 2.0];

/// Semitones up from C, on the five-note scale. The chain's note rises with its length.
const CHAIN_STEPS: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];

/// Each row is a start and a length in seconds, a timbre, a pitch or a slide, and a level.
macro_rules! notes {
    ($($start:literal $length:literal $timbre:ident $from:ident $(-> $to:ident)? $level:literal;)*) => {
        const {
            &[$(Note {
                timbre: $timbre,
                start: $start,
                length: $length,
                pitch: white_key(stringify!($from), 0),
                slide: 0.0 $(+ white_key(stringify!($to), 0) - white_key(stringify!($from), 0))?,
                level: $level,
                pan: 0.0,
            }),*]
        }
    };
}

pub fn effect(what: EventKind) -> impl ExactSizeIterator<Item = Note> {
    let semitones = match what {
        EventKind::Bounced(PlatformKind::Plain, id) => {
            BOUNCE_STEPS[id.0 as usize % BOUNCE_STEPS.len()]
        }
        EventKind::ChainGrew(length) => {
            // A chain that outgrows the scale repeats its top four notes.
            let (index, top) = (length.saturating_sub(1) as usize, CHAIN_STEPS.len() - 4);
            CHAIN_STEPS[if index < top { index } else { top + (index - top) % 4 }]
        }
        _ => 0.0,
    };
    notes(what).iter().map(move |&note| Note {
        pitch: note.pitch + semitones,
        level: note.level * LEVEL,
        ..note
    })
}

fn notes(what: EventKind) -> &'static [Note] {
    match what {
        EventKind::Bounced(platform, _) => bounce(platform),
        EventKind::BouncedOffFloor => notes! { 0.0 0.08 BUBBLE G3 -> C4 0.4; },
        EventKind::Broke(platform) => breaking(platform),
        EventKind::Collected(pickup) => collecting(pickup),
        // This is silent, as whatever won the points has a sound of its own.
        EventKind::Scored(_) => &[],
        EventKind::Fired => notes! { 0.0 0.06 BUBBLE E6 -> A5 0.18; },
        EventKind::NearMiss(_) => notes! {
            0.00 0.06 WIND C7 -> C5 0.25;
            0.05 0.10 GLASS D6 0.17;
        },
        EventKind::Enraged(_) => notes! {
            0.0 0.5 REED A3 -> E3 0.4;
            0.0 0.5 BRASS E4 -> A3 0.25;
        },
        EventKind::Threw(_) => notes! { 0.0 0.12 SPRING A5 -> A4 0.25; },
        EventKind::Warned(_) => notes! {
            0.00 0.05 REED A5 0.28;
            0.12 0.05 REED A5 0.28;
        },
        EventKind::Stomped(_) => notes! {
            0.00 0.07 BUBBLE E4 -> E3 0.45;
            0.00 0.02 CRUNCH A5 0.15;
            0.08 0.10 BUBBLE C5 -> C6 0.3;
        },
        EventKind::Destroyed(hazard) => destroying(hazard),
        EventKind::HaloBroke(_) => notes! {
            0.00 0.03 CRUNCH E7 0.15;
            0.00 0.10 GLASS A6 0.22;
            0.05 0.10 GLASS E6 0.22;
            0.11 0.10 GLASS D6 0.2;
            0.18 0.20 GLASS A5 0.2;
        },
        EventKind::Dived => notes! {
            0.0 0.10 WIND C7 -> C5 0.14;
            0.0 0.09 FLUTE C6 -> E5 0.3;
        },
        EventKind::DiveLanded => notes! {
            0.0 0.03 CRUNCH C5 0.3;
            0.0 0.06 MARIMBA G4 0.2;
            0.0 0.12 BUBBLE C3 -> G2 0.4;
        },
        EventKind::Flapped => notes! {
            0.0 0.08 WIND C5 -> C7 0.18;
            0.0 0.14 FLUTE G5 -> D6 0.3;
        },
        EventKind::FlapCharged => notes! {
            0.10 0.07 FLUTE C6 0.28;
            0.19 0.14 FLUTE G6 0.28;
        },
        EventKind::ChainGrew(_) => notes! { 0.04 0.16 MUSIC_BOX C5 0.3; },
        EventKind::ChainBanked(..6) => notes! {
            0.00 0.08 BELL G5 0.22;
            0.08 0.20 BELL C6 0.22;
        },
        EventKind::ChainBanked(_) => notes! {
            0.00 0.06 BRASS C5 0.24;
            0.08 0.06 BRASS E5 0.24;
            0.16 0.30 BRASS G5 0.24;
            0.16 0.60 CHOIR C5 0.16;
            0.16 0.60 CHOIR E5 0.14;
        },
        EventKind::OutOfShots => notes! { 0.0 0.03 MARIMBA C4 0.3; },
        EventKind::Engulfed => notes! {
            0.0 0.5 WIND C5 -> C2 0.35;
            0.0 0.6 REED A3 -> A2 0.35;
        },
        EventKind::GustComing => notes! {
            0.0 0.9 WIND C4 -> G6 0.25;
            0.0 0.5 FLUTE E5 -> A5 0.24;
        },
        EventKind::Lifted => notes! {
            0.00 0.1 HARP G5 0.22;
            0.05 0.1 HARP C6 0.22;
            0.10 0.2 HARP E6 0.22;
        },
        EventKind::Blessed(_) => notes! {
            0.00 0.9 CHOIR C5 0.2;
            0.00 0.9 CHOIR G5 0.16;
            0.00 0.5 BELL E6 0.2;
            0.15 0.7 BELL G6 0.18;
        },
        EventKind::Thundered => breaking(PlatformKind::Storm),
        EventKind::Hit(_) | EventKind::Overrun => notes! {
            0.00 0.04 CRUNCH A4 0.35;
            0.00 0.12 BUBBLE A3 -> A2 0.45;
            0.04 0.35 SPRING E5 -> E4 0.3;
        },
        EventKind::Fell | EventKind::Missed(_) => notes! { 0.0 0.6 FLUTE A5 -> A4 0.4; },
        EventKind::Returned => notes! {
            0.00 0.2 HARP C5 0.2;
            0.07 0.2 HARP D5 0.2;
            0.14 0.2 HARP G5 0.2;
            0.21 0.3 HARP C6 0.2;
        },
        EventKind::GateEntered(_) => notes! {
            0.00 0.4 WIND C4 -> C6 0.1;
            0.00 0.8 BELL A3 0.3;
            0.22 0.8 BELL E4 0.27;
            0.44 0.8 BELL A4 0.27;
        },
        EventKind::GateCleared(_) | EventKind::Finished => notes! {
            0.00 0.08 BRASS E5 0.25;
            0.12 0.08 BRASS G5 0.25;
            0.24 0.08 BRASS A5 0.25;
            0.36 0.08 BRASS G5 0.25;
            0.48 0.45 BRASS C6 0.22;
            0.48 0.45 BRASS E5 0.14;
            0.48 0.70 BELL C5 0.2;
        },
        EventKind::ReachedHeaven => notes! {
            0.00 0.6 HARP C4 0.22;
            0.09 0.6 HARP G4 0.22;
            0.18 0.6 HARP C5 0.2;
            0.27 0.6 HARP E5 0.2;
            0.36 0.6 HARP G5 0.2;
            0.45 0.6 HARP A5 0.18;
            0.54 1.6 BELL C6 0.22;
            0.84 1.6 BELL E6 0.16;
            1.14 1.4 BELL G6 0.14;
            0.30 2.0 CHOIR C4 0.12;
            0.30 2.0 CHOIR G4 0.12;
            0.30 2.0 CHOIR E5 0.1;
        },
        // It starts late, so that the lost life is heard first.
        EventKind::GameOver => notes! {
            0.35 0.25 MUSIC_BOX G5 0.25;
            0.57 0.25 MUSIC_BOX E5 0.25;
            0.79 0.25 MUSIC_BOX C5 0.25;
            1.10 0.70 MUSIC_BOX A4 0.27;
            1.10 0.70 HARP A3 0.2;
            1.10 0.70 HARP E4 0.14;
        },
    }
}

fn bounce(platform: PlatformKind) -> &'static [Note] {
    match platform {
        PlatformKind::Plain => notes! {
            0.00 0.05 BUBBLE C4 -> G4 0.3;
            0.03 0.08 MARIMBA G4 0.12;
        },
        PlatformKind::Spring => notes! { 0.0 0.32 SPRING G3 -> G5 0.42; },
        PlatformKind::Sliding => notes! {
            0.00 0.06 MARIMBA D5 0.25;
            0.00 0.04 WIND C6 -> C7 0.04;
            0.06 0.06 MARIMBA A4 0.25;
        },
        PlatformKind::Rising => notes! {
            0.00 0.05 BUBBLE G3 -> C4 0.3;
            0.06 0.05 BUBBLE C4 -> E4 0.28;
            0.12 0.05 BUBBLE E4 -> A4 0.26;
        },
        PlatformKind::Crumbling => breaking(platform),
        PlatformKind::Puff => notes! { 0.0 0.09 BUBBLE G4 -> E5 0.27; },
        PlatformKind::Storm => notes! {
            0.0 0.10 REED E3 -> A3 0.43;
            0.0 0.03 CRUNCH E6 0.1;
        },
        PlatformKind::Balloon => notes! { 0.0 0.14 SPRING C4 -> C5 0.35; },
        PlatformKind::Haven | PlatformKind::Gate | PlatformKind::Finish => notes! {
            0.00 0.15 HARP C4 0.25;
            0.03 0.15 HARP G4 0.2;
            0.06 0.15 HARP E5 0.16;
        },
    }
}

fn breaking(platform: PlatformKind) -> &'static [Note] {
    match platform {
        PlatformKind::Balloon => notes! { 0.0 0.02 CRUNCH A6 0.37; },
        PlatformKind::Puff => notes! { 0.0 0.05 WIND C7 -> C6 0.34; },
        PlatformKind::Storm => notes! {
            0.00 0.04 CRUNCH E6 -> E5 0.33;
            0.02 0.30 WIND E4 -> A2 0.4;
        },
        _ => notes! {
            0.00 0.02 CRUNCH G5 0.39;
            0.00 0.05 BUBBLE E3 -> C3 0.25;
            0.08 0.01 CRUNCH C5 0.3;
            0.15 0.01 CRUNCH E5 0.2;
            0.24 0.01 CRUNCH G4 0.15;
        },
    }
}

fn collecting(pickup: PickupKind) -> &'static [Note] {
    match pickup {
        PickupKind::Star => notes! {
            0.00 0.06 GLASS E6 0.17;
            0.06 0.14 GLASS A6 0.17;
        },
        PickupKind::Gem => notes! {
            0.00 0.08 GLASS C6 0.17;
            0.06 0.08 GLASS G6 0.17;
            0.12 0.25 BELL A6 0.13;
        },
        PickupKind::Wings => notes! {
            0.00 0.03 WIND C5 -> G5 0.15;
            0.16 0.03 WIND E5 -> C6 0.15;
            0.32 0.03 WIND G5 -> E6 0.15;
            0.00 0.12 FLUTE E5 -> G5 0.3;
            0.16 0.12 FLUTE G5 -> C6 0.3;
            0.32 0.25 FLUTE D6 -> E6 0.27;
        },
        PickupKind::Trumpet => notes! {
            0.00 0.06 BRASS G4 0.35;
            0.11 0.06 BRASS C5 0.35;
            0.22 0.50 BRASS G5 0.35;
            0.20 0.70 WIND C4 -> C7 0.1;
        },
        PickupKind::Halo => notes! {
            0.0 0.5 BELL G5 0.18;
            0.0 0.5 BELL D6 0.14;
            0.0 0.5 CHOIR G4 0.16;
        },
        PickupKind::Life => notes! {
            0.00 0.1 MUSIC_BOX C5 0.22;
            0.09 0.1 MUSIC_BOX G5 0.22;
            0.18 0.1 MUSIC_BOX E5 0.22;
            0.27 0.1 MUSIC_BOX A5 0.22;
            0.36 0.3 MUSIC_BOX C6 0.22;
        },
        PickupKind::Lantern => notes! {
            0.00 0.04 WIND C6 -> C7 0.1;
            0.03 0.40 BELL E5 0.26;
        },
        PickupKind::Key => notes! {
            0.00 0.03 GLASS D6 0.18;
            0.05 0.03 GLASS G6 0.18;
            0.10 0.03 GLASS D6 0.18;
            0.18 0.25 BELL G6 0.17;
        },
    }
}

fn destroying(hazard: HazardKind) -> &'static [Note] {
    match hazard {
        HazardKind::Meteor(_) | HazardKind::Guardian => notes! {
            0.0 0.10 CRUNCH C5 -> C3 0.4;
            0.0 0.12 BUBBLE G3 -> G2 0.35;
        },
        HazardKind::Letter(_) => notes! {
            0.0 0.02 CRUNCH C6 0.15;
            0.0 0.12 MARIMBA E5 0.27;
        },
        _ => notes! {
            0.0 0.03 CRUNCH E6 -> E5 0.18;
            0.0 0.10 BUBBLE A5 -> A4 0.3;
        },
    }
}
