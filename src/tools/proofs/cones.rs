//! A cone at each site. What is seen of them from above is the Voronoi diagram.

use super::figure::{Figure, letter, orbit, round};
use crate::geometry::{Bounds, Circle, Point, clip, ring_sides};
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE};
use crate::scene::{Orbit, Raised, Role, Solid, Style};
use crate::words::{Text, say, words};

words! {
    FIRST = "A cone has its tip at the site A. How far its surface has fallen at a place is that place’s distance from A. Drag to turn it.",
        "Bir koninin tepesi A merkezinde. Yüzeyinin bir yerde ne kadar alçaldığı, o yerin A’ya uzaklığını verir. Döndürmek için sürükleyin.";
    SECOND = "B’s cone is the higher one wherever B is nearer. The two meet in a valley, where the distances are equal.",
        "B’nin daha yakın olduğu her yerde B’nin konisi daha yüksektir. İki koni, uzaklıkların eşit olduğu bir vadide buluşur.";
    ANOTHER = "{0}’s cone rises through the others, and takes the places that are nearest to {0}.",
        "{0} merkezinin konisi ötekilerin arasından yükselir ve en yakın merkezi {0} olan yerleri alır.";
    FROM_ABOVE = "Seen from above, the curved valleys are straight: they are the Voronoi borders. A GPU’s depth test keeps the highest surface for free.",
        "Yukarıdan bakınca eğri vadiler düzdür: bunlar Voronoi sınırlarıdır. GPU’nun derinlik testi en yüksek yüzeyi kendiliğinden tutar.";
    VALLEY = "Valley", "Vadi";
}

const LISTING: &str = "zᵢ(P) = −|P − Sᵢ|
z(P) = max zᵢ(P)
i(P) = argmax zᵢ(P)";

const SITES: [[f64; 2]; 5] = [[-1.9, -0.9], [1.8, 0.4], [-1.4, 2.5], [1.2, -2.6], [2.6, 2.8]];
const COLOURS: [u32; 5] = [0x9cc8ee, 0xf9cf8a, 0xa5dcb6, 0xf3aeab, 0xc7b6ec];
const BOX: Bounds = Bounds::new(-3.9, -3.9, 3.9, 3.9);
/// The height of a tip, and how much the surface falls in one unit. The furthest corner stays above the floor.
const TIP: f64 = 4.6;
const SLOPE: f64 = 0.6;
const TARGET: Raised = Raised(Point::new(0.0, 0.0), 2.8);
/// A cone is drawn in this many wedges, each cut into bands of this width, so that its faces can be sorted.
const WEDGES: u32 = 40;
const BAND: f64 = 1.0;

pub fn lower_envelope() -> Figure {
    let mut figure = Figure::of(&[], LISTING);
    for count in 1..=SITES.len() {
        let message = match count {
            1 => say!(FIRST),
            2 => say!(SECOND),
            _ => say!(ANOTHER, letter(count - 1)),
        };
        figure.show_solid(message, usize::from(count > 1), TARGET, move |solid, _, _| cones(solid, count));
    }
    figure.show(say!(FROM_ABOVE), 2, |scene, frame, tween| {
        let Orbit { target, turn, tilt } = orbit(TARGET, frame);
        let mut solid = Solid::seen_from(Orbit { target, turn, tilt: tilt + (90.0 - tilt) * tween });
        cones(&mut solid, SITES.len());
        *scene = solid.into_scene(NAME_SIZE);
    });
    figure
}

/// The first few cones, each only over its own cell, where no other hides it.
fn cones(solid: &mut Solid<Text>, count: usize) {
    let sites = &SITES.map(Point::from)[..count];
    solid.on_floor(&BOX.corners(), Style::fill(Role::Waiting, 0.13));
    for (index, &site) in sites.iter().enumerate() {
        let beyond = |rival: Point| move |p: Point| (p - site.towards(rival, 0.5)).dot(rival - site);
        let cell =
            sites.iter().fold(BOX.corners().to_vec(), |cell, &rival| clip::ring_by(&cell, beyond(rival)));
        let on_cone = |p: Point| Raised(p, TIP - SLOPE * p.distance(site));
        solid.on_floor(&cell, Style::line(Role::Waiting, 1.0));
        for face in facets(site, &cell) {
            solid.face(&Vec::from_iter(face.into_iter().map(on_cone)), COLOURS[index], None);
        }
        let is_border = |[a, b]: &[Point; 2]| BOX.grown(-1e-6).contains(a.towards(*b, 0.5));
        for [a, b] in ring_sides(&cell).filter(is_border) {
            let along = |k: u32| on_cone(a.towards(b, f64::from(k) / 12.0));
            (0..12).for_each(|k| {
                solid.line([along(k), along(k + 1)], Style::line(Role::Ink, 1.6)).named(VALLEY)
            });
        }
        solid.dot(on_cone(site), Role::Ink, DOT_RADIUS);
        solid.label(on_cone(site), Role::Ink, letter(index));
    }
}

fn facets(site: Point, cell: &[Point]) -> Vec<Vec<Point>> {
    let directions = round(Circle { centre: Point::default(), radius: 1.0 }, WEDGES);
    let mut facets = Vec::new();
    for [from, to] in ring_sides(&directions) {
        let wedge = clip::ring_by(&clip::ring_by(cell, |p| (p - site).cross(from)), |p| to.cross(p - site));
        let mut rest = wedge;
        let mut reach = 0.0;
        while rest.len() > 2 {
            reach += BAND;
            let past = |p: Point| (p - site).dot((from + to).unit()) - reach;
            facets.push(clip::ring_by(&rest, past));
            rest = clip::ring_by(&rest, |p| -past(p));
        }
    }
    facets.retain(|facet| facet.len() > 2);
    facets
}
