//! What `skin check` notes about art that loads well, but may play badly.

use super::world::hit_masks::{hazards, mask};
use super::world::slots::slot;
use crate::sim::Facing;
use crate::skin::{Art, Fitted, Skin, Slot, Variant};

/// Art that covers less of its mask than this, in percent, is worth a note.
const FAIR_COVER: usize = 55;
/// Art that fills this much of its own bounds, in percent, is a box.
const BOX: usize = 98;

pub fn art_notes(skin: &Skin) -> Vec<String> {
    let mut notes = Vec::new();
    let others = [Slot::Blessing, Slot::Door, Slot::Finish];
    for slot in [Slot::Angel].into_iter().chain(hazards().filter_map(slot)).chain(others) {
        // A pose may well be smaller, such as a crouch.
        for variant in Variant::all_of(slot).filter(|variant| variant.pose.is_none()) {
            let Some((file, (_, art))) =
                skin.files_of(slot, variant).first().zip(skin.variant(slot, variant))
            else {
                continue;
            };
            let (file, name) = (file.replace(char::is_control, "?"), slot.name());
            let found = [too_small(slot, art), opaque_box(slot, art), no_states(slot, art)];
            notes.extend(
                found
                    .into_iter()
                    .flatten()
                    .map(|note| format!("{file}: note: as {name}{variant} it {note}")),
            );
        }
    }
    notes
}

fn frames(slot: Slot, art: &Art) -> impl Iterator<Item = Fitted> {
    let (width, height) = slot.size();
    (0..art.frame_count()).map(move |frame| art.fitted(frame, width as f32, height as f32))
}

fn too_small(slot: Slot, art: &Art) -> Option<String> {
    let (width, height) = slot.size();
    let cover = |(frame, art): (usize, Fitted)| {
        let pixels = || mask(slot, frame, Facing::Right, (width.into(), height.into()));
        let shows = |&(x, y): &(i64, i64)| {
            art.image.alpha((x as i32 - art.x) as u32, (y as i32 - art.y) as u32) > 63
        };
        (100 * pixels().filter(shows).count()).checked_div(pixels().count())
    };
    let percent =
        frames(slot, art).enumerate().filter_map(cover).max().filter(|&it| it < FAIR_COVER)?;
    let what = if slot == Slot::Angel { "can be hit" } else { "hurts" };
    Some(format!(
        "covers only {percent}% of what {what}; fill more of a {width}x{height} box, as `stairs skin preview` shows"
    ))
}

fn opaque_box(slot: Slot, art: &Art) -> Option<String> {
    let is_box = |Fitted { image, .. }: Fitted| {
        let pixels = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
        let solid = pixels.filter(|&(x, y)| image.alpha(x, y) > 200).count();
        100 * solid >= BOX * (image.width() * image.height()) as usize
    };
    let remedy = "if that is paper or a background, `stairs skin new DIR --from PICTURE` cuts the figure out, as DIR/angel.png";
    let is_figure = !matches!(slot, Slot::Letter | Slot::Blessing | Slot::Door | Slot::Finish);
    (is_figure && frames(slot, art).all(is_box)).then(|| format!("is an opaque box; {remedy}"))
}

fn no_states(slot: Slot, art: &Art) -> Option<String> {
    let note = match slot {
        Slot::Guardian => {
            "isn't 2 frames calm, 2 spiked and 1 dazed, so the game adds spikes and stars"
        }
        Slot::Blessing => {
            "isn't 9 different frames, so the game adds each blessing's first letters"
        }
        Slot::Door | Slot::Finish => {
            "isn't 2 different frames, so the game adds a padlock while it is shut"
        }
        _ => return None,
    };
    (!art.shows_states).then(|| note.into())
}
