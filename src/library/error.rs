use std::fmt;

use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::poisson::Refusal;
use crate::geometry::polygon::Flaw;
use crate::geometry::{MAX_COORDINATE, MAX_POINTS, MIN_COORDINATE};

/// Why a call has no result. Points, edges and rings count from 0, and a polygon's points count on from ring to ring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A coordinate is not finite, or is beyond the range in which decisions are exact.
    BadPoint {
        /// Its place in the input, if the call takes a list.
        index: Option<usize>,
        /// Its coordinates.
        position: [f64; 2],
    },
    /// An edge names a point that does not exist.
    BadEdge {
        /// The edge's place in the input.
        index: usize,
        /// The point that it names.
        point: usize,
    },
    /// A polygon is not valid by the OGC's rules for simple features.
    InvalidPolygon {
        /// What is wrong.
        flaw: Flaw,
        /// Where. An empty ring is nowhere.
        position: Option<[f64; 2]>,
    },
    /// An argument is out of its range.
    BadArgument {
        /// Its name.
        name: &'static str,
        /// What it must be.
        expected: &'static str,
    },
    /// The input or the result has too many points. The number is the limit.
    TooManyPoints(usize),
    /// The vertex with this index has been removed, or never existed.
    NoSuchVertex(usize),
    /// The vertex with this index is already at that position.
    Occupied(usize),
    /// A constraint would cross the one between the vertices with these indices.
    CrossesConstraint([usize; 2]),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BadPoint { index, position: [x, y] } => {
                index.map_or(Ok(()), |index| write!(f, "point {index}: "))?;
                let [x, y, least, most] = [x, y, MIN_COORDINATE, MAX_COORDINATE].map(written);
                write!(f, "({x}, {y}) has a coordinate that is not 0 or between {least} and {most} in size")
            }
            Self::BadEdge { index, point } => {
                write!(f, "edge {index} names point {point}, which does not exist")
            }
            Self::InvalidPolygon { flaw, position } => {
                write!(f, "the polygon is not valid: {flaw}")?;
                position.map_or(Ok(()), |[x, y]| write!(f, " at ({}, {})", written(x), written(y)))
            }
            Self::BadArgument { name, expected } => write!(f, "{name} must be {expected}"),
            Self::TooManyPoints(limit) => write!(f, "there would be more points than the limit of {limit}"),
            Self::NoSuchVertex(index) => write!(f, "vertex {index} is not in the mesh"),
            Self::Occupied(index) => write!(f, "vertex {index} is already at that position"),
            Self::CrossesConstraint([a, b]) => {
                write!(f, "the constraint between vertices {a} and {b} is in the way")
            }
        }
    }
}

impl std::error::Error for Error {}

/// In the ES module JavaScript writes the number, which saves 7 KB.
fn written(number: f64) -> String {
    #[cfg(all(target_arch = "wasm32", feature = "js"))]
    return js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default();
    #[cfg(not(all(target_arch = "wasm32", feature = "js")))]
    format!("{number:?}")
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShortRing(ring) => write!(f, "ring {ring} has fewer than three points"),
            Self::Crossing => f.write_str("two edges cross"),
            Self::Overlap => f.write_str("two edges overlap"),
            Self::SelfTouch(ring) => write!(f, "ring {ring} touches itself"),
            Self::HoleOutside(ring) => write!(f, "ring {ring} is a hole outside the outline"),
            Self::NestedHole(ring, other) => {
                write!(f, "ring {ring} is a hole inside the hole of ring {other}")
            }
            Self::Disconnected => f.write_str("touching rings cut the inside apart"),
        }
    }
}

impl From<TooManyCrossings> for Error {
    fn from(_: TooManyCrossings) -> Self {
        Self::TooManyPoints(MAX_POINTS)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let expected = match refusal {
            Refusal::TooManyPoints => return Self::TooManyPoints(MAX_POINTS),
            Refusal::RadiusTooFine => "positive, and large enough to show beside the coordinates",
            Refusal::TileTooSmall => "no more than the tile's shorter side",
        };
        Self::BadArgument { name: "radius", expected }
    }
}

/// The errors of `geometry` say the same, and work with `?`.
macro_rules! displayed_as_error {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Error::from(*self).fmt(f)
            }
        }

        impl std::error::Error for $type {}
    )*};
}

displayed_as_error!(TooManyCrossings, Refusal);
