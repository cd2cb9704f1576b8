//! A progress bar that appears on a terminal once the work has taken a second.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use stone_games::games::sg::heap_game::HeapGame;

/// Does `work` on a game, and shows how many heaps its table has, out of at most `heaps`.
pub fn tabulating<T>(
    game: &mut HeapGame,
    heaps: usize,
    work: impl FnOnce(&mut HeapGame) -> T,
) -> T {
    let bar = hidden("{wide_bar} {human_pos} of up to {human_len} heaps, {elapsed}");
    bar.set_length(heaps as u64);
    let reporter = bar.clone();
    game.on_progress(move |done| reporter.set_position(done as u64));
    showing(&bar, || work(game))
}

/// Does `work` that cannot report its progress, and shows a spinner.
pub fn searching<T>(work: impl FnOnce() -> T) -> T {
    showing(&hidden("{spinner} searching, {elapsed}"), work)
}

fn hidden(template: &str) -> ProgressBar {
    ProgressBar::hidden()
        .with_style(ProgressStyle::with_template(template).expect("a valid template"))
}

/// Does `work`, while a second thread waits for a second and then reveals the `bar`.
fn showing<T>(bar: &ProgressBar, work: impl FnOnce() -> T) -> T {
    let result = std::thread::scope(|scope| {
        // Dropping the sender tells the other thread that the work is done.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        work()
    });
    bar.finish_and_clear();
    result
}
