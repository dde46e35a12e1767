//! The built-in art. Anyone may swap it, so the tests that hold only for the project's own art are
//! run by `.ci/run` and `cargo test -- --ignored` alone.

use crate::scratch::Scratch;
use stairs_to_heaven::math::Vec2;
use stairs_to_heaven::sim::{Actor, ActorId, ActorKind, HazardKind};
use stairs_to_heaven::skin::{Fit, Fitted, Skin, Slot};

/// Whether each pixel of the slot's box is mostly covered, row by row.
fn silhouette(slot: Slot, frame: usize, (width, height): (u32, u32)) -> Vec<bool> {
    let skin = Skin::built_in();
    let Fitted { image, x, y, .. } =
        skin.art(slot).unwrap().fitted(frame, width as f32, height as f32);
    let image =
        image.cropped(stairs_to_heaven::gfx::Rect::new(-x, -y, width as i32, height as i32));
    (0..width * height).map(|pixel| image.alpha(pixel % width, pixel / width) > 127).collect()
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn every_mask_lies_within_its_picture_and_covers_most_of_it() {
    let hazards = HazardKind::ALL.iter().flat_map(|&kind| {
        let slot = *Slot::ALL.iter().find(|slot| slot.name() == kind.spec().slot).unwrap();
        (0..Skin::built_in().art(slot).unwrap().frame_count()).map(move |frame| {
            // A meteor's frames are its shapes.
            let kind = if slot == Slot::Meteor { HazardKind::Meteor(frame as u8) } else { kind };
            (ActorKind::Hazard(kind), slot, frame..frame + 1)
        })
    });
    let others = [
        (ActorKind::Angel, Slot::Angel, 0..2),
        (ActorKind::Comet, Slot::Comet, 0..1),
        (ActorKind::Shot, Slot::Shot, 0..1),
    ];
    for (kind, slot, frames) in hazards.chain(others) {
        let (width, height) = (slot.size().0 * 2, slot.size().1 * 2);
        let size = Vec2::px(width.into(), height.into());
        let is_solid = Actor::new(ActorId::ONLY, kind, size / 2, size).probe();
        let mask = (0..width * height)
            .map(|at| is_solid(Vec2::px((at % width).into(), (at / width).into())));
        let mask: Vec<_> = mask.collect();
        for frame in frames {
            let art = silhouette(slot, frame, (width, height));
            let count = |pixels: &[bool]| pixels.iter().filter(|&&is_set| is_set).count();
            let shared = mask.iter().zip(&art).filter(|&(&mask, &art)| mask && art).count();
            assert!(
                shared * 100 >= count(&mask) * 90,
                "{kind:?} hits where frame {frame} is clear"
            );
            // Only an ember's core hurts, not its flames.
            let least = if slot == Slot::Ember { 35 } else { 55 };
            assert!(shared * 100 >= count(&art) * least, "{kind:?} misses much of frame {frame}");
        }
    }
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn every_kind_of_platform_has_its_own_silhouette() {
    let platforms: Vec<_> =
        Slot::ALL.iter().copied().filter(|slot| slot.fit() == Fit::Platform).collect();
    assert_eq!(platforms.len(), 9);
    for (index, &one) in platforms.iter().enumerate() {
        for &other in &platforms[..index] {
            let [a, b] = [one, other].map(|slot| silhouette(slot, 0, (70, 32)));
            let differing = a.iter().zip(&b).filter(|(a, b)| a != b).count();
            assert!(differing > 100, "{one:?} and {other:?} differ in {differing} pixels");
        }
    }
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn the_template_passes_its_own_check() {
    let home = Scratch::new();
    home.stairs("skin new mine").succeeded();
    let report = home.stairs("skin check mine").succeeded();
    assert!(report.contains("angel.png: angel, 2 frames of 260x380\n"), "{report}");
}

#[test]
fn under_cargo_a_command_draws_the_art_that_was_built_in_and_names_a_newer_file() {
    let home = Scratch::new();
    // Whoever swaps the art may rename any of its files.
    let files = std::fs::read_dir(crate::scratch::project("sprites")).unwrap();
    let mut files = files.map(|it| format!("sprites/{}", it.unwrap().file_name().display()));
    let file = files.find(|it| it.ends_with(".png") && !it.contains("/.")).unwrap();
    home.write(&file, b"not what was built in");
    home.write("title.keys", "open title\n");
    home.stairs("render title.keys -o built.png").succeeded();
    let mut command = home.command(&["render", "title.keys", "--expect", "built.png"]);
    command.env("CARGO_MANIFEST_DIR", home.path("")).env("CARGO_PKG_NAME", env!("CARGO_PKG_NAME"));
    let output = command.output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    assert!(warnings.contains(&format!("{file}: isn't the one that was built in")), "{warnings}");
}
