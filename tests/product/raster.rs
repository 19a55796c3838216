use tessellab::geometry::Point;
use tessellab::gpu::Gpu;
use tessellab::tools::{Backdrop, Outcome, Step};

use crate::support::{assert_tells, gpu, run, state, status_at, story};

/// The pixels that are wrong by brute force on the CPU, which must be what the tool reports, and all pixels.
fn wrong_pixels(gpu: &Gpu, query: &str) -> (usize, usize) {
    let state = state(&format!("#/raster-voronoi?{query}"));
    let Some(Backdrop::Raster(raster, _)) = run(&state).backdrop(&state) else { panic!() };
    let diagram = pollster::block_on(gpu.make_diagram(raster.clone(), true)).unwrap();
    let owners = pollster::block_on(gpu.owners(&diagram)).unwrap();
    let is_wrong = |&(pixel, &owner): &(u32, &u32)| {
        let centre =
            Point::from([pixel % raster.size[0], pixel / raster.size[0]].map(|place| f64::from(place) + 0.5));
        let least = raster
            .sites
            .iter()
            .map(|&site| raster.metric.distance(site, centre))
            .fold(f64::INFINITY, f64::min);
        owner == 0 || raster.metric.distance(raster.sites[owner as usize - 1], centre) > least + 1e-3
    };
    if raster.sites.len() <= 100 {
        assert_eq!(diagram.wrong, Some((0..).zip(&owners).filter(is_wrong).count()), "{query}");
    }
    (diagram.wrong.unwrap(), owners.len())
}

#[test]
fn brute_force_is_exact_and_cones_and_flooding_nearly_so() {
    let gpu = gpu();
    for metric in ["euclidean", "manhattan", "chebyshev"] {
        let wrong = |method: &str| {
            wrong_pixels(&gpu, &format!("size=100&metric={metric}&method={method}&moving=true&time=3")).0
        };
        assert!(wrong("brute") == 0 && wrong("cones") < 30 && wrong("flood") < 30, "{metric}");
    }
}

#[test]
fn flooding_by_compute_and_by_fragment_shader_gives_the_same_pixels() {
    let by_compute = gpu();
    let by_fragment = gpu().without_compute();
    assert!(by_compute.floods_by_compute() && !by_fragment.floods_by_compute());
    for metric in ["euclidean", "manhattan", "chebyshev"] {
        // A size that ends inside a workgroup, an unfinished flood, a second row of sites, exact ties, and no site.
        for query in [
            "size=101&step=end",
            "size=128&step=3",
            "size=200&n=3000&step=end",
            "size=16&bounds=0,0,16,16&pts=2.5,2.5;12.5,2.5;2.5,12.5;12.5,12.5&step=end",
            "size=8&n=0&step=end",
        ] {
            let state = state(&format!("#/raster-voronoi?method=flood&metric={metric}&{query}"));
            let Some(Backdrop::Raster(raster, _)) = run(&state).backdrop(&state) else { panic!() };
            let [computed, drawn] = [&by_compute, &by_fragment].map(|gpu| {
                let diagram = pollster::block_on(gpu.make_diagram(raster.clone(), false)).unwrap();
                pollster::block_on(gpu.owners(&diagram)).unwrap()
            });
            assert!(computed == drawn, "{metric}, {query}");
            assert_eq!(computed.iter().any(|&owner| owner > 0), !raster.sites.is_empty(), "{query}");
        }
    }
}

#[test]
fn half_way_through_flooding_most_pixels_are_still_wrong() {
    let (wrong, all) = wrong_pixels(&gpu(), "size=128&step=3");
    assert!(2 * wrong > all && wrong < all);
}

#[test]
fn cones_and_flooding_take_a_hundred_thousand_sites_and_brute_force_states_its_limit() {
    let gpu = gpu();
    for (method, part) in [("cones", 0.02), ("flood", 0.15)] {
        let (wrong, all) = wrong_pixels(&gpu, &format!("n=100000&size=800&method={method}"));
        assert!(wrong > 0 && (wrong as f64) < part * all as f64, "{method}: {wrong} of {all}");
    }
    let refusal = |query: &str| {
        Outcome::of(&state(&format!("#/raster-voronoi?{query}")), &mut |_| {}).err().unwrap().to_string()
    };
    assert!(
        refusal("n=4097&method=brute&size=16")
            .ends_with("at most 4,096 sites. Choose cones or jump flooding, or fewer sites.")
    );
    assert!(refusal("n=100&method=brute&size=4096").ends_with("or fewer pixels."));
    assert!(
        refusal(&format!("size=4096&method=cones&bounds=0,0,9,9&pts={}", "1,1;".repeat(100)))
            .contains("limit of 1,000,000,000 pixels")
    );
}

#[test]
fn under_chebyshev_a_wrong_pixel_of_the_cones_is_a_near_tie() {
    let gpu = gpu();
    let state = state("#/raster-voronoi?metric=chebyshev&method=cones&size=512&n=60");
    let Some(Backdrop::Raster(raster, _)) = run(&state).backdrop(&state) else { panic!() };
    let diagram = pollster::block_on(gpu.make_diagram(raster.clone(), true)).unwrap();
    for (pixel, owner) in (0..).zip(pollster::block_on(gpu.owners(&diagram)).unwrap()) {
        let centre =
            Point::from([pixel % raster.size[0], pixel / raster.size[0]].map(|place| f64::from(place) + 0.5));
        let distance = |site: &Point| raster.metric.distance(*site, centre);
        let least = raster.sites.iter().map(distance).fold(f64::INFINITY, f64::min);
        // Vulkan keeps at least four bits of a corner's place within its pixel.
        assert!(distance(&raster.sites[owner as usize - 1]) - least <= 2.0 / 16.0, "{centre:?}");
    }
}

#[test]
fn the_sentences_suit_the_metric_and_one_site_or_none() {
    let told = |query: &str| story(&format!("#/raster-voronoi?{query}"));
    assert_tells(&told("method=cones&metric=chebyshev"), "A wrong pixel is a near tie");
    assert_tells(&told("method=cones&n=1"), "The one cone is drawn");
    assert_tells(&told("method=flood&n=1"), "The one site");
    for method in ["brute", "cones", "flood"] {
        let state = state(&format!("#/raster-voronoi?method={method}&n=0"));
        let notes = status_at(&run(&state), &state, Step::End).notes;
        assert_eq!(notes.len(), 2, "{method} counts only its sites and its pixels");
    }
}
