//! Spreads work over every core.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

/// Does `work` on each item that `produce` sends, and returns the results in that order.
///
/// `produce` runs on this thread, and waits while the workers are busy, so few items exist at once.
pub fn map<T: Send, R: Send>(
    produce: impl FnOnce(&mut dyn FnMut(T)),
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    map_on(usize::MAX, produce, work)
}

/// As [`map`], on no more than this many threads.
pub fn map_on<T: Send, R: Send>(
    max_threads: usize,
    produce: impl FnOnce(&mut dyn FnMut(T)),
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(max_threads);
    let (sender, queue) = mpsc::sync_channel(cores);
    // Only the workers own the queue, so that sending can't wait for ever if they all panic.
    let queues = std::iter::repeat_n(Arc::new(Mutex::new(queue)), cores);
    let finished: Vec<(usize, R)> = thread::scope(|scope| {
        let work = &work;
        let workers = Vec::from_iter(queues.map(|queue| {
            let items = std::iter::from_fn(move || queue.lock().ok()?.recv().ok());
            scope.spawn(move || Vec::from_iter(items.map(|(index, item)| (index, work(item)))))
        }));
        let mut count = 0;
        produce(&mut move |item| {
            let _ = sender.send((count, item));
            count += 1;
        });
        let joined = workers.into_iter().map(|worker| worker.join());
        joined.flat_map(|results| results.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    });
    let mut results = Vec::from_iter(finished.iter().map(|_| None));
    finished.into_iter().for_each(|(index, result)| results[index] = Some(result));
    results.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_the_order_of_the_items() {
        let squares = super::map(|send| (0..500).for_each(send), |number: u32| number * number);
        assert!(squares.into_iter().eq((0..500).map(|number| number * number)));
    }
}
