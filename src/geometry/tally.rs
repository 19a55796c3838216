//! Counts the predicates in unit tests. Unlike times, counts have no noise, so a test can put a limit on
//! them.

pub(super) enum Predicate {
    Orient,
    InCircle,
    /// A test of either kind that floating point could not settle.
    Exact,
}

#[cfg(not(test))]
#[inline(always)]
pub(super) fn count(_: Predicate) {}

#[cfg(test)]
pub(super) fn count(predicate: Predicate) {
    tests::COUNTS.with_borrow_mut(|counts| counts[predicate as usize] += 1);
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use crate::geometry::{Point, delaunay};
    use crate::random::Random;

    thread_local! {
        pub static COUNTS: RefCell<[u32; 3]> = const { RefCell::new([0; 3]) };
    }

    #[test]
    fn delaunay_needs_few_predicates_a_point() {
        const COUNT: u32 = 40_000;
        let mut random = Random::new(1, "tally");
        let uniform: Vec<Point> = (0..COUNT).map(|_| Point::new(random.unit(), random.unit())).collect();
        let clustered = (0..).zip(&uniform).map(|(k, &p)| uniform[k % 20] + p * 1e-6).collect();
        let grid = (0..COUNT).map(|k| Point::from([k % 200, k / 200].map(f64::from)) * 0.1).collect();
        let circle = (0..COUNT).map(|k| Point::from_angle(f64::from(k))).collect();
        for (name, points, most) in [
            ("uniform", uniform, [3.6, 9.4, 0.001]),
            ("clustered", clustered, [3.7, 9.4, 0.01]),
            ("grid", grid, [4.3, 11.2, 0.55]),
            ("circle", circle, [10.0, 9.5, 1.3]),
        ] {
            COUNTS.take();
            delaunay::triangulate(&points);
            let each = COUNTS.take().map(|count| f64::from(count) / f64::from(COUNT));
            assert!(each[0] > 1.0 && each[1] > 1.0, "{name}: the predicates were not counted");
            assert!((0..3).all(|k| each[k] <= most[k]), "{name}: {each:?} is more than {most:?}");
        }
    }
}
