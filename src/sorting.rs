//! Stable sorting that costs the page little. The standard sort is compiled afresh for every comparison,
//! which would be a twentieth of a lesson's download, so there and in the ES module all sorts share one copy.

use std::cmp::Ordering;

const IS_SMALL: bool = cfg!(any(feature = "web", feature = "js"));

pub(crate) trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<Key: Ord>(&mut self, mut key: impl FnMut(&T) -> Key) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// For items whose equals are alike.
    fn order(&mut self)
    where
        T: Ord;
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if IS_SMALL { by_places(self, compare) } else { self.sort_by(compare) }
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        if IS_SMALL { by_places(self, T::cmp) } else { self.sort_unstable() }
    }
}

fn by_places<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let mut sources = sorted_places(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

/// A bottom-up merge sort, whose code is a tenth the size of the standard one's.
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    let mut first_half = Vec::new();
    let mut width = 1;
    while width < count {
        for run in places.chunks_mut(2 * width) {
            if run.len() <= width || compare(run[width - 1], run[width]).is_le() {
                continue;
            }
            first_half.clear();
            first_half.extend_from_slice(&run[..width]);
            // Once the first half is used up, the rest of the second is in its place already.
            let (mut first, mut second) = (0, width);
            while first < width {
                let takes_second = second < run.len() && compare(run[second], first_half[first]).is_lt();
                run[first + second - width] = if takes_second { run[second] } else { first_half[first] };
                second += usize::from(takes_second);
                first += usize::from(!takes_second);
            }
        }
        width *= 2;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::by_places;
    use crate::random::Random;

    #[test]
    fn the_shared_sort_agrees_with_the_standard_one() {
        let mut random = Random::new(1, "sorting");
        for count in 0..200 {
            let mut items: Vec<(u32, u32)> = (0..count).map(|place| (random.below(9), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            by_places(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
