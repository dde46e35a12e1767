//! Towers as files: their pictures, the Towers screen, and reloading.

use crate::scratch::Scratch;
use stairs_to_heaven::tower::TEMPLATE;

#[test]
fn a_preview_fits_a_png_and_overwrites_no_other_kind_of_file() {
    let home = Scratch::new();
    home.write("my.tower", TEMPLATE);
    assert_eq!(home.stairs("tower preview my.tower").succeeded(), "my-preview.png\n");
    assert_eq!(home.stairs("tower preview my.tower").succeeded(), "my-preview-2.png\n");
    home.write("notes.png", "mine");
    home.stairs("tower preview my.tower -o notes.png").failed(1, &["isn't a PNG"]);
    home.stairs("tower preview my.tower -o my.tower").failed(1, &["wasn't overwritten"]);
    home.stairs("tower preview notes.png").failed(1, &["notes.png", "line 1"]);

    let rows = "|   ===         ---   |\n".repeat(3_999);
    home.write("tall.tower", format!("stairs-tower 1\n|         FFF         |\n{rows}"));
    home.stairs("tower preview tall.tower -o tall.png").succeeded();
    let (width, height) = image::image_dimensions(home.path("tall.png")).unwrap();
    assert_eq!(width.max(height), 4096);
}
