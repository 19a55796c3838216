//! The geometry of the ES module: the library's calls on typed arrays. `public/lib/tessellab.js` has checked the types.

use js_sys::{Array, Float64Array, Int32Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::generate::terrain;
use crate::geometry::ring_ranges;
use crate::library;
use crate::random::seed_from_text;

fn pairs(coordinates: Vec<f64>) -> Result<Vec<[f64; 2]>, JsError> {
    let count = coordinates.len();
    if !count.is_multiple_of(2) {
        return Err(JsError::new(&format!("coordinates come in pairs, but there are {count}, which is odd")));
    }
    Ok(bytemuck::allocation::cast_vec(coordinates))
}

fn four(bounds: &[f64]) -> Result<[f64; 4], JsError> {
    bounds.try_into().map_err(|_| JsError::new("bounds must be four numbers"))
}

/// The triangles, the half-edges' twins and the hull.
#[wasm_bindgen]
pub fn delaunay(coordinates: Vec<f64>) -> Result<Array, JsError> {
    let delaunay = library::triangulate(pairs(coordinates)?)?;
    Ok(Array::of3(
        &Uint32Array::from(delaunay.triangles.as_flattened()),
        // Read as signed, `Delaunay::NONE` is −1.
        &Int32Array::from(bytemuck::cast_slice::<u32, i32>(&delaunay.halfedges)),
        &Uint32Array::from(&delaunay.hull[..]),
    ))
}

/// The corners of all the cells, and the corner at which each cell starts.
#[wasm_bindgen]
pub fn voronoi(coordinates: Vec<f64>, bounds: &[f64]) -> Result<Array, JsError> {
    let cells = library::cells(pairs(coordinates)?, four(bounds)?)?;
    let mut corners = Vec::with_capacity(6 * cells.len() + 4);
    let mut starts = Vec::with_capacity(cells.len() + 1);
    starts.push(0);
    for cell in cells.iter() {
        corners.extend_from_slice(cell);
        starts.push(corners.len() as u32);
    }
    Ok(Array::of2(&Float64Array::from(corners.as_flattened()), &Uint32Array::from(&starts[..])))
}

/// The triangles of a polygon whose holes start at some points.
#[wasm_bindgen]
pub fn triangulate(coordinates: Vec<f64>, hole_starts: &[u32]) -> Result<Uint32Array, JsError> {
    let points = pairs(coordinates)?;
    let mut previous = 0;
    for (hole, &start) in hole_starts.iter().enumerate() {
        if start <= previous || start as usize >= points.len() {
            let count = points.len();
            let reason = format!("holeStarts[{hole}] must be an index above {previous} and below {count}");
            return Err(JsError::new(&format!("{reason}, but is {start}")));
        }
        previous = start;
    }
    let rings = ring_ranges(hole_starts, points.len()).map(|ring| &points[ring]);
    Ok(Uint32Array::from(library::fill_polygon(rings)?.as_flattened()))
}

/// A Poisson disk sample.
#[wasm_bindgen]
pub fn poisson(bounds: &[f64], radius: f64, seed: &str) -> Result<Float64Array, JsError> {
    Ok(Float64Array::from(library::sample(four(bounds)?, radius, seed_from_text(seed))?.as_flattened()))
}

/// The sites after Lloyd's relaxation.
#[wasm_bindgen]
pub fn relax(coordinates: Vec<f64>, bounds: &[f64], iterations: usize) -> Result<Float64Array, JsError> {
    Ok(Float64Array::from(library::relax(pairs(coordinates)?, four(bounds)?, iterations)?.as_flattened()))
}

/// The columns and rows of a heightmap's mesh, its triangles and its error.
#[wasm_bindgen]
pub fn simplify(heights: &[f64], width: usize, height: usize, max_error: f64) -> Result<Array, JsError> {
    let mesh = terrain::simplify(heights, [width, height], max_error)?;
    Ok(Array::of3(
        &Uint32Array::from(mesh.pixels.as_flattened()),
        &Uint32Array::from(mesh.triangles.as_flattened()),
        &mesh.error.into(),
    ))
}
