//! The labs, in each of which a student writes one function. This folder makes the calls that test it and judges what
//! they returned. `public/labs/sandbox.js` runs the code, and the tasks and hints are the cards of `labs.txt`.

mod circles;
mod kruskal;
mod meshes;
mod polygons;
mod searches;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Picture, Reply, Verdict};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::geometry::Point;
use crate::kit::Scene;
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE, caption, middle};
use crate::kit::exercise::{general_points, letter};
use crate::random::Random;
use crate::scene::Role;
use crate::words::{Text, words};

words! {
    ORIENTATION = "Left or right", "Sol mu sağ mı";
    CIRCUMCENTRE = "The circumcentre", "Çevrel merkez";
    IN_CIRCLE = "In the circle", "Çemberin içinde";
    EAR = "Is this an ear", "Bu bir kulak mı";
    RIM = "The rim of a cavity", "Oyuğun çevresi";
    NEAREST = "The nearest site", "En yakın merkez";
    CENTROID = "A cell’s centroid", "Bölgenin ağırlık merkezi";
    POISSON = "Poisson’s grid test", "Poisson ızgara testi";
    KRUSKAL = "Kruskal", "Kruskal";
    BOWYER_WATSON = "Bowyer–Watson", "Bowyer–Watson";
}

/// In the order of the cards.
pub static LABS: [Lab; 10] = [
    Lab::of::<polygons::Orientation>("orientation", ORIENTATION, ["orientation", "orientation"]),
    Lab::of::<circles::Circumcentre>("circumcentre", CIRCUMCENTRE, ["circumcentre", "circumcentre"]),
    Lab::of::<circles::InCircle>("in-circle", IN_CIRCLE, ["inCircle", "in_circle"]),
    Lab::of::<polygons::Ear>("ear", EAR, ["isEar", "is_ear"]),
    Lab::of::<meshes::Rim>("rim", RIM, ["rim", "rim"]),
    Lab::of::<searches::Nearest>("nearest", NEAREST, ["nearestSite", "nearest_site"]),
    Lab::of::<polygons::Centroid>("centroid", CENTROID, ["centroid", "centroid"]),
    Lab::of::<searches::Fits>("poisson", POISSON, ["fits", "fits"]),
    Lab::of::<kruskal::Kruskal>("kruskal", KRUSKAL, ["kruskal", "kruskal"]),
    Lab::of::<meshes::BowyerWatson>("bowyer-watson", BOWYER_WATSON, ["bowyerWatson", "bowyer_watson"]),
];

/// The place of the lab that goes with a tool.
pub fn lab_for(tool: &str) -> Option<usize> {
    let id = match tool {
        "ear-clipping" => "ear",
        "edge-flips" => "in-circle",
        "delaunay" => "circumcentre",
        "mistakes" | "check" => "bowyer-watson",
        "voronoi" => "nearest",
        "lloyd" => "centroid",
        "dungeon" => "kruskal",
        same => same,
    };
    LABS.iter().position(|lab| lab.id == id)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeLanguage {
    #[serde(rename = "js")]
    JavaScript,
    #[serde(rename = "python")]
    Python,
}

impl CodeLanguage {
    pub const ALL: [Self; 2] = [Self::JavaScript, Self::Python];

    /// As links spell it.
    pub fn name(self) -> &'static str {
        ["js", "python"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.name() == name)
    }

    pub fn title(self) -> &'static str {
        ["JavaScript", "Python"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["js", "py"][self as usize]
    }
}

/// A wrong way to write a function, and the hint for a student whose answers are all those that it gives.
type Mistake<T> = (Text, fn(&<T as Function>::Input) -> <T as Function>::Output);

/// The function of one lab.
trait Function: Sized {
    type Input: Clone;
    type Output: Clone + Serialize + DeserializeOwned;

    /// What it must return, for a student who has returned something else.
    const RETURNS: Text;

    fn arguments(input: &Self::Input) -> Value;
    /// The tests, in any order.
    fn cases(random: &mut Random) -> Vec<Self::Input>;
    fn solve(input: &Self::Input) -> Self::Output;
    fn agree(a: &Self::Output, b: &Self::Output) -> bool;
    fn mistakes() -> Vec<Mistake<Self>>;
    /// One call, with an answer to it in the colour of a role.
    fn draw(input: &Self::Input, output: Option<&Self::Output>, role: Role) -> Scene;

    /// The calls that make the lab's picture. They are the same for every student, and are tests too.
    fn showcase() -> Vec<Self::Input>;
    /// That picture, from what those calls returned. Without answers it shows only the input.
    fn picture(inputs: &[Self::Input], outputs: &[Self::Output]) -> Scene;

    /// A hint from the wrong answers, for a function whose mistakes have no one result.
    fn diagnose(_: &[(&Self::Input, &Self::Output)]) -> Option<Text> {
        None
    }
}

pub struct Lab {
    /// Its name in links.
    pub id: &'static str,
    pub title: Text,
    /// The function's name in each [`CodeLanguage`].
    names: [&'static str; 2],
    calls: fn(u64) -> Vec<Value>,
    judge: fn(u64, &str, &Reply) -> Verdict,
    /// The picture before any code has run.
    pub blank: fn() -> Picture,
}

impl PartialEq for Lab {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Lab {
    const fn of<F: Function>(id: &'static str, title: Text, names: [&'static str; 2]) -> Self {
        Self {
            id,
            title,
            names,
            calls: verdict::calls::<F>,
            judge: verdict::judge::<F>,
            blank: verdict::blank::<F>,
        }
    }

    pub fn function_name(&self, language: CodeLanguage) -> &'static str {
        self.names[language as usize]
    }

    /// What the sandbox is asked to do, as JSON. The seed makes the tests.
    pub fn job(&self, language: CodeLanguage, code: &str, seed: u64) -> String {
        serde_json::json!({"language": language, "code": code, "name": self.function_name(language), "calls": (self.calls)(seed)}).to_string()
    }

    pub fn judge(&self, language: CodeLanguage, seed: u64, reply: &Reply) -> Verdict {
        (self.judge)(seed, self.function_name(language), reply)
    }
}

type Pair = [f64; 2];

fn pairs(points: &[Point]) -> Vec<Pair> {
    points.iter().map(|p| [p.x, p.y]).collect()
}

fn points_of<const N: usize>(pairs: [[i32; 2]; N]) -> [Point; N] {
    pairs.map(|[x, y]| Point::new(x.into(), y.into()))
}

/// Whether two computed points are the same but for rounding.
fn are_near(a: &Pair, b: &Pair) -> bool {
    Point::from(*a).distance((*b).into()) <= 1e-7 * (1.0 + Point::from(*a).length())
}

/// Points with whole coordinates, no three on a line and no four on a circle.
fn scatter(random: &mut Random, count: usize) -> Vec<Point> {
    std::iter::repeat_with(|| general_points(random, count)).flatten().next().unwrap_or_default()
}

/// The points of the pictures, which have no three on a line and no four on a circle either.
fn showcase_points() -> [Point; 9] {
    points_of([[1, 2], [8, 0], [16, 1], [20, 7], [15, 13], [6, 14], [0, 9], [7, 6], [13, 8]])
}

/// Draws points, with the lower-case letters that the arguments have, or else with their indices.
fn draw_points(scene: &mut Scene, points: &[Point], has_letters: bool) {
    scene.dots(points, Role::Ink, DOT_RADIUS);
    let name = |index: usize| {
        if !has_letters {
            index.to_string()
        } else if index == 3 {
            "p".into()
        } else {
            letter(index).to_lowercase()
        }
    };
    let labels = points
        .iter()
        .enumerate()
        .map(|(index, &at)| caption(at, at - middle(points) + Point::new(0.01, 0.02), 8.0, name(index)));
    scene.labels(labels, Role::Ink, NAME_SIZE);
}
