//! The tower editor: the wait for the pilot's route, and its frames on a tall tower.

use crate::{FULL_HD, app, best_of, frame_size, press, scratch, show};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::editor::{Cell, Document, Route, RouteJob, RouteVerdict, Thing};
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::input::{Control, InputEvent, Key, MouseButton};
use stairs_to_heaven::sim::{ActorKind, PickupKind};
use stairs_to_heaven::tower::TRIALS;
use std::sync::Arc;
use std::time::{Duration, Instant};

const ROWS: i32 = 4000;

pub fn tall_tower() -> String {
    let rungs = "|  *        ===       |\n||\n||\n||\n|      ---       *    |\n||\n||\n||\n";
    format!("stairs-tower 1\n|         FFF         |\n{}", rungs.repeat(ROWS as usize / 8))
}

/// The route, and the waits for the first report and for the first verdict.
fn search(document: Document, earlier: Option<Arc<Route>>) -> Option<(Arc<Route>, [Duration; 2])> {
    let (mut ticket, start, mut reports) = (Some(Arc::new(())), Instant::now(), Vec::new());
    RouteJob { document, earlier, ticket: Arc::downgrade(ticket.as_ref()?) }.run(|report| {
        ticket.take_if(|_| report.as_ref().is_ok_and(|it| it.verdict != RouteVerdict::Searching));
        reports.extend(report.map(|route| (route, start.elapsed())));
    });
    let (route, wait) = reports.iter().find(|it| it.0.verdict != RouteVerdict::Searching)?;
    Some((route.clone(), [reports[0].1, *wait]))
}

fn with_a_star(document: &Document, row: i32) -> Document {
    let mut changed = document.clone();
    changed.put(Thing::centred(ActorKind::Pickup(PickupKind::Star), Cell::new(20, row))).unwrap();
    changed
}

/// With more empty rows above this one than any leap clears.
fn with_a_gap(document: &Document, row: i32) -> Document {
    let mut changed = document.clone();
    changed.insert_rows(row, 80).unwrap();
    changed
}

pub fn routes() {
    let edits = [("a star", with_a_star as fn(&_, _) -> _), ("a gap", with_a_gap)];
    let solved = |text: &str| {
        let document: Document = text.parse().unwrap();
        (search(document.clone(), None).map(|it| it.0), document)
    };
    let trials = Vec::from_iter(TRIALS.iter().flatten().map(|trial| solved(trial.tower.text())));
    let (route, tall) = solved(&tall_tower());
    for (name, edit) in edits {
        let halfway = trials.iter().filter_map(|(route, document)| {
            Some(search(edit(document, document.top() / 2), route.clone())?.1)
        });
        let halfway = Vec::from_iter(halfway);
        for (index, what) in ["drawn", "verdict"].into_iter().enumerate() {
            let mut waits = Vec::from_iter(halfway.iter().map(|waits| waits[index]));
            waits.sort();
            show(format!("{name} in a trial, {what}, median"), waits[waits.len() / 2]);
            show(format!("{name} in a trial, {what}, slowest"), waits[waits.len() - 1]);
        }
        for row in [10, ROWS - 10] {
            let (_, [drawn, verdict]) = search(edit(&tall, row), route.clone()).unwrap();
            show(format!("{name} at row {row} of {ROWS}, drawn"), drawn);
            show(format!("{name} at row {row} of {ROWS}, verdict"), verdict);
        }
    }
}

/// Every frame scrolls and paints, while the file is saved and the pilot searches.
pub fn frames() {
    let (path, button) = (scratch("tall.tower"), Control::Mouse(MouseButton::Left));
    for size in [frame_size(2.0), FULL_HD] {
        std::fs::write(&path, tall_tower()).unwrap();
        let (mut app, mut now) = (app(FirstScreen::Edit(Some(path.clone())), &[]), Duration::ZERO);
        app.frame(now, size);
        let middle = Point::new(size.width as f32 / 2.0, size.height as f32 / 2.0);
        app.receive(InputEvent::PointerMoved(middle));
        let mut frame = |events: &[InputEvent], keys: &[Key]| {
            now += Duration::from_secs(1) / 60;
            best_of(1, || {
                events.iter().for_each(|&event| app.receive(event));
                press(&mut app, keys);
                app.frame(now, size)
            })
        };
        let events = [InputEvent::Wheel(1.0), InputEvent::Down(button), InputEvent::Up(button)];
        let mut times = Vec::from_iter((0..1200).map(|_| frame(&events, &[])));
        times.sort();
        let name = format!("{ROWS} rows at {}x{}", size.width, size.height);
        show(format!("{name}, median"), times[600]);
        show(format!("{name}, 99th percentile"), times[1188]);
        show(
            format!("{name}, mirroring it all"),
            (0..5).map(|_| frame(&[], &[Key::F])).min().unwrap(),
        );
        app.close();
    }
}
