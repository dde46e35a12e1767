//! Lists the art in `sprites/` and the files in `towers/`, for `skin` and `tower` to embed.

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
    fs::write(Path::new(&out).join("sprites.rs"), format!("&[\n{}]\n", rows.concat()))?;

    println!("cargo::rerun-if-changed=towers");
    let mut rows = Vec::new();
    list_towers("", &mut rows)?;
    rows.sort();
    fs::write(Path::new(&out).join("towers.rs"), format!("&[\n{}]\n", rows.concat()))
}

/// Adds a row for each tower and gold run in this folder of `towers/`, and in the folders below it.
fn list_towers(folder: &str, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(format!("towers/{folder}"))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list_towers(&format!("{path}/"), rows)?;
        } else if path.ends_with(".tower") || path.ends_with(".gold") {
            let source = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/towers/", {path:?})"#);
            rows.push(format!("({path:?}, include_str!({source})),\n"));
        }
    }
    Ok(())
}
