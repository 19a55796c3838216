//! The most heap that a triangulation holds at one time, its result included, beside its peers.

#[expect(dead_code, reason = "nothing is timed")]
#[path = "peers/report.rs"]
mod report;

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use spade::{DelaunayTriangulation, Point2, Triangulation};
use tessellab::random::Random;

const COUNT: usize = 1_000_000;
const MOST_BYTES_A_POINT: f64 = 80.0;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, with a count of the bytes in use.
///
/// A resized block counts once, because the system resizes a large block without copying it. The `peak_alloc` crate
/// makes a second block instead, which would charge `delaunator` 48 bytes a point for its last `shrink_to_fit`.
struct Counting;

#[global_allocator]
static HEAP: Counting = Counting;

fn count_resize(old_size: usize, new_size: usize) {
    IN_USE.fetch_sub(old_size, Relaxed);
    PEAK.fetch_max(IN_USE.fetch_add(new_size, Relaxed) + new_size, Relaxed);
}

// SAFETY: each call goes to `System` with the arguments that it was given.
#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count_resize(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count_resize(layout.size(), new_size);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count_resize(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

/// The peak beyond what was in use before, of work that must come to so many triangles.
fn bytes_a_point(expected: usize, triangles: impl FnOnce() -> usize) -> f64 {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    assert_eq!(triangles(), expected);
    (PEAK.load(Relaxed) - before) as f64 / COUNT as f64
}

fn row(input: &str, [ours, delaunator, spade]: [f64; 3]) {
    let verdict = report::verdict(ours <= MOST_BYTES_A_POINT);
    println!(
        "| {input} | {ours:.1} | {delaunator:.1} | {spade:.1} | at most {MOST_BYTES_A_POINT}{verdict} |"
    );
}

fn by_spade(points: Vec<Point2<f64>>) -> usize {
    black_box(DelaunayTriangulation::<Point2<f64>>::bulk_load(points).unwrap()).num_inner_faces()
}

fn by_delaunator(points: &[delaunator::Point]) -> usize {
    black_box(delaunator::triangulate(points)).len()
}

fn by_us(points: impl IntoIterator<Item: tessellab::Position>) -> usize {
    black_box(tessellab::triangulate(points).unwrap()).triangles.len()
}

fn main() {
    let mut random = Random::new(1, "uniform");
    let points: Vec<[f64; 2]> = (0..COUNT).map(|_| [random.unit(), random.unit()]).collect();
    let for_delaunator: Vec<_> = points.iter().map(|&[x, y]| delaunator::Point { x, y }).collect();
    let for_spade: Vec<_> = points.iter().map(|&[x, y]| Point2::new(x, y)).collect();
    let expected = by_us(&points);
    let kept = [
        bytes_a_point(expected, || by_us(&points)),
        bytes_a_point(expected, || by_delaunator(&for_delaunator)),
        bytes_a_point(expected, || by_spade(for_spade.clone())),
    ];
    // `delaunator` can only borrow its points and `spade` can only take them, so each way suits one of them.
    let given = [
        bytes_a_point(expected, || by_us(black_box(points.clone()))),
        bytes_a_point(expected, || by_delaunator(&black_box(for_delaunator.clone()))),
        bytes_a_point(expected, || by_spade(black_box(for_spade.clone()))),
    ];
    report::header(&[
        "Delaunay of 1,000,000 points, peak bytes a point",
        "Ours",
        "`delaunator`",
        "`spade`",
        "Target",
    ]);
    row("The caller keeps the input, which is not counted. Any copy of it is", kept);
    row("The caller gives the input away, and it is counted", given);
}
