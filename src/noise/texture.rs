//! Everything that decides a texture, apart from its size.

use super::{Feature, Lattice, Nearby, Norm, Ramp};

/// How a distance becomes a value from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// By `smoothstep`.
    Smooth,
    /// In proportion.
    Linear,
    /// Along a quarter of a circle.
    Round,
    /// As a bowl with a rim, of a random size.
    Crater,
}

/// One image of a material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Map {
    /// The colour, in sRGB. The others are linear.
    Albedo,
    /// From 0, the lowest, to 1.
    Height,
    /// The direction of the surface, in tangent space.
    Normal,
    /// From 0, a mirror, to 1.
    Roughness,
    /// How much light from the sky arrives, judged from how low the place lies.
    Occlusion,
}

/// What a material is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Nothing: the map itself.
    Flat,
    /// A lit plane.
    Plane,
    /// A lit sphere.
    Sphere,
    /// A lit cube.
    Cube,
    /// A cloud that the pattern eats into.
    Volume,
}

/// The noise.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// The seed that places the sites.
    pub seed: u64,
    /// Seconds into the loop.
    pub time: f64,
    /// The depth at which three-dimensional noise is sliced. Without one, the noise has two dimensions.
    pub slice: Option<f64>,
    /// See [`Lattice::randomness`].
    pub randomness: f64,
    /// See [`Lattice::stagger`].
    pub stagger: bool,
    /// How many cells fit in one unit of the texture coordinates, uv.
    pub scale: f64,
    /// A cell's width divided by its height.
    pub stretch: f64,
    /// Whether every lattice wraps after one unit of uv, which rounds its number of cells.
    pub tile: bool,
    /// What is measured.
    pub feature: Feature,
    /// How it is measured.
    pub norm: Norm,
    /// How round [`Feature::SmoothF1`] is, from 0 to 1.
    pub smoothness: f64,
    /// The distance, in cells, at which the value reaches 1.
    pub spread: f64,
    /// The curve along which the value rises to 1.
    pub profile: Profile,
    /// The octaves beyond the first, up to 5. A fraction fades the last one in.
    pub detail: f64,
    /// Each octave's weight divided by that of the one before.
    pub roughness: f64,
    /// Each octave's scale divided by that of the one before.
    pub lacunarity: f64,
    /// The strength of domain warping: how far gradient noise shifts the coordinates, in units of uv.
    pub warp: f64,
    /// How many cells of that gradient noise fit in one unit of uv.
    pub warp_scale: f64,
    /// Whether the value is turned upside down.
    pub invert: bool,
}

/// What the noise becomes. Lengths are in cells, and amounts from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// The colour of each value.
    pub ramp: Ramp,
    /// How much the cells' colours differ.
    pub variation: f64,
    /// The width of the joints between cells.
    pub grout: f64,
    /// Their colour, in sRGB.
    pub grout_colour: [u8; 3],
    /// The width of a cell's sloping rim.
    pub bevel: f64,
    /// How round the cells' corners are.
    pub roundness: f64,
    /// How much the value raises the height. Below 0 it lowers it.
    pub relief: f64,
    /// How far the lowest height lies below the highest.
    pub depth: f64,
    /// The amount of fine noise, as in stone.
    pub grain: f64,
    /// How smooth the surface is.
    pub gloss: f64,
    /// How much it shines by its own light.
    pub glow: f64,
    /// Whether a normal map's green points down, as Unreal wants it.
    pub green_down: bool,
}

/// How a material is looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// The map. A lit shape shows the whole material in place of the albedo.
    pub map: Map,
    /// What it is shown on.
    pub shape: Shape,
    /// The uv in the middle of the picture.
    pub centre: [f64; 2],
    /// How many units of uv the picture's shorter side covers.
    pub span: f64,
    /// How far the shape is turned sideways and tipped, in degrees.
    pub turn: [f64; 2],
    /// The colour behind the shape, in sRGB.
    pub ground: [u8; 3],
    /// Whether the pixels that a plain 3×3 search gets wrong are marked.
    pub show_misses: bool,
}

/// A picture of a material.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    /// The noise.
    pub pattern: Pattern,
    /// What it becomes.
    pub material: Material,
    /// How it is looked at.
    pub preview: Preview,
}

impl Pattern {
    /// How many cells fit in one unit of uv along each axis. A tile needs a whole number of them.
    pub(super) fn density(&self, scale: f64, stretch: f64) -> [f64; 3] {
        [scale / stretch, scale, scale].map(|cells| if self.tile { cells.round().max(1.0) } else { cells })
    }

    /// The lattice of the first octave, and how many of its cells fit in one unit of uv along each axis.
    pub fn lattice(&self) -> (Lattice, [f64; 3]) {
        let density = self.density(self.scale, self.stretch);
        let mut lattice = Lattice::new(self.seed, self.time);
        lattice.solid = self.slice.is_some();
        lattice.randomness = self.randomness;
        lattice.stagger = self.stagger;
        lattice.period = self.tile.then(|| density.map(|cells| cells as i32));
        (lattice, density)
    }
}

impl Texture {
    /// The first octave's sites round each pixel of a flat picture, without warp, with the top row first.
    pub fn sites_round_pixels(&self, [width, height]: [u32; 2]) -> impl Iterator<Item = Nearby> {
        let (lattice, density) = self.pattern.lattice();
        let Preview { centre, span, .. } = &self.preview;
        let from_centre = move |pixel: u32, count: u32| {
            (f64::from(pixel) + 0.5 - f64::from(count) / 2.0) * span / f64::from(width.min(height))
        };
        (0..width * height).map(move |k| {
            let uv = [
                centre[0] + from_centre(k % width, width),
                centre[1] - from_centre(k / width, height),
                self.pattern.slice.unwrap_or(0.0),
            ];
            lattice.nearby(std::array::from_fn(|axis| uv[axis] * density[axis]), self.pattern.norm)
        })
    }

    /// Whether cells have joints or rims, which takes a second pass over the sites.
    pub(super) fn has_joints(&self) -> bool {
        self.material.grout > 0.0 || self.material.bevel > 0.0
    }

    /// Roughly how many cells are visited for one pixel.
    pub fn work_per_pixel(&self) -> f64 {
        let Pattern { slice, feature, norm, detail, .. } = self.pattern;
        let octaves = 1.0 + detail;
        // Two features need a second pass over the sites in every octave, and joints need one in all.
        let second_passes = if matches!(feature, Feature::SmoothF1 | Feature::Edge) {
            octaves
        } else {
            f64::from(self.has_joints())
        };
        let cells_per_search = if slice.is_some() { 45.0 } else { 10.0 };
        // A second pass takes about as long as two searches.
        let cells_per_sample = cells_per_search * (octaves + 2.0 * second_passes);
        let samples_per_pixel = match self.preview.shape {
            Shape::Volume => 14.0,
            // Four samples share a search, and cost about as much as two.
            _ => 2.0,
        };
        // The powers in a Minkowski distance about double the cost of a cell.
        let cost_per_cell = if matches!(norm, Norm::Minkowski(_)) { 2.0 } else { 1.0 };
        cells_per_sample * samples_per_pixel * cost_per_cell
    }
}
