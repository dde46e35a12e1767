//! Notices a PNG whose colours aren't sRGB. The game draws every pixel's numbers as they are.

use super::FileSource;

/// sRGB's is about 2.2, and old Macs' 1.8. Outside this range a picture is plainly too dark or too pale.
const USUAL_GAMMA: std::ops::Range<f32> = 1.6..2.9;

/// How the picture will look wrong, if its header says that it will.
pub fn fault(source: &FileSource) -> Option<&'static str> {
    let reader = png::Decoder::new(source.open().ok()?).read_info().ok()?;
    let info = reader.info();
    let gamma = match (info.coding_independent_code_points, &info.icc_profile) {
        // The numbers of ITU-T H.273: linear, and then the two curves of HDR.
        (Some(code), _) if code.transfer_function == 8 => 1.0,
        (Some(code), _) => [16, 18].contains(&code.transfer_function).then_some(f32::MAX)?,
        (None, Some(profile)) => profile_gamma(profile)?,
        (None, None) => 1.0 / info.gamma()?.into_value(),
    };
    match gamma {
        ..1.1 => Some("its colours are in linear light (gamma 1), so it is drawn far too dark"),
        _ if USUAL_GAMMA.contains(&gamma) => None,
        ..2.2 => Some("its gamma isn't that of sRGB, so it is drawn too dark"),
        _ => Some("its gamma isn't that of sRGB, so it is drawn too pale"),
    }
}

/// The gamma of an ICC profile's red or grey curve, if that is a plain power.
fn profile_gamma(profile: &[u8]) -> Option<f32> {
    let word = |at: usize| Some(u32::from_be_bytes(*profile.get(at..)?.first_chunk()?));
    let tags = profile.get(132..)?.as_chunks::<12>().0.iter().take(word(128)? as usize);
    let index = tags.into_iter().position(|tag| matches!(&tag[..4], b"rTRC" | b"kTRC"))?;
    let curve = word(132 + 12 * index + 4)? as usize;
    match (&word(curve)?.to_be_bytes(), word(curve + 8)?) {
        (b"curv", 0) => Some(1.0),
        (b"curv", 1) => Some((word(curve + 12)? >> 16) as f32 / 256.0),
        (b"para", _) => Some(word(curve + 12)? as f32 / 65536.0),
        _ => None,
    }
}
