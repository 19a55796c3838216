//! Greedy insertion (Garland and Heckbert, 1995): a heightmap becomes a mesh of few triangles.
//!
//! Start with two triangles. Find the pixel that is furthest above or below the mesh, make it a vertex, and restore the
//! Delaunay rule round it. Each triangle remembers its own worst pixel, so only the new triangles are scanned again.
//!
//! Vertices are pixels, so the tests of orientation and of circles are exact in whole numbers.

use std::collections::BinaryHeap;

use super::TerrainError;
use crate::geometry::mesh::{Edge, Mesh};
use crate::geometry::{Ignore, MAX_COORDINATE, MAX_POINTS, Sink, Triangle, lowest_first};

/// The most pixels along a grid's side. The in-circle test then fits in 64 bits.
pub const MAX_GRID_SIDE: usize = 16_384;
/// A pixel this little outside a triangle is on its side. A true gap is at least one part in [`MAX_GRID_SIDE`].
const ON_SIDE: f64 = 1e-7;
/// An error below this fraction of the heights is only rounding.
const ROUNDING: f64 = 1e-12;

/// So many pixels of a row are compared at a time.
const GROUP: usize = 4;

type Pixel = [i32; 2];

/// A mesh whose vertices are some of a grid's pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simplified {
    /// Each vertex's column and row: the grid's corners, and then the others in the order of their insertion.
    pub pixels: Vec<[u32; 2]>,
    /// The height of each vertex.
    pub heights: Vec<f64>,
    /// The triangles, counter-clockwise if rows count upwards.
    pub triangles: Vec<Triangle>,
    /// How far the furthest pixel is above or below the mesh.
    pub error: f64,
}

/// The mesh just before a vertex is added.
#[cfg_attr(not(feature = "tools"), allow(dead_code))]
pub(crate) struct Insertion {
    pub vertex: usize,
    /// How far that pixel is from the mesh.
    pub error: f64,
    pub triangles: Vec<Triangle>,
}

/// A mesh that no pixel is further than `max_error` from. The heights go row by row. One that is NaN is not known: it is
/// passed over, and at a corner the nearest known height is used.
///
/// ```
/// let hill = [0.0, 0.0, 0.0, 0.0, 9.0, 0.0, 0.0, 0.1, 0.0];
/// let mesh = tessellab::generate::terrain::simplify(&hill, [3, 3], 0.5)?;
/// assert_eq!((mesh.pixels[4], mesh.triangles.len(), mesh.error), ([1, 1], 4, 0.1));
/// # Ok::<(), tessellab::generate::terrain::TerrainError>(())
/// ```
pub fn simplify(heights: &[f64], size: [usize; 2], max_error: f64) -> Result<Simplified, TerrainError> {
    simplify_with(heights, size, max_error, &mut Ignore)
}

pub(crate) fn simplify_with(
    heights: &[f64],
    size: [usize; 2],
    max_error: f64,
    steps: &mut impl Sink<Insertion>,
) -> Result<Simplified, TerrainError> {
    let mut builder = Builder::new(heights, size, max_error)?;
    while let Some((_, triangle, vertex_count)) = builder.queue.pop() {
        let worst = builder.worst[triangle as usize];
        // The triangle may have been replaced since it was queued.
        if worst.vertex_count != vertex_count {
            continue;
        }
        if builder.pixels.len() == MAX_POINTS {
            return Err(TerrainError::TooManyPoints);
        }
        steps.report(|| Insertion {
            vertex: builder.pixels.len(),
            error: worst.error,
            triangles: builder.triangles(),
        });
        builder.insert(triangle, worst.pixel);
    }
    Ok(Simplified {
        pixels: builder.pixels.iter().map(|pixel| pixel.map(|along| along as u32)).collect(),
        triangles: builder.triangles(),
        error: builder.worst.iter().map(|worst| worst.error).fold(0.0, f64::max),
        heights: builder.heights,
    })
}

/// The pixel of a triangle that is furthest from it.
#[derive(Clone, Copy, Default)]
struct Worst {
    pixel: Pixel,
    error: f64,
    /// How many vertices there were when the triangle was made.
    vertex_count: u32,
}

/// A side of the cavity, and its twin outside. One on the grid's edge has none.
struct Rim {
    ends: [u32; 2],
    twin: Option<Edge>,
}

struct Builder<'a> {
    grid: &'a [f64],
    width: usize,
    max_error: f64,
    pixels: Vec<Pixel>,
    heights: Vec<f64>,
    /// A side on the grid's edge is its own twin.
    mesh: Mesh,
    worst: Vec<Worst>,
    /// The triangles that are too far off: the error's bits, the triangle, and its `vertex_count`.
    queue: BinaryHeap<(u64, u32, u32)>,
    // These are kept only to be used again.
    cavity: Vec<u32>,
    rim: Vec<Rim>,
    waiting: Vec<Edge>,
}

impl<'a> Builder<'a> {
    fn new(grid: &'a [f64], [width, height]: [usize; 2], max_error: f64) -> Result<Self, TerrainError> {
        if [width, height].iter().any(|side| !(2..=MAX_GRID_SIDE).contains(side)) {
            return Err(TerrainError::BadSize);
        }
        if grid.len() != width * height {
            return Err(TerrainError::WrongCount);
        }
        if max_error.is_nan() || max_error < 0.0 {
            return Err(TerrainError::BadTolerance);
        }
        if let Some(index) = grid.iter().position(|height| height.abs() > MAX_COORDINATE) {
            return Err(TerrainError::BadPoint(index));
        }
        let [right, top] = [width as i32 - 1, height as i32 - 1];
        let pixels = vec![[0, 0], [right, 0], [right, top], [0, top]];
        let heights: Option<Vec<f64>> =
            pixels.iter().map(|&corner| nearest_known(grid, width, corner)).collect();
        let mut builder = Self {
            grid,
            width,
            max_error,
            pixels,
            heights: heights.ok_or(TerrainError::BadPoint(0))?,
            mesh: Mesh::default(),
            worst: Vec::new(),
            queue: BinaryHeap::new(),
            cavity: Vec::new(),
            rim: Vec::new(),
            waiting: Vec::new(),
        };
        let [lower, upper] = [[2, 0, 1], [0, 2, 3]].map(|corners| builder.make(corners));
        builder.mesh.join(lower, upper);
        Ok(builder)
    }

    fn triangles(&self) -> Vec<Triangle> {
        self.mesh.all_triangles().map(lowest_first).collect()
    }

    /// Bowyer–Watson: the triangles whose circles hold the pixel give way to a fan round it.
    fn insert(&mut self, triangle: u32, pixel: Pixel) {
        let vertex = self.pixels.len() as u32;
        self.pixels.push(pixel);
        self.heights.push(self.grid[pixel[1] as usize * self.width + pixel[0] as usize]);
        self.dig_cavity(triangle, pixel);

        let mut rim = std::mem::take(&mut self.rim);
        // A pixel on the grid's edge makes no triangle with the side that it is on. The fan is then open.
        let gap = rim.iter().position(|side| self.orient(side.ends, pixel) == 0);
        if let Some(gap) = gap {
            rim.rotate_left(gap + 1);
            rim.pop();
        }
        let mut ends: Option<[Edge; 2]> = None;
        for Rim { ends: [a, b], twin } in rim.drain(..) {
            let side = self.make([a, b, vertex]);
            self.mesh.join(side, twin.unwrap_or(side));
            if let Some([_, last]) = ends {
                self.mesh.join(last.next(), side.previous());
            }
            ends = Some([ends.map_or(side, |[first, _]| first), side]);
        }
        if let Some([first, last]) = ends.filter(|_| gap.is_none()) {
            self.mesh.join(last.next(), first.previous());
        }
        self.rim = rim;
    }

    /// Gathers the cavity's triangles, and its rim in counter-clockwise order.
    fn dig_cavity(&mut self, triangle: u32, pixel: Pixel) {
        self.cavity.push(triangle);
        self.waiting.extend(Edge::all_of(triangle).into_iter().rev());
        while let Some(side) = self.waiting.pop() {
            let twin = Some(self.mesh.twin(side)).filter(|&twin| twin != side);
            match twin {
                Some(twin) if self.encircles(self.mesh.corners(twin), pixel) => {
                    self.cavity.push(twin.triangle());
                    self.waiting.extend([twin.previous(), twin.next()]);
                }
                _ => self.rim.push(Rim { ends: self.mesh.ends(side), twin }),
            }
        }
    }

    /// Makes a triangle that is joined to nothing, in a place of the cavity if one is left. Returns its first side.
    fn make(&mut self, corners: Triangle) -> Edge {
        let worst = self.scan(corners);
        let first = match self.cavity.pop() {
            Some(triangle) => {
                self.worst[triangle as usize] = worst;
                self.mesh.replace(triangle, corners)[0]
            }
            None => {
                self.worst.push(worst);
                self.mesh.add(corners)
            }
        };
        for side in Edge::all_of(first.triangle()) {
            self.mesh.join(side, side);
        }
        if worst.error > self.max_error {
            self.queue.push((worst.error.to_bits(), first.triangle(), worst.vertex_count));
        }
        first
    }

    /// Compares each pixel of a triangle with the triangle's plane, row by row.
    fn scan(&self, corners: Triangle) -> Worst {
        let mut corners = corners.map(|vertex| {
            let [x, y] = self.pixels[vertex as usize];
            [f64::from(x), f64::from(y), self.heights[vertex as usize]]
        });
        for [first, second] in [[0, 1], [1, 2], [0, 1]] {
            if corners[first][1] > corners[second][1] {
                corners.swap(first, second);
            }
        }
        let [low, middle, high] = corners;
        let [u, v] = [middle, high].map(|corner| [0, 1, 2].map(|axis| corner[axis] - low[axis]));
        let twice_area = u[0] * v[1] - u[1] * v[0];
        let rise_along_row = (u[2] * v[1] - u[1] * v[2]) / twice_area;
        let rise_by_row = (u[0] * v[2] - u[2] * v[0]) / twice_area;
        let slant = |from: [f64; 3], to: [f64; 3]| (to[0] - from[0]) / (to[1] - from[1]).max(1.0);
        let [long_slant, lower_slant, upper_slant] =
            [slant(low, high), slant(low, middle), slant(middle, high)];

        let rises: [f64; GROUP] = std::array::from_fn(|ahead| rise_along_row * ahead as f64);
        let rounding = ROUNDING * (low[2].abs() + middle[2].abs() + high[2].abs());
        let mut worst = Worst { pixel: [0; 2], error: rounding, vertex_count: self.pixels.len() as u32 };
        for row in low[1] as usize..=high[1] as usize {
            let y = row as f64;
            let on_long_side = low[0] + long_slant * (y - low[1]);
            let on_short_side =
                middle[0] + if y < middle[1] { lower_slant } else { upper_slant } * (y - middle[1]);
            let [left, right] =
                if twice_area > 0.0 { [on_long_side, on_short_side] } else { [on_short_side, on_long_side] };
            let first = (left + (1.0 - ON_SIDE)) as usize;
            let end = (right + (1.0 + ON_SIDE)) as usize;
            let mut plane = low[2] + rise_by_row * (y - low[1]) + rise_along_row * (first as f64 - low[0]);
            let mut column = first;
            let mut compare = |heights: &[f64]| {
                let errors =
                    || heights.iter().zip(rises).map(|(height, rise)| (height - (plane + rise)).abs());
                // A new worst is rare, so a whole group is tested with one branch.
                if errors().fold(false, |is_worse, error| is_worse | (error > worst.error)) {
                    for (column, error) in (column..).zip(errors()) {
                        if error > worst.error {
                            worst.error = error;
                            worst.pixel = [column as i32, row as i32];
                        }
                    }
                }
                plane += rise_along_row * GROUP as f64;
                column += GROUP;
            };
            let (groups, rest) = self.grid[row * self.width..][first..end].as_chunks::<GROUP>();
            groups.iter().for_each(|group| compare(group));
            compare(rest);
        }
        let is_vertex = corners.iter().any(|corner| [corner[0], corner[1]] == worst.pixel.map(f64::from));
        Worst { error: if worst.error > rounding && !is_vertex { worst.error } else { 0.0 }, ..worst }
    }

    fn offset(&self, vertex: u32, from: Pixel) -> [i64; 2] {
        [0, 1].map(|axis| i64::from(self.pixels[vertex as usize][axis] - from[axis]))
    }

    fn orient(&self, ends: [u32; 2], pixel: Pixel) -> i64 {
        let [a, b] = ends.map(|end| self.offset(end, pixel));
        a[0] * b[1] - a[1] * b[0]
    }

    fn encircles(&self, corners: Triangle, pixel: Pixel) -> bool {
        let [a, b, c] = corners.map(|corner| self.offset(corner, pixel));
        let term =
            |p: [i64; 2], q: [i64; 2], r: [i64; 2]| (p[0] * p[0] + p[1] * p[1]) * (q[0] * r[1] - q[1] * r[0]);
        term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
    }
}

/// The height of a pixel, or else of the nearest that has one.
fn nearest_known(grid: &[f64], width: usize, [x, y]: Pixel) -> Option<f64> {
    let own = grid[y as usize * width + x as usize];
    let distance = |index: &usize| ((index % width) as i32 - x).pow(2) + ((index / width) as i32 - y).pow(2);
    let nearest = || (0..grid.len()).filter(|&index| !grid[index].is_nan()).min_by_key(distance);
    if own.is_nan() { nearest().map(|index| grid[index]) } else { Some(own) }
}
