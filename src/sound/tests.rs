use super::limiter::CEILING;
use super::voice::{BLOCK, Note, Voices, white_key};
use super::*;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{
    ActorId, ActorKind, EventKind, GateKind, HazardKind, PickupKind, PlatformKind, Scene, Status,
};
use crate::sim::{Mode, Setup, World};
use std::f32::consts::TAU;

const RATE: u32 = 44_100;

/// One of each different sound.
fn happenings() -> Vec<EventKind> {
    use {EventKind::*, PlatformKind::*};
    let imp = HazardKind::Imp;
    let mut all =
        vec![BouncedOffFloor, Fired, Warned(ActorKind::Gloom), Stomped(imp), HaloBroke(imp), Fell];
    all.extend([Hit(imp), Threw(HazardKind::Guardian), NearMiss(imp), Enraged(2)]);
    all.extend([Returned, GateEntered(GateKind::Maze), GateCleared(GateKind::Maze)]);
    all.extend([ReachedHeaven, GameOver, Dived, DiveLanded, Flapped, FlapCharged, OutOfShots]);
    all.extend([ChainGrew(1), ChainGrew(6), ChainBanked(3), ChainBanked(9), Engulfed, GustComing]);
    all.extend([Lifted, Blessed(crate::sim::Blessing::ALL[0])]);
    let platforms = [Plain, Spring, Sliding, Rising, Puff, Storm, Haven, Balloon];
    all.extend(platforms.map(|platform| Bounced(platform, ActorId::ONLY)));
    all.extend([Crumbling, Puff, Storm, Balloon].map(Broke));
    all.extend(PickupKind::ALL.iter().copied().map(Collected));
    all.extend([HazardKind::Bat, HazardKind::Letter('A'), HazardKind::Meteor(0)].map(Destroyed));
    all
}

fn effect_at(what: EventKind, x: i64) -> Cue {
    Cue::Effect(Event { kind: what, at: Vec2::px(x, 250) })
}

fn mixer(rate: u32, cues: &[Cue]) -> Mixer {
    let mut mixer = Mixer::new(rate);
    mixer.fill(&mut vec![0.0; rate as usize / 20], 1, |sample| sample);
    cues.iter().for_each(|&cue| mixer.cue(cue));
    mixer
}

fn record(mixer: &mut Mixer, samples: u32, channels: usize) -> Vec<f32> {
    let mut buffer = vec![f32::NAN; samples as usize * channels];
    mixer.fill(&mut buffer, channels, |sample| sample);
    assert!(buffer.iter().all(|sample| sample.is_finite()));
    buffer
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest fourth difference. It all but cancels a tone, and trebles a jump between samples.
fn sharpest(samples: &[f32]) -> f32 {
    let bend = |s: &[f32]| (s[0] - 4.0 * s[1] + 6.0 * s[2] - 4.0 * s[3] + s[4]).abs();
    [&[0.0; 4], samples].concat().windows(5).map(bend).fold(0.0, f32::max)
}

/// The strongest of the frequencies from 300 to 1,100 Hz, to the nearest 2 Hz.
fn pitch(samples: &[f32], rate: u32) -> u32 {
    let strength = |hertz: u32| {
        let turn = TAU * hertz as f32 / rate as f32;
        let waves = samples.iter().zip(0_u16..).map(|(s, n)| (s, (turn * f32::from(n)).sin_cos()));
        let (sin, cos) = waves.fold((0.0, 0.0), |sum, (s, w)| (sum.0 + s * w.0, sum.1 + s * w.1));
        f32::hypot(sin, cos).to_bits()
    };
    (300..1100).step_by(2).max_by_key(|&hertz| strength(hertz)).unwrap()
}

#[test]
fn a_note_has_its_pitch_and_length_at_any_sample_rate() {
    for rate in [8000, 44_100, 96_000] {
        let mut voices = Voices::new(1, 1.0 / rate as f32);
        let (timbre, pitch_of_a) = (timbre::MARIMBA, white_key("A4", 0));
        let (start, length, slide, level, pan) = (0.1, 0.25, 0.0, 1.0, 0.0);
        voices.play(Note { timbre, start, length, pitch: pitch_of_a, slide, level, pan });
        let samples: Vec<f32> = (0..rate).map(|_| voices.next_frame()[0]).collect();
        let first = samples.iter().position(|&sample| sample != 0.0).unwrap();
        let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        // The end includes the release.
        for (index, seconds) in [(first, 0.1), (last, 0.5)] {
            assert!((index as f32 - seconds * rate as f32).abs() <= BLOCK as f32, "at {rate} Hz");
        }
        assert_eq!(pitch(&samples[first..][..rate as usize / 8], rate), 440, "at {rate} Hz");
    }
}

#[test]
fn a_springboard_slides_upwards_and_a_fall_downwards() {
    let pitches = |what| {
        let samples = record(&mut mixer(8000, &[effect_at(what, 160)]), 3000, 1);
        [800, 2400].map(|start| pitch(&samples[start..][..400], 8000))
    };
    let [early, late] = pitches(EventKind::Bounced(PlatformKind::Spring, ActorId::ONLY));
    assert!(late > early * 3 / 2, "{early} Hz, then {late} Hz");
    let [early, late] = pitches(EventKind::Fell);
    assert!(late < early * 9 / 10, "{early} Hz, then {late} Hz");
}

#[test]
fn every_effect_is_its_own_and_is_heard_without_a_click_and_ends() {
    let mut heard = Vec::new();
    for what in happenings() {
        let mut samples = record(&mut mixer(RATE, &[effect_at(what, 160)]), 6 * RATE, 1);
        assert!((0.1..0.7).contains(&peak(&samples)), "{what:?} peaks at {}", peak(&samples));
        assert!(peak(&samples[..4]) < 0.001, "{what:?} starts with a jump");
        // Noise is sharp by nature.
        let is_noisy = effects::effect(what).any(|note| note.timbre.breath > 0.5);
        let sharpest = sharpest(&samples);
        assert!(sharpest < if is_noisy { 0.1 } else { 0.02 }, "{what:?} jumps by {sharpest}");
        assert_eq!(peak(&samples[samples.len() - 100..]), 0.0, "{what:?} goes on");
        samples.truncate(RATE as usize);
        assert!(!heard.contains(&samples), "{what:?} sounds like another");
        heard.push(samples);
    }
}

#[test]
fn every_effect_stands_out_over_every_tune() {
    // The ear, and a laptop's speaker, lose much of what is under 400 Hz.
    let heard = |cue, seconds| {
        let (mut low, share) = (0.0, TAU * 400.0 / RATE as f32);
        let high_pass = |sample: f32| {
            low += share * (sample - low);
            sample - low
        };
        Vec::from_iter(
            record(&mut mixer(RATE, &[cue]), seconds * RATE, 1).into_iter().map(high_pass),
        )
    };
    let tunes = Tune::ALL.map(|tune| loudness(&heard(Cue::Tune(Some(tune)), 8)));
    let mut lost = Vec::new();
    for what in happenings() {
        let effect = heard(effect_at(what, 160), 2);
        let loudest =
            effect.windows(RATE as usize / 50).step_by(200).map(loudness).fold(0.0, f32::max);
        let decibels = 20.0 * (loudest / peak(&tunes)).log10();
        if decibels < 5.0 {
            lost.push((what, decibels));
        }
    }
    assert_eq!(lost, []);
}

#[test]
fn nothing_clips_however_much_plays_at_once() {
    for rate in [8000, RATE] {
        let mut mixer = mixer(rate, &[]);
        for (what, tune) in happenings().into_iter().zip(Tune::ALL.into_iter().cycle()) {
            mixer.cue(Cue::Tune(Some(tune)));
            mixer.cue(Cue::Volume(Bus::Master, u8::MAX));
            (0..200).for_each(|_| mixer.cue(effect_at(what, 0)));
            let peak = peak(&record(&mut mixer, rate / 5, 2));
            assert!(peak <= CEILING + 1e-6, "{what:?} reaches {peak}");
        }
    }
}

#[test]
fn an_effect_comes_from_its_side_of_the_field() {
    let sides = |x| {
        let samples = record(&mut mixer(RATE, &[effect_at(EventKind::Fired, x)]), 1000, 2);
        (peak(samples.iter().step_by(2)), peak(samples[1..].iter().step_by(2)))
    };
    assert!(sides(0).0 > 2.0 * sides(0).1 && sides(320).1 > 2.0 * sides(320).0);
    assert_eq!(sides(-5000), sides(0));
}

#[test]
fn any_number_of_channels_gets_the_same_sound() {
    let cues = [effect_at(EventKind::Overrun, 40)];
    let [mono, stereo, six] = [1, 2, 6].map(|count| record(&mut mixer(RATE, &cues), 500, count));
    assert!(peak(&mono) > 0.1);
    for ((mono, stereo), six) in mono.iter().zip(stereo.chunks(2)).zip(six.chunks(6)) {
        assert_eq!(*mono, (stereo[0] + stereo[1]) / 2.0);
        assert_eq!(six, [stereo[0], stereo[1], 0.0, 0.0, 0.0, 0.0]);
    }
}

#[test]
fn every_bar_is_as_long_as_its_accompaniment() {
    for music in Tune::ALL.map(Tune::music) {
        for bar in music.bars {
            assert_eq!(bar.split_whitespace().count(), 1 + music.harp.len(), "{bar}");
        }
    }
}

#[test]
fn every_tune_stays_gentle_and_comes_round_again() {
    const RATE: u32 = 4000;
    for tune in Tune::ALL {
        let music = tune.music();
        let quavers = music.leads.len() * music.bars.len() * music.harp.len();
        let length = (quavers as f32 * music.quaver * RATE as f32) as u32;
        let samples = record(&mut mixer(RATE, &[Cue::Tune(Some(tune))]), length + 4 * RATE, 1);
        assert!(peak(&samples) < 0.6, "{tune:?} peaks at {}", peak(&samples));
        for level in samples.chunks_exact(2 * RATE as usize).map(loudness) {
            assert!((0.03..0.16).contains(&level), "{tune:?} has a level of {level}");
        }
    }
}

#[test]
fn the_morning_opens_on_the_e_of_its_score() {
    let samples = record(&mut mixer(8000, &[Cue::Tune(Some(Tune::Morning))]), 8000, 1);
    assert!(pitch(&samples[5600..7600], 8000).abs_diff(659) <= 2);
}

#[test]
fn changing_the_tune_or_the_volume_never_clicks() {
    let (mut mixer, mut samples) = (mixer(RATE, &[]), Vec::new());
    for tune in Tune::ALL {
        let volumes = [100, 100, 0, 100, 30, 100].map(|percent| Cue::Volume(Bus::Master, percent));
        for cue in [Cue::Tune(Some(tune))].into_iter().chain(volumes).chain([Cue::Tune(None)]) {
            mixer.cue(cue);
            samples.extend(record(&mut mixer, RATE / 3, 1));
        }
    }
    assert!(peak(&samples) > 0.1 && sharpest(&samples) < 0.005, "{}", sharpest(&samples));
}

#[test]
fn muting_and_pausing_end_in_silence() {
    for (cue, samples) in [(Cue::Volume(Bus::Master, 0), 400), (Cue::Tune(None), 32_000)] {
        let mut mixer = mixer(8000, &[Cue::Tune(Some(Tune::Night))]);
        assert!(peak(&record(&mut mixer, 8000, 1)) > 0.05);
        mixer.cue(cue);
        record(&mut mixer, samples, 1);
        assert_eq!(peak(&record(&mut mixer, 8000, 1)), 0.0, "after {cue:?}");
    }
}

#[test]
fn each_sky_has_its_tune() {
    let classic = World::new(&Setup::new(Mode::Classic, 1)).status();
    let tune = |scene, skies| Tune::of(&Status { scene, skies, ..classic });
    assert_eq!(Tune::of(&classic), Tune::Morning);
    let climbing = [0, 1, 2, 3, 4].map(|sky| tune(Scene::Climb, px(sky) + Fixed::ratio(9, 10)));
    assert_eq!(climbing, [Tune::Morning, Tune::Storm, Tune::Night, Tune::Dawn, Tune::Morning]);
    assert_eq!(tune(Scene::Heaven, px(4)), Tune::Heaven);
}

#[test]
fn music_and_effects_each_have_their_own_volume() {
    let is_heard = |silenced, cue| {
        let mut mixer = mixer(RATE, &[Cue::Volume(silenced, 0)]);
        record(&mut mixer, RATE / 20, 1);
        mixer.cue(cue);
        peak(&record(&mut mixer, RATE, 1)) > 0.0
    };
    let cues = [Cue::Tune(Some(Tune::ALL[0])), effect_at(EventKind::Overrun, 160)];
    assert_eq!(cues.map(|cue| is_heard(Bus::Music, cue)), [false, true]);
    assert_eq!(cues.map(|cue| is_heard(Bus::Effects, cue)), [true, false]);
}
