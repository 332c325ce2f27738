//! A parallel map that delivers its results in input order, each as soon as it is available.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::task::Poll;
use std::thread;
use std::time::Duration;

/// How long the consumer waits for a result before it is called with [`Poll::Pending`].
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Limits {
    pub thread_count: usize,
    /// How many items the threads may take ahead of the consumer. This bounds the memory.
    pub max_pending_count: usize,
}

/// The input, and the queue that records the order in which its items were taken.
struct WorkQueue<I, T> {
    items: I,
    result_receivers: SyncSender<Receiver<T>>,
}

pub fn get_core_count() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Applies `map` to `items` on worker threads, and calls `consume` on this thread with each result.
///
/// `items` may block, and doing so delays no earlier result. After `consume` fails, no further
/// item is mapped, and the function returns when the current ones are finished.
pub fn map_in_order<I, T, E>(
    items: I,
    limits: Limits,
    map: impl Fn(I::Item) -> T + Sync,
    mut consume: impl FnMut(Poll<T>) -> Result<(), E>,
) -> Result<(), E>
where
    I: Iterator + Send,
    T: Send,
{
    let max_item_count = items.size_hint().1.unwrap_or(usize::MAX);
    let (sender, result_receivers) = mpsc::sync_channel(limits.max_pending_count);
    let queue = Mutex::new(Some(WorkQueue {
        items,
        result_receivers: sender,
    }));
    thread::scope(|scope| {
        let spawn_worker =
            |_| thread::Builder::new().spawn_scoped(scope, || run_worker(&queue, &map));
        let worker_count = (0..limits.thread_count.min(max_item_count))
            .map(spawn_worker)
            .take_while(Result::is_ok)
            .count();
        if worker_count > 0 {
            return consume_in_order(result_receivers, consume);
        }
        // The system refuses to create a thread.
        let queue = queue.lock().ok().and_then(|mut queue| queue.take());
        let mut items = queue.into_iter().flat_map(|queue| queue.items);
        items.try_for_each(|item| consume(Poll::Ready(map(item))))
    })
}

fn run_worker<I: Iterator, T>(queue: &Mutex<Option<WorkQueue<I, T>>>, map: impl Fn(I::Item) -> T) {
    while let Ok(mut guard) = queue.lock() {
        let Some((item, result_sender)) = guard.as_mut().and_then(WorkQueue::take_item) else {
            // Dropping the queue disconnects its channel, which ends the consumer's loop.
            *guard = None;
            return;
        };
        drop(guard);
        if result_sender.send(map(item)).is_err() {
            return;
        }
    }
}

impl<I: Iterator, T> WorkQueue<I, T> {
    /// The next item and the sender for its result, unless the input or the consumer has ended.
    fn take_item(&mut self) -> Option<(I::Item, SyncSender<T>)> {
        let item = self.items.next()?;
        let (sender, receiver) = mpsc::sync_channel(1);
        self.result_receivers.send(receiver).ok()?;
        Some((item, sender))
    }
}

#[expect(
    clippy::needless_pass_by_value,
    reason = "dropping the receiver stops the workers"
)]
fn consume_in_order<T, E>(
    result_receivers: Receiver<Receiver<T>>,
    mut consume: impl FnMut(Poll<T>) -> Result<(), E>,
) -> Result<(), E> {
    while let Some(receiver) = receive_message(&result_receivers, || consume(Poll::Pending))? {
        // A result is missing only if its worker panicked, which the scope propagates.
        let Some(result) = receive_message(&receiver, || consume(Poll::Pending))? else {
            break;
        };
        consume(Poll::Ready(result))?;
    }
    Ok(())
}

/// Waits for a message, or for `None` at disconnection, and calls `on_pending` meanwhile.
fn receive_message<T, E>(
    receiver: &Receiver<T>,
    mut on_pending: impl FnMut() -> Result<(), E>,
) -> Result<Option<T>, E> {
    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => on_pending()?,
            result => return Ok(result.ok()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const LIMITS: Limits = Limits {
        thread_count: 2,
        max_pending_count: 8,
    };

    #[test]
    fn results_keep_input_order_when_first_item_finishes_late() {
        // Item 0 cannot finish until the other thread has finished items 1 to 4.
        let barrier = Barrier::new(2);
        let map = |index: usize| {
            if index == 0 || index == 5 {
                barrier.wait();
            }
            index
        };
        let mut results = Vec::new();
        let outcome = map_in_order(0..100, LIMITS, map, |result| {
            if let Poll::Ready(index) = result {
                results.push(index);
            }
            Ok::<(), ()>(())
        });
        assert_eq!(outcome, Ok(()));
        assert_eq!(results, Vec::from_iter(0..100));
    }

    #[test]
    fn endless_input_is_read_only_up_to_pending_limit() {
        let mapped_count = AtomicUsize::new(0);
        let map = |_| mapped_count.fetch_add(1, Ordering::Relaxed);
        let outcome = map_in_order(0_u64.., LIMITS, map, |_| Err(()));
        assert_eq!(outcome, Err(()));
        assert!(mapped_count.into_inner() <= LIMITS.max_pending_count + 1);
    }
}
