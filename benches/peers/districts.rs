//! Voronoi cells in a boundary beside GEOS, which `districts.py` drives and times in another process.

use std::f64::consts::TAU;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use tessellab::generate::districts::{Boundary, Districts};
use tessellab::geometry::voronoi::Metric;
use tessellab::geometry::{Point, polygon};

use crate::inputs::{self, SQUARE};
use crate::report;
use crate::timing::{call, race};

const SITES: usize = 100_000;
const VERTICES: usize = 10_000;

/// An outline with bays of every size.
fn coast() -> Vec<Point> {
    let waves = [(3.0, 60.0), (11.0, 40.0), (47.0, 15.0), (211.0, 5.0), (997.0, 1.0)];
    let at = |k: usize| {
        let angle = TAU * k as f64 / VERTICES as f64;
        let radius: f64 = waves.iter().map(|(count, height)| height * (count * (angle + 1.0)).sin()).sum();
        SQUARE.centre() + Point::from_angle(angle) * (370.0 + radius)
    };
    (0..VERTICES).map(at).collect()
}

pub fn beside_geos() {
    let Some(python) = std::env::var_os("TESSELLAB_SHAPELY") else {
        return eprintln!(
            "Districts are not timed, as TESSELLAB_SHAPELY names no Python. Run scripts/bench."
        );
    };
    let ring = coast();
    let boundary = || Boundary::new(&polygon::fill(&ring, &[]).unwrap()).unwrap();
    let inside = boundary();
    let sites: Vec<Point> =
        inputs::uniform(4 * SITES).into_iter().filter(|&site| inside.contains(site)).take(SITES).collect();
    assert_eq!(sites.len(), SITES);
    let ours = || Districts::new(&sites, &boundary(), Metric::Euclidean).unwrap();

    let mut child = Command::new(python)
        .args(["-c", include_str!("districts.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = move |question: &str| {
        writeln!(questions, "{question}").unwrap();
        answers.next().expect("Python has stopped").unwrap()
    };
    let pairs = |points: &[Point]| Vec::from_iter(points.iter().map(|point| [point.x, point.y]));
    let peer = ask(&format!("{:?}", [pairs(&sites), pairs(&ring)]));

    let theirs = |repeats| (0..repeats).map(|_| Duration::from_secs_f64(ask("time").parse().unwrap())).sum();
    let [our_time, their_time] = race([call(ours), Box::new(theirs)]);

    let areas: Vec<f64> = serde_json::from_str(&ask("areas")).unwrap();
    drop(ask);
    assert!(child.wait().unwrap().success());
    let districts = ours();
    assert_eq!(areas.len(), SITES);
    for (site, area) in areas.into_iter().enumerate() {
        assert!((districts.area(site) - area).abs() < 1e-6 * area, "The areas of cell {site} differ");
    }
    let work = "Cells of 100,000 sites in a boundary of 10,000 vertices";
    report::ratio(work, our_time, (&peer, their_time), Some(3.0));
}
