use super::*;

const JUMP: Variant = Variant { sky: None, pose: Some(SpritePose::Jump) };
const NIGHT_JUMP: Variant = Variant { pose: JUMP.pose, ..NIGHT };

fn shown(skin: &Skin, slot: Slot, wanted: Variant) -> Variant {
    skin.variant(slot, wanted).unwrap().0
}

#[test]
fn what_a_skin_lacks_falls_back_to_its_own_base_picture() {
    let scratch = Scratch::with("angel.png", &walker(20, 30, 0));
    scratch.save("platform.png", &block(30, 8, RED));
    scratch.save("far.png", &block(30, 8, RED));
    for slot in [Slot::Angel, Slot::Platform, Slot::Far] {
        assert_eq!(shown(&scratch.skin(), slot, NIGHT_JUMP), Variant::BASE);
    }
    scratch.save("angel_jump.png", &walker(20, 30, 1));
    assert_eq!(shown(&scratch.skin(), Slot::Angel, NIGHT_JUMP), JUMP);
    scratch.save("angel_night.png", &walker(20, 30, 1));
    assert_eq!(shown(&scratch.skin(), Slot::Angel, NIGHT_JUMP), NIGHT);
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn a_template_keeps_the_poses_until_its_angel_is_edited() {
    let scratch = Scratch::new();
    write_template(&scratch.0).unwrap();
    assert_eq!(shown(&scratch.skin(), Slot::Angel, JUMP), JUMP);
    let mut angel = image::open(scratch.0.join("angel.png")).unwrap().into_rgba8();
    angel[(130, 200)] = GREEN;
    scratch.save("angel.png", &angel);
    assert_eq!(shown(&scratch.skin(), Slot::Angel, JUMP), Variant::BASE);
    assert_eq!(shown(&scratch.skin(), Slot::Platform, NIGHT), NIGHT);
}

#[test]
fn the_manual_lists_every_slot_and_colour() {
    let manual = include_str!("../../../docs/skins.md");
    for &slot in Slot::ALL {
        let (name, (width, height)) = (slot.name(), slot.size());
        let row = format!("| `{name}` | {width} × {height} | {} |", slot.about());
        assert!(manual.contains(&row), "docs/skins.md lacks {row}");
    }
    assert!(
        ColorRole::ALL.map(ColorRole::name).iter().all(|key| manual.contains(&format!("`{key}`")))
    );
}

#[test]
fn a_pose_is_drawn_at_the_scale_of_its_base_picture() {
    let scratch = Scratch::with("angel.png", &walker(26, 38, 0));
    scratch.save("angel_jump.png", &walker(26, 30, 0));
    let skin = scratch.skin();
    let (base, pose) = (skin.art(Slot::Angel).unwrap(), skin.variant(Slot::Angel, JUMP).unwrap().1);
    let Fitted { image, y, .. } = pose.fitted_like(base, 0, 260.0, 76.0);
    assert_eq!((image.height(), y), (60, 16));
}
