//! Prints how hard Ascent is, beside the targets that it was tuned to.
//!
//!     cargo bench --bench balance -- [--rules VERSION] [FROM..TO] [ROW...]
//!
//! By default it measures every row under the newest rules, on 200 seeds that are kept out of tuning.
//! Tune on `0..200`. It exits 1 if a target is missed. `rows.rs` has the rows and their targets.

mod bench;
mod blind;
mod record;
mod rows;
mod simple;

use bench::Bench;
use rows::{ROWS, Row};
use stairs_to_heaven::sim::{Mode, Rules};
use std::ops::Range;
use std::process::ExitCode;
use std::time::Instant;

const SEEDS: Range<u64> = 960_000..960_200;

fn parse(mut words: impl Iterator<Item = String>) -> Result<(Bench, Vec<Row>), String> {
    let (mut bench, mut rows) = (Bench::new(Rules::newest(Mode::Ascent), SEEDS), Vec::new());
    while let Some(word) = words.next() {
        if word == "--rules" {
            let rules = words.next().and_then(|it| Rules::new(Mode::Ascent, it.parse().ok()?));
            bench.rules = rules.ok_or(format!("--rules takes 1 to {}", bench.rules.version()))?;
        } else if let Some((from, to)) = word.split_once("..") {
            let seeds = from.parse().ok().zip(to.parse().ok()).filter(|(from, to)| from < to);
            let (from, to) =
                seeds.ok_or(format!("{word} isn't a range of seeds, such as 0..200"))?;
            bench.seeds = from..to;
        } else {
            let names = ROWS.map(|(name, _)| name).join(", ");
            let row = ROWS.into_iter().find(|&(name, _)| name == word);
            rows.push(row.ok_or(format!("there is no row called {word}: the rows are {names}"))?);
        }
    }
    Ok((bench, if rows.is_empty() { ROWS.to_vec() } else { rows }))
}

fn main() -> ExitCode {
    let (mut bench, rows) = match parse(std::env::args().skip(1).filter(|word| word != "--bench")) {
        Ok(parsed) => parsed,
        Err(message) => {
            eprintln!("{message}");
            return ExitCode::from(2);
        }
    };
    println!("{}, seeds {:?}. Points and times are medians.", bench.rules, bench.seeds);
    let start = Instant::now();
    for (name, measure) in rows {
        println!("{name} (after {:.0} s)", start.elapsed().as_secs_f64());
        measure(&mut bench);
    }
    ExitCode::from(u8::from(bench.has_missed_a_target))
}
