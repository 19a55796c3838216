//! The settings, limits and words that several tools share.

use super::drawing::numbered_point;
use super::{Effect, Error, Key, Note, Preset, Progress, State};
use crate::formats::Format;
use crate::geometry::{Bounds, Duplicate, MAX_POINTS, Point};
use crate::noise::LOOP_SECONDS;
use crate::words::{Argument, Message, Text, say, words};

/// Detailed steps stop at this many points.
pub const DETAILED_POINTS: usize = 2_000;
/// Detailed steps stop at this many steps.
pub const DETAILED_STEPS: usize = 200_000;

words! {
    SEED_LABEL = "Seed", "Tohum";
    COUNT_LABEL = "Points", "Nokta sayısı";
    PRESET_LABEL = "Example", "Örnek";
    RANDOM_LABEL = "Random points", "Rastgele noktalar";
    VALUE = "{0}", "{0}";
    HISTOGRAM = "{0}, from {1} to {2}", "{0}, {1} – {2}";
    PART_OF = "{0} of {1}", "{0} / {1}";
    ABOUT_JSON = "The result, for a program or an engine", "Sonuç; bir program ya da oyun motoru için";
    ABOUT_SVG = "This step, as a drawing that scales", "Bu adım; ölçeklenebilir çizim olarak";
    ABOUT_GIF = "The steps with their sentences, for a slide", "Cümleleriyle adımlar; bir slayt için";
    ABOUT_PNG = "The picture as you see it", "Resim, gördüğünüz gibi";
    ANIMATED_LABEL = "Shaders take the time", "Gölgelendiriciler zamanı girdi alsın";
    COLLIDERS_LABEL = "Convex colliders", "Dışbükey çarpıştırıcılar";
    ABOUT_R16 = "Raw heights, for Unity and Godot", "Unity ve Godot için ham yükseklikler";
    TIME_LABEL = "Time", "Zaman";
    ABOUT_CSV = "The points, for a spreadsheet or a script", "Noktalar; bir hesap tablosu ya da betik için";
    ABOUT_GEOJSON = "The cells or the triangles, for a GIS", "Bölgeler ya da üçgenler; CBS için";
    ABOUT_GLTF = "The mesh, lying level", "Ağ; yatay olarak";
    ABOUT_GLB = "The same in one small binary file", "Aynısı; tek ve küçük bir ikili dosya olarak";
    ABOUT_OBJ = "The same, for any modelling program", "Aynısı; her modelleme programı için";
    BOUNDS_LABEL = "Bounds", "Sınırlar";
    SITES = "Sites", "Merkez";
    SITE = "Site", "Merkez";
    POINT = "Point", "Nokta";
    EDGE = "Edge", "Kenar";
    TRIANGLES = "Triangles", "Üçgen";
    SMALLEST_ANGLE = "Smallest angle", "En dar açı";
    NO_POINTS = "There are no points yet. Tap the picture to add one.", "Henüz nokta yok. Eklemek için resme dokunun.";
    ONE_POINT = "A single point has nothing to be joined to. Add two more for a triangle.",
        "Tek bir noktanın bağlanacağı bir yer yok. Bir üçgen için iki nokta daha ekleyin.";
    TWO_POINTS = "Two points make one edge and no triangle. Add a third off their line.",
        "İki nokta bir kenar oluşturur, üçgen oluşturmaz. Doğrularının dışına üçüncü bir nokta ekleyin.";
    ALL_COLLINEAR = "All {0} points lie on one line, so they make a chain of {1} edges and no triangle.",
        "{0} noktanın hepsi aynı doğru üzerinde; üçgen değil, {1} kenarlık bir zincir oluşur.";
    TOO_LARGE_FOR_STEPS = "Single steps stop at {0} points or {1} steps, so this run shows only its input and its result.",
        "Tek tek adımlar en çok {0} nokta ya da {1} adım için gösterilir; burada yalnızca girdi ve sonuç var.";
    OVER_LIMIT = "With these settings this tool takes at most {0} points, and there are {1}.",
        "Bu araç bu ayarlarla en çok {0} nokta alır; burada {1} nokta var.";
    DUPLICATES = "{0} {0|point repeats|points repeat} an earlier one, which is used instead. The first is {1}, at {2} like {3}.",
        "{0} nokta daha önceki bir noktayı yineliyor; yerine önceki kullanıldı. İlki {1}: {3} gibi {2} konumunda.";
}

pub const JSON: (Format, Text) = (Format::Json, ABOUT_JSON);
pub const SVG: (Format, Text) = (Format::Svg, ABOUT_SVG);
pub const PNG: (Format, Text) = (Format::Png, ABOUT_PNG);
pub const CSV: (Format, Text) = (Format::Csv, ABOUT_CSV);
pub const GEOJSON: (Format, Text) = (Format::GeoJson, ABOUT_GEOJSON);
pub const GLTF: (Format, Text) = (Format::Gltf, ABOUT_GLTF);
pub const GLB: (Format, Text) = (Format::Glb, ABOUT_GLB);
pub const OBJ: (Format, Text) = (Format::Obj, ABOUT_OBJ);

pub const RANDOM: Preset = Preset { name: "random", label: RANDOM_LABEL, link: "" };

/// The key of any tool's examples. A tool declares its own with [`preset`].
pub const PRESET: Key<Preset> = preset(&[RANDOM]);
/// The key of any tool's seed. A tool declares its own with [`seed`].
pub const SEED: Key<u64> = seed("1", Effect::Run);
/// The key of any tool's number of seeded points. A tool declares its own with [`count`].
pub const COUNT: Key<usize> = count(0, MAX_POINTS);
/// The box that cells are clipped to, and that seeded points are made in.
pub const BOUNDS: Key<Option<Bounds>> = Key::bounds("bounds", BOUNDS_LABEL);
/// The seconds on the clock of a tool that moves.
pub const TIME: Key<f64> = Key::number("time", TIME_LABEL, 0.0, 0.0..=1e6).slider(0.0..=LOOP_SECONDS, 0.01);

/// Whether an exported shard has convex colliders.
pub const COLLIDERS: Key<bool> = Key::toggle("colliders", COLLIDERS_LABEL, true);

/// Whether an exported shader takes the time as an input.
pub const ANIMATED: Key<bool> = Key::toggle("animated", ANIMATED_LABEL, false);

/// A tool's examples. It opens on the first.
pub const fn preset(presets: &'static [Preset]) -> Key<Preset> {
    Key::preset("preset", PRESET_LABEL, presets).with(Effect::Input)
}

/// A tool's seed. With [`Effect::Input`] it makes the geometry.
pub const fn seed(default: &'static str, effect: Effect) -> Key<u64> {
    Key::seed("seed", SEED_LABEL, default).with(effect)
}

/// The number of seeded points.
pub const fn count(default: usize, most: usize) -> Key<usize> {
    Key::whole("n", COUNT_LABEL, default, 0..=most).slider_to(200).with(Effect::Input)
}

/// Refuses a state with more points than its tool takes.
pub fn at_most(most: usize, state: &State) -> Result<(), Error> {
    let count = state.point_count();
    if count > most { Err(Error::Refused(say!(OVER_LIMIT, most, count))) } else { Ok(()) }
}

/// A line chart, thinned to as many values as can be seen. The value reached stays exact.
pub fn plot(title: Text, values: &[f64], at: usize) -> Note {
    const MAX_VALUES: usize = 300;
    let stride = values.len() / MAX_VALUES + 1;
    let mut thinned: Vec<f64> = values.iter().copied().step_by(stride).collect();
    thinned[at / stride] = values[at];
    Note::Plot { title: title.into(), values: thinned, at: at / stride }
}

/// Counts between two ends, in bars of equal width, of which the first `poor` are marked. [`Note`] can take no new
/// variant, so it is a plot that the page knows by its title.
pub fn histogram(title: Text, [low, high]: [Argument; 2], counts: Vec<f64>, poor: usize) -> Note {
    Note::Plot { title: say!(HISTOGRAM, title, low, high), values: counts, at: poor }
}

/// A value as a table's cell.
pub fn entry(value: impl Into<Argument>) -> Message {
    say!(VALUE, value.into())
}

/// The cost of a tool that takes about as long as triangulating its points.
pub fn cost_of_points(state: &State) -> f64 {
    state.point_count() as f64
}

/// The box round the points, or the state's own if there are none.
pub fn bounds_of(points: &[Point], state: &State) -> Bounds {
    Bounds::around(points.iter().copied()).unwrap_or_else(|| state.bounds())
}

/// A function to call once for each of `total` items, which passes the progress on now and then.
pub fn counter(total: usize, progress: Progress<'_>) -> impl FnMut() {
    let mut done = 0usize;
    move || {
        done += 1;
        if done.is_multiple_of(4096) {
            progress(done as f64 / total as f64);
        }
    }
}

/// A name and a value, shown with the picture.
pub fn figure(name: Text, value: impl Into<Argument>) -> Note {
    Note::Figure(name.into(), entry(value))
}

pub fn too_large_for_steps() -> Message {
    say!(TOO_LARGE_FOR_STEPS, DETAILED_POINTS, DETAILED_STEPS)
}

/// Why some distinct points, all on one line, make no triangles.
pub fn why_no_triangles(distinct: usize) -> Message {
    match distinct {
        0 => say!(NO_POINTS),
        1 => say!(ONE_POINT),
        2 => say!(TWO_POINTS),
        _ => say!(ALL_COLLINEAR, distinct, distinct - 1),
    }
}

pub fn warn_of_duplicates(duplicates: &[Duplicate], points: &[Point]) -> Vec<Message> {
    let warning = |&Duplicate { point, first }: &Duplicate| {
        say!(
            DUPLICATES,
            duplicates.len(),
            numbered_point(point as usize),
            points[point as usize],
            numbered_point(first as usize)
        )
    };
    duplicates.first().map(warning).into_iter().collect()
}
