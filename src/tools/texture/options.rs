//! The values of the settings that are choices, with their names in links and on the page.

use super::text::{self, symbol};
use crate::kit::{cells, choices};
use crate::noise::{Channel, Feature, Form, Profile};

choices!(Channel {
    Albedo = "albedo", text::ALBEDO;
    Height = "height", text::HEIGHT;
    Normal = "normal", symbol("Normal");
    Roughness = "roughness", text::ROUGHNESS;
    Occlusion = "ao", text::AO;
    Emission = "emission", text::GLOW;
    Metallic = "metallic", text::METALLIC;
    Opacity = "opacity", text::OPACITY;
    Id = "id", text::ID;
    Orm = "orm", symbol("ORM");
});

choices!(Form {
    Cells = "cells", text::CELLS;
    Shingles = "shingles", text::SHINGLES;
    Bubbles = "bubbles", text::BUBBLES;
});

choices! {
    /// What a place's occlusion is judged from.
    enum Occlusion {
        Height = "height", text::HEIGHT;
        Horizon = "horizon", text::HORIZON;
    }
}

choices!(Feature {
    F1 = "f1", symbol("F1");
    F2 = "f2", symbol("F2");
    F3 = "f3", symbol("F3");
    F4 = "f4", symbol("F4");
    F2MinusF1 = "f2-f1", symbol("F2 − F1");
    F3MinusF2 = "f3-f2", symbol("F3 − F2");
    F4MinusF3 = "f4-f3", symbol("F4 − F3");
    SmoothF1 = "smooth-f1", text::SMOOTH_F1;
    Edge = "edge", text::EDGE;
    Cell = "cell", text::CELL;
});

choices!(Profile {
    Smooth = "smooth", text::SMOOTH;
    Linear = "linear", text::LINEAR;
    Round = "round", text::ROUND;
    Crater = "crater", text::CRATER;
});

choices! {
    /// How the material is shown.
    enum View {
        Flat = "flat", text::FLAT;
        Tiles = "tiles", symbol("3×3");
        Lit = "lit", text::LIT;
        Sphere = "sphere", text::SPHERE;
        Cube = "cube", text::CUBE;
        Volume = "volume", text::VOLUME;
    }
}

impl View {
    /// The spellings of the views that show a shape in space.
    pub const TURNABLE: &'static [&'static str] =
        &[Self::Sphere.spelling(), Self::Cube.spelling(), Self::Volume.spelling()];

    pub fn can_be_turned(self) -> bool {
        matches!(self, Self::Sphere | Self::Cube | Self::Volume)
    }
}

choices! {
    /// A [`Norm`](crate::noise::Norm) without Minkowski's exponent, which is a setting of its own.
    enum NormKind {
        Euclidean = "euclidean", cells::EUCLIDEAN;
        Manhattan = "manhattan", cells::MANHATTAN;
        Chebyshev = "chebyshev", cells::CHEBYSHEV;
        Minkowski = "minkowski", symbol("Minkowski");
    }
}

choices! {
    /// Whether the noise is flat, or a slice of solid noise.
    enum Dimensions {
        Two = "2", symbol("2D");
        Three = "3", symbol("3D");
    }
}

choices! {
    /// Which way the green channel of a normal map points. Engines disagree.
    enum Green {
        Up = "up", symbol("Y+ (Godot, Unity)");
        Down = "down", symbol("Y− (Unreal)");
    }
}

choices! {
    /// Which explanation of the shader is stepped through, if any.
    enum Walk {
        None = "none", text::NO_WALK;
        Pixel = "pixel", text::PIXEL_WALK;
        Pipeline = "pipeline", text::PIPELINE_WALK;
    }
}
