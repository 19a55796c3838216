//! How much longer each tool runs at ten times its size, with its steps recorded as on the page.
//!
//! Arguments pick the rows whose names contain them. `raster-voronoi` and `texture` do their work on the GPU, and are
//! left out.

#[expect(dead_code, reason = "there is no peer to report")]
#[path = "peers/report.rs"]
mod report;
#[expect(dead_code, reason = "no tool uses up its input")]
#[path = "peers/timing.rs"]
mod timing;

use tessellab::random::Random;
use tessellab::tools::{Outcome, link};
use timing::{call, race};

/// A tool, and its settings at its usual size, ten times that, and then at a larger pair of sizes.
const SIZES: &[(&str, [[&str; 2]; 2])] = &[
    ("ear-clipping?preset=random&n=", [["10", "100"], ["200", "2000"]]),
    ("edge-flips?n=", [["10", "100"], ["2000", "20000"]]),
    ("delaunay?n=", [["12", "120"], ["10000", "100000"]]),
    ("voronoi?n=", [["12", "120"], ["10000", "100000"]]),
    ("voronoi?metric=manhattan&n=", [["12", "120"], ["2000", "20000"]]),
    ("fortune?n=", [["12", "120"], ["10000", "100000"]]),
    ("lloyd?n=", [["40", "400"], ["10000", "100000"]]),
    ("poisson?bounds=0,0,", [["800,600", "8000,600"], ["8000,6000", "80000,6000"]]),
    ("forest?bounds=0,0,", [["800,600", "8000,600"], ["8000,600", "8000,6000"]]),
    ("dungeon?rooms=", [["14", "140"], ["100", "1000"]]),
    ("island?n=", [["8000", "80000"], ["25000", "250000"]]),
    ("fracture?n=", [["60", "600"], ["2000", "20000"]]),
    // A tenth of the area makes ten times the triangles.
    ("refine?area=", [["2", "0.2"], ["0.02", "0.002"]]),
];

/// A tool that has no setting for its size, what is counted, the counts, and the query that holds so many.
type Spelled = (&'static str, &'static str, &'static [usize], fn(usize) -> String);

const SPELLED: &[Spelled] = &[
    ("navmesh", "pillars", &[5, 50], hall),
    ("mistakes", "points", &[20], scattered),
    ("check", "points", &[12, 10_000], triangulated),
];

/// A room with a row of pillars.
fn hall(pillars: usize) -> String {
    let pillar = |k: usize| {
        let left = 4 * k + 2;
        let low = 2 + k % 3 * 2;
        format!("_{left},{low};{0},{low};{0},{1};{left},{1}", left + 1, low + 2)
    };
    let width = 4 * pillars + 2;
    format!("poly=0,0;{width},0;{width},10;0,10{}", (0..pillars).map(pillar).collect::<String>())
}

fn uniform(count: usize) -> Vec<[f64; 2]> {
    let mut random = Random::new(1, "uniform");
    (0..count).map(|_| [random.between(0.0, 800.0), random.between(0.0, 600.0)]).collect()
}

fn scattered(count: usize) -> String {
    let points: Vec<String> = uniform(count).iter().map(|[x, y]| format!("{x},{y}")).collect();
    format!("pts={}", points.join(";"))
}

fn triangulated(count: usize) -> String {
    let triangles = tessellab::triangulate(uniform(count)).unwrap().triangles;
    let triangles: Vec<String> = triangles.iter().map(|[a, b, c]| format!("{a},{b},{c}")).collect();
    format!("{}&triangles={}", scattered(count), triangles.join(";"))
}

fn growth(name: &str, links: [String; 2]) {
    if !report::is_wanted(name) {
        return;
    }
    let states = links.map(|text| {
        let link = link::read(&format!("#/{text}"));
        assert_eq!(link.errors, [], "{name}");
        link.state.unwrap()
    });
    let times = race(states.each_ref().map(|state| call(move || Outcome::of(state, &mut |_| {}).unwrap())));
    report::growth(name, times);
}

fn main() {
    report::header(report::GROWTH);
    for &(start, pairs) in SIZES {
        for pair in pairs {
            growth(
                &format!("`{start}{}` to `{}`", pair[0], pair[1]),
                pair.map(|size| format!("{start}{size}")),
            );
        }
    }
    for &(tool, things, counts, query) in SPELLED {
        for &count in counts {
            let links = [count, 10 * count].map(|count| format!("{tool}?{}", query(count)));
            growth(&format!("`{tool}`, {} {things}", report::grouped(count)), links);
        }
    }
}
