//! Times the public calls beside their peers, checks that both did the same job, and prints the ratios.
//!
//! Each peer gets the input in its own point type, made beforehand, and is used in the fastest way that it documents.
//! Arguments pick the groups whose names contain them: `cargo bench --bench peers -- mesh noise`.

mod cliffs;
mod districts;
mod inputs;
mod mesh;
mod noise;
mod points;
mod polygons;
mod refinement;
mod report;
mod shards;
mod timing;

use report::{CLIFFS, GROWTH, RATIOS};

/// A name, the columns of its table, and what prints its rows.
type Group = (&'static str, &'static [&'static str], fn());

const GROUPS: &[Group] = &[
    ("delaunay-100k", RATIOS, points::delaunay_of_100_000),
    ("delaunay-million", RATIOS, points::delaunay_of_a_million),
    ("ties", RATIOS, points::delaunay_of_ties),
    ("cells", RATIOS, points::voronoi_cells),
    ("districts", RATIOS, districts::beside_geos),
    ("polygons", RATIOS, polygons::corpus),
    ("spiral", RATIOS, polygons::spiral),
    ("mesh-load", RATIOS, mesh::constrained_load),
    ("mesh-insert", RATIOS, mesh::inserts),
    ("mesh-remove", RATIOS, mesh::removals),
    ("mesh-nearest", RATIOS, mesh::nearest),
    ("refine-polygon", RATIOS, refinement::of_a_polygon),
    ("refine-points", RATIOS, refinement::of_points),
    ("noise", RATIOS, noise::borders),
    ("poisson", RATIOS, points::poisson_disk),
    ("growth", GROWTH, points::growth),
    ("cliffs-slots", CLIFFS, cliffs::slanted_slots),
    ("cliffs-rows", CLIFFS, cliffs::convex_rows),
    ("cliffs-fortune", CLIFFS, cliffs::fortune_on_a_circle),
    ("cliffs-shrink", CLIFFS, cliffs::margins),
    ("shatter", CLIFFS, shards::of_a_ring),
];

fn main() {
    let mut table = None;
    for &(_, columns, run) in GROUPS.iter().filter(|group| report::is_wanted(group.0)) {
        if table.replace(columns) != Some(columns) {
            report::header(columns);
        }
        run();
    }
    let names: Vec<&str> = GROUPS.iter().map(|group| group.0).collect();
    assert!(table.is_some(), "No group matches. Choose from: {}", names.join(" "));
}
