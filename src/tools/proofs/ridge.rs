//! The same four heights under either diagonal: a ridge, or a valley.

use super::figure::{Figure, letter};
use crate::geometry::Point;
use crate::kit::common::figure;
use crate::kit::drawing::DOT_RADIUS;
use crate::scene::{Raised, Role, Solid, Style};
use crate::words::{Text, say, words};

words! {
    HEIGHTS = "A and C are 10 m high, and B and D are at sea level. How high is the ground in the middle? Drag to turn the picture.",
        "A ile C 10 m yüksekte, B ile D deniz düzeyinde. Ortada zemin ne kadar yüksek? Resmi döndürmek için sürükleyin.";
    RIDGE = "The long diagonal AC makes a ridge. It says 10 m, although the two nearest measurements both say 0.",
        "Uzun AC köşegeni bir sırt oluşturur. En yakın iki ölçüm de 0 dediği hâlde 10 m der.";
    VALLEY = "The Delaunay diagonal BD makes a valley, and trusts the two nearest measurements. No point has moved.",
        "Delaunay köşegeni BD bir vadi oluşturur ve en yakın iki ölçüme güvenir. Hiçbir nokta yer değiştirmedi.";
    MIDDLE = "Height in the middle", "Ortadaki yükseklik";
    METRES = "{0} m", "{0} m";
    DIAGONAL = "Diagonal", "Köşegen";
}

const LISTING: &str = "h(A) = h(C) = 10,  h(B) = h(D) = 0
AC:  h(4, 2) = (10 + 10) / 2
BD:  h(4, 2) = (0 + 0) / 2";

/// How high 10 m is drawn.
const PEAK: f64 = 3.4;
const CORNERS: [Raised; 4] = [
    Raised(Point::new(-5.0, 0.0), PEAK),
    Raised(Point::new(0.0, -2.5), 0.0),
    Raised(Point::new(5.0, 0.0), PEAK),
    Raised(Point::new(0.0, 2.5), 0.0),
];
const TARGET: Raised = Raised(Point::new(0.0, 0.0), PEAK / 2.0);
const GRASS: u32 = 0xa9d48a;

pub fn two_diagonals() -> Figure {
    let mut drawn = Figure::of(&[], LISTING);
    drawn.bounds = drawn.bounds.grown(-0.6);
    drawn.show_solid(say!(HEIGHTS), 0, TARGET, |solid, _, _| survey(solid));
    drawn
        .show_solid(say!(RIDGE), 1, TARGET, |solid, _, _| ground(solid, 1.0))
        .with(figure(MIDDLE, say!(METRES, 10usize)));
    drawn
        .show_solid(say!(VALLEY), 2, TARGET, |solid, _, tween| ground(solid, 1.0 - tween))
        .with(figure(MIDDLE, say!(METRES, 0usize)));
    drawn
}

fn survey(solid: &mut Solid<Text>) {
    solid
        .on_floor(&CORNERS.map(|corner| corner.0), Style::line(Role::Waiting, 1.0).filled(Role::Guide, 0.08));
    for (index, corner) in CORNERS.into_iter().enumerate() {
        solid.line([Raised(corner.0, 0.0), corner], Style::line(Role::Waiting, 1.2));
        solid.dot(corner, Role::Ink, DOT_RADIUS);
        solid.label(corner, Role::Ink, letter(index));
    }
}

/// The middle is raised by a part of the peaks' height. At 1 the four faces make the two at AC, and at 0 those at BD.
fn ground(solid: &mut Solid<Text>, raised: f64) {
    survey(solid);
    let middle = Raised(Point::default(), PEAK * raised);
    for k in 0..4 {
        solid.face(&[CORNERS[k], CORNERS[(k + 1) % 4], middle], GRASS, None);
    }
    let (ends, role) = if raised > 0.5 { ([0, 2], Role::Rejected) } else { ([1, 3], Role::Accepted) };
    for end in ends {
        solid.line_in_front([CORNERS[end], middle], Style::line(role, 3.5)).named(DIAGONAL);
    }
    solid.dot(middle, Role::Current, 6.0).named(MIDDLE);
}
