//! Lists the files in `sprites/` and its folders of art, for `src/skin/built_in.rs` to embed.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo watches a folder's entries too, so adding or removing a file runs this again.
    println!("cargo::rerun-if-changed=sprites");

    let mut rows = Vec::new();
    for dir in ["sprites", "sprites/variants", "sprites/pixel"] {
        // Someone who replaces all the art may well delete the inner folders.
        if !Path::new(dir).exists() {
            continue;
        }
        for entry in fs::read_dir(dir)? {
            let path = entry?.path();
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
            let lower = name.trim_end().to_lowercase();
            let is_art = [".png", ".gif", ".json", ".xml", "skin.txt"]
                .iter()
                .any(|end| lower.ends_with(end));
            if is_art && !name.starts_with('.') && path.is_file() {
                let source = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{dir}/", {name:?})"#);
                rows.push(format!("({dir:?}, {name:?}, include_bytes!({source})),\n"));
            }
        }
    }
    rows.sort();

    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("sprites.rs"), format!("&[\n{}]\n", rows.concat()))
}
