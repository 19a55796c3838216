//! The benchmarks whose peers stay out of the main build. Run by `scripts/bench paths stipple`.

mod paths;
#[allow(dead_code)]
#[path = "../../peers/report.rs"]
mod report;
mod stipple;
#[allow(dead_code)]
#[path = "../../peers/timing.rs"]
mod timing;

const GROUPS: &[(&str, fn())] = &[
    ("paths-pillars", paths::among_pillars),
    ("paths-maze", paths::through_a_maze),
    ("stipple", stipple::iteration),
];

fn main() {
    let names: Vec<&str> = GROUPS.iter().map(|group| group.0).collect();
    assert!(
        names.iter().any(|name| report::is_wanted(name)),
        "No group matches. Choose from: {}",
        names.join(" ")
    );
    report::header(report::RATIOS);
    for (_, run) in GROUPS.iter().filter(|group| report::is_wanted(group.0)) {
        run();
    }
}
