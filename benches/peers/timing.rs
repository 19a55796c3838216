//! The clock, and the turns that the contestants take.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;
/// There are only so many rounds when one takes more than a second.
const SLOW_ROUNDS: usize = 5;
/// A call that is quicker than so many seconds is repeated, so that the clock's grain does not matter.
const SHORTEST_SAMPLE: f64 = 0.004;

/// Does some work so many times, and says how long that took.
pub type Call<'a> = Box<dyn FnMut(u32) -> Duration + 'a>;

/// A call whose result is dropped inside the timing, as it is for every contestant.
pub fn call<'a, T>(mut work: impl FnMut() -> T + 'a) -> Call<'a> {
    Box::new(move |repeats: u32| {
        let start = Instant::now();
        for _ in 0..repeats {
            drop(black_box(work()));
        }
        start.elapsed()
    })
}

/// The same for a call that uses up its input. Each gets a copy, which is made and dropped outside the timing.
pub fn call_on_copy<'a, I: Clone, T>(input: &'a I, work: impl Fn(&mut I) -> T + 'a) -> Call<'a> {
    Box::new(move |repeats: u32| {
        let mut total = Duration::ZERO;
        for _ in 0..repeats {
            let mut copy = I::clone(input);
            let start = Instant::now();
            drop(black_box(work(black_box(&mut copy))));
            total += start.elapsed();
        }
        total
    })
}

/// The median seconds of each call. They take turns, so that a busy moment slows all alike.
pub fn race<const N: usize>(mut calls: [Call<'_>; N]) -> [f64; N] {
    let warm_up: [f64; N] = std::array::from_fn(|k| calls[k](1).as_secs_f64());
    let repeats = warm_up.map(|seconds| (SHORTEST_SAMPLE / seconds.max(1e-7)).ceil() as u32);
    let rounds = if warm_up.iter().sum::<f64>() > 1.0 { SLOW_ROUNDS } else { ROUNDS };
    let mut samples: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (k, samples) in samples.iter_mut().enumerate() {
            samples.push(calls[k](repeats[k]).as_secs_f64() / f64::from(repeats[k]));
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    })
}

/// The result and the seconds of one run, for work that may be too slow to repeat.
pub fn once<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}
