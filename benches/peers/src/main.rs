//! Times the game's blitter beside its peers, on one thread, in one process.

mod contender;
mod floor;
mod pixman;
mod race;
mod sdl;
mod skia;
mod stairs;
mod vello;
mod workload;

use lexopt::prelude::*;
use race::Entry;
use stairs_to_heaven::gfx::InstructionSet;
use std::error::Error;
use std::process::ExitCode;
use workload::Workload;

const USAGE: &str =
    "usage: peers [--csv] [--floor] [--instructions avx512|avx2|neon|portable] [WORKLOAD]...";

struct Options {
    csv: bool,
    floor: bool,
    instructions: InstructionSet,
    workloads: Vec<Workload>,
}

fn main() -> ExitCode {
    match options().map_err(|error| format!("{error}\n{USAGE}").into()).and_then(compare) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn options() -> Result<Options, lexopt::Error> {
    let (mut csv, mut instructions, mut names) = (false, InstructionSet::fastest(), Vec::new());
    let (mut floor, mut workloads) = (false, workload::all());
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("csv") => csv = true,
            Long("floor") => floor = true,
            Long("instructions") => {
                let name = parser.value()?.string()?;
                let found = InstructionSet::available().find(|set| set.name() == name);
                instructions = found.ok_or(format!("this processor has no {name}"))?;
            }
            Value(name) if workloads.iter().any(|workload| name == workload.name) => {
                names.push(name)
            }
            _ => return Err(argument.unexpected()),
        }
    }
    workloads.retain(|workload| names.is_empty() || names.contains(&workload.name.into()));
    Ok(Options { csv, floor, instructions, workloads })
}

fn compare(Options { csv, floor, instructions, workloads }: Options) -> Result<(), Box<dyn Error>> {
    let sdl = sdl::Sdl::open().inspect_err(|error| eprintln!("skipped sdl3: {error}"));
    let pixman = pixman::Pixman::open().inspect_err(|error| eprintln!("skipped pixman: {error}"));
    if csv {
        println!("workload,contender,microseconds");
    }
    for workload in &workloads {
        let mut ours: Vec<Entry> = Entry::each("stairs", stairs::modes(workload, instructions))
            .chain(Entry::each("fill", stairs::fill(workload)))
            .collect();
        if floor && workload.clouds.is_empty() {
            ours.extend(Entry::each("floor", floor::modes(workload)));
        }
        let mut peers = Vec::new();
        if let Ok(sdl) = sdl {
            peers.extend(Entry::each("sdl3", sdl.modes(workload)));
        }
        if let Ok(pixman) = pixman {
            peers.extend(Entry::each("pixman", pixman.modes(workload)));
        }
        peers.extend(Entry::each("vello_cpu", vello::modes(workload)));
        peers.extend(Entry::each("tiny-skia", skia::modes(workload)));

        race::check(workload, &mut ours[0], &mut peers)?;
        race::run(workload, &mut ours, &mut peers);
        report(workload, &ours, &peers, csv);
    }
    Ok(())
}

/// Prints each contender in its best mode.
fn report(workload: &Workload, ours: &[Entry], peers: &[Entry], csv: bool) {
    let faster = |a: &&Entry, b: &&Entry| a.microseconds().total_cmp(&b.microseconds());
    let contenders = ours.chunks(1).chain(peers.chunk_by(|a, b| a.name == b.name));
    for entry in contenders.filter_map(|modes| modes.iter().min_by(faster)) {
        let (name, time) = (entry.name, entry.microseconds());
        if csv {
            println!("{},{name},{time:.1}", workload.name);
        } else {
            let ratio = time / ours[0].microseconds();
            println!("{:18} {name:9} {time:9.1} µs {ratio:7.2}×  {}", workload.name, entry.mode);
        }
    }
}
