//! The lifting map. Raised to the paraboloid z = x² + y², a circle lies in a plane, and a flip lowers the mesh.

use super::figure::{Figure, letter, number, round};
use crate::geometry::flips::{Flipper, Test};
use crate::geometry::predicates::orient;
use crate::geometry::{Circle, Point, Triangle, Watch, corners, ring_sides};
use crate::kit::Names;
use crate::kit::common::{self, figure};
use crate::kit::drawing::DOT_RADIUS;
use crate::scene::{Raised, Role, Solid, Style};
use crate::words::{Text, say, words};

words! {
    ON_THE_FLOOR = "D is inside the circle of ABC. Above the floor stands a bowl, the paraboloid z = x² + y². Drag to turn it.",
        "D noktası ABC çemberinin içinde. Zeminin üstünde bir çanak duruyor: z = x² + y² paraboloidi. Döndürmek için sürükleyin.";
    LIFTED = "Lift each point straight up to the bowl, and the circle with them.", "Her noktayı, çemberle birlikte, dümdüz yukarıya, çanağa kaldırın.";
    FLAT = "The lifted circle is flat. A circle’s equation is x² + y² = ax + by + c, and with z on the left that is a plane.",
        "Kaldırılan çember düzlemseldir. Çemberin denklemi x² + y² = ax + by + c’dir; sol tarafa z yazılınca bu bir düzlem olur.";
    BELOW = "Inside the circle, the bowl dips under that plane. The lifted D is {0} below it.",
        "Çemberin içinde çanak bu düzlemin altına iner. Kaldırılan D, düzlemin {0} altında.";
    ABOVE = "Move D out of the circle, and it rises {0} above the plane. The in-circle determinant asks just this: which side of a plane?",
        "D çemberin dışına çıkınca düzlemin {0} üstüne yükselir. Çember determinantı tam da bunu sorar: düzlemin hangi yanında?";
    BOWL = "Paraboloid", "Paraboloit";
    PLANE = "Plane of the lifted circle", "Kaldırılan çemberin düzlemi";
    CIRCLE = "Circle of ABC", "ABC çemberi";

    CARELESS = "A careless mesh, with its corners lifted to the bowl z = x² + y². Each illegal edge is a ridge. Drag to turn it.",
        "Köşeleri z = x² + y² çanağına kaldırılmış özensiz bir ağ. Kuraldışı her kenar bir sırttır. Döndürmek için sürükleyin.";
    SINKS = "Flipping {0} to {1} turns a ridge into a valley. The volume under the mesh falls by {2}, to {3}.",
        "{0} kenarını çevirip {1} yapmak bir sırtı vadiye dönüştürür. Ağın altındaki hacim {2} azalıp {3} olur.";
    SETTLED = "The mesh only sinks, so an edge that has gone never comes back. After at most one flip for each pair of points it is convex: Delaunay.",
        "Ağ yalnızca alçalır; giden kenar bir daha geri gelmez. Her nokta çifti için en çok bir çevirmeden sonra ağ dışbükey olur: Delaunay.";
    VOLUME = "Volume", "Hacim";
    VOLUME_PLOT = "Volume under the mesh, after each flip", "Her çevirmeden sonra ağın altındaki hacim";
    OLD_EDGE = "Old edge", "Eski kenar";
    NEW_EDGE = "New edge", "Yeni kenar";
}

const PLANE_LISTING: &str = "z = x² + y²
(x − p)² + (y − q)² = r²
z = 2p·x + 2q·y + r² − p² − q²
|D − (p, q)| < r  ⇔  D.z < z
|D − (p, q)| > r  ⇔  D.z > z";

const SINKING_LISTING: &str = "V = Σ |ABC|·(A.z + B.z + C.z) / 3
AB → CD  ⇒  V ↓
≤ n·(n − 1) / 2";

/// Heights are drawn at this scale, and the bowl floats this high, so that it fits and the floor can be seen.
const HEIGHT_SCALE: f64 = 0.24;
const FLOAT: f64 = 1.8;
const BOWL_RADIUS: f64 = 4.2;
const TARGET: Raised = Raised(Point::new(0.0, 0.0), 2.9);

const CIRCLE_OF_ABC: Circle = Circle { centre: Point::new(0.7, 0.2), radius: 2.5 };
const TRIANGLE: [Point; 3] = [Point::new(-1.8, 0.2), Point::new(2.2, -1.8), Point::new(2.2, 2.2)];
/// Where D is inside the circle, and where it is outside.
const PLACES_OF_D: [Point; 2] = [Point::new(-0.1, -0.9), Point::new(-2.2, -3.0)];

const SCATTER: [[f64; 2]; 8] =
    [[-0.6, -3.9], [3.2, -2.4], [-3.6, -1.6], [0.6, -0.9], [3.9, 1.0], [-1.3, 1.1], [-3.0, 2.7], [1.0, 3.9]];
const SLATE: u32 = 0xbcd7f2;
const SLATE_RIM: u32 = 0x3b5573;
const FLIPPING: u32 = 0xffd79a;

fn drawn_at(at: Point, z: f64) -> Raised {
    Raised(at, FLOAT + HEIGHT_SCALE * z)
}

fn lifted(at: Point) -> Raised {
    drawn_at(at, at.dot(at))
}

/// The height over a place of the plane that holds the lifted circle.
fn plane_over(at: Point) -> f64 {
    at.dot(at) + CIRCLE_OF_ABC.radius.powi(2) - at.distance_squared(CIRCLE_OF_ABC.centre)
}

fn floor(solid: &mut Solid<Text>) {
    let rim = round(Circle { centre: Point::default(), radius: BOWL_RADIUS + 0.4 }, 64);
    solid.on_floor(&rim, Style::fill(Role::Waiting, 0.13));
}

fn bowl(solid: &mut Solid<Text>) {
    const RINGS: u32 = 6;
    let ring = |k: u32| {
        round(Circle { centre: Point::default(), radius: BOWL_RADIUS * f64::from(k) / f64::from(RINGS) }, 24)
    };
    for k in 0..RINGS {
        let [inner, outer] = [ring(k), ring(k + 1)];
        for ([a, b], [c, d]) in ring_sides(&inner).zip(ring_sides(&outer)) {
            let style = Style::line(Role::Waiting, 0.6).filled(Role::Waiting, 0.14).faded(0.5);
            solid.sheet(&[a, b, d, c].map(lifted), style).named(BOWL);
        }
    }
}

/// `raised` is the part of the way that the points have been lifted.
fn circle_on_bowl(solid: &mut Solid<Text>, d: Point, raised: f64) {
    floor(solid);
    bowl(solid);
    let rim = round(CIRCLE_OF_ABC, 48);
    let lift = |at: Point| Raised(at, 0.0).towards(lifted(at), raised);
    solid.on_floor(&rim, Style::line(Role::Guide, 1.4).filled(Role::Guide, 0.08)).named(CIRCLE);
    solid.on_floor(&TRIANGLE, Style::line(Role::Ink, 1.0));
    for side in ring_sides(&rim) {
        solid.line(side.map(lift), Style::line(Role::Guide, 2.4));
    }
    for (index, at) in TRIANGLE.into_iter().chain([d]).enumerate() {
        let role = if index < 3 { Role::Ink } else { Role::Current };
        solid.line([Raised(at, 0.0), lift(at)], Style::line(role, 1.0).faded(0.6));
        solid.dot(Raised(at, 0.0), role, 3.0);
        solid.dot(lift(at), role, DOT_RADIUS + 0.5);
        solid.label(lift(at), role, letter(index));
    }
}

fn cutting_plane(solid: &mut Solid<Text>, opacity: f64) {
    let on_plane = |at: Point| drawn_at(at, plane_over(at));
    let outer = round(Circle { radius: 1.45 * CIRCLE_OF_ABC.radius, ..CIRCLE_OF_ABC }, 48);
    solid
        .sheet(
            &Vec::from_iter(outer.into_iter().map(on_plane)),
            Style::line(Role::Guide, 1.0).filled(Role::Guide, 0.22).faded(opacity),
        )
        .named(PLANE);
}

fn gap_to_plane(solid: &mut Solid<Text>, d: Point) {
    let role = if plane_over(d) > d.dot(d) { Role::Rejected } else { Role::Accepted };
    let on_plane = drawn_at(d, plane_over(d));
    solid.line([lifted(d), on_plane], Style::line(role, 4.0));
    solid.dot(on_plane, role, 3.5);
}

pub fn circle_and_plane() -> Figure {
    let [inside, outside] = PLACES_OF_D;
    let gap = |d: Point| number((plane_over(d) - d.dot(d)).abs());
    let mut figure = Figure::of(&[], PLANE_LISTING);
    figure.show_solid(say!(ON_THE_FLOOR), 0, TARGET, move |solid, _, _| circle_on_bowl(solid, inside, 0.0));
    figure.show_solid(say!(LIFTED), 1, TARGET, move |solid, _, tween| circle_on_bowl(solid, inside, tween));
    figure.show_solid(say!(FLAT), 2, TARGET, move |solid, _, tween| {
        circle_on_bowl(solid, inside, 1.0);
        cutting_plane(solid, tween);
    });
    for (message, line, to) in
        [(say!(BELOW, gap(inside)), 3, inside), (say!(ABOVE, gap(outside)), 4, outside)]
    {
        figure.show_solid(message, line, TARGET, move |solid, _, tween| {
            let d = inside.towards(to, tween);
            circle_on_bowl(solid, d, 1.0);
            cutting_plane(solid, 1.0);
            gap_to_plane(solid, d);
        });
    }
    figure
}

fn volume_under(triangles: &[Triangle]) -> f64 {
    let prism = |&triangle: &Triangle| {
        let [a, b, c] = corners(&SCATTER.map(Point::from), triangle);
        orient(a, b, c) / 2.0 * (a.dot(a) + b.dot(b) + c.dot(c)) / 3.0
    };
    triangles.iter().map(prism).sum()
}

/// The lifted triangles, over their shadows.
fn lifted_mesh(solid: &mut Solid<Text>, triangles: &[Triangle]) {
    let points = SCATTER.map(Point::from);
    floor(solid);
    for &triangle in triangles {
        let shape = corners(&points, triangle);
        solid.on_floor(&shape, Style::line(Role::Waiting, 1.0));
        solid.face(&shape.map(lifted), SLATE, Some(SLATE_RIM));
    }
    for (index, at) in points.into_iter().enumerate() {
        solid.dot(lifted(at), Role::Ink, DOT_RADIUS - 1.0);
        solid.label(lifted(at), Role::Ink, letter(index));
    }
}

/// The place where the diagonals cross sinks from the old one to the new one.
fn flipping_quad(solid: &mut Solid<Text>, quad: [u32; 4], tween: f64) {
    let [a, b, c, d] = corners(&SCATTER.map(Point::from), quad);
    let along = |[p, q]: [Point; 2], [r, s]: [Point; 2]| {
        lifted(p).towards(lifted(q), orient(r, s, p) / (orient(r, s, p) - orient(r, s, q)))
    };
    let crossing = along([a, b], [c, d]).towards(along([c, d], [a, b]), tween);
    solid.on_floor(&[a, d, b, c], Style::fill(Role::Current, 0.25));
    solid.on_floor(&[c, d], Style::line(Role::Accepted, 2.0));
    for [p, q] in ring_sides(&[a, d, b, c]) {
        solid.face(&[lifted(p), lifted(q), crossing], FLIPPING, None);
    }
    solid.line_in_front([a, b].map(lifted), Style::line(Role::Rejected, 2.0).dashed()).named(OLD_EDGE);
    for end in [c, d] {
        solid.line_in_front([lifted(end), crossing], Style::line(Role::Accepted, 3.0)).named(NEW_EDGE);
    }
}

pub fn sinking_mesh() -> Figure {
    let mut flipper = Flipper::poor(&SCATTER.map(Point::from));
    let mut quads = Vec::new();
    flipper
        .clone()
        .improve(usize::MAX, &mut Watch(|test: Test| quads.extend(test.illegal.then_some(test.quad))));
    let mut meshes = vec![flipper.triangulation().triangles()];
    for &[a, b, ..] in &quads {
        flipper.flip([a, b]).ok();
        meshes.push(flipper.triangulation().triangles());
    }
    let volumes: Vec<f64> = meshes.iter().map(|mesh| volume_under(mesh)).collect();
    let tell = |drawn: &mut Figure, flips: usize| {
        drawn.with(figure(VOLUME, number(volumes[flips]))).with(common::plot(VOLUME_PLOT, &volumes, flips));
    };

    let mut drawn = Figure::of(&[], SINKING_LISTING);
    let first = meshes[0].clone();
    tell(drawn.show_solid(say!(CARELESS), 0, TARGET, move |solid, _, _| lifted_mesh(solid, &first)), 0);
    for (k, &quad) in quads.iter().enumerate() {
        let [old, new] = [[quad[0], quad[1]], [quad[2], quad[3]]].map(|edge| Names::Letters.sorted(edge));
        let message = say!(SINKS, old, new, volumes[k] - volumes[k + 1], number(volumes[k + 1]));
        let resting: Vec<Triangle> =
            meshes[k].iter().copied().filter(|triangle| meshes[k + 1].contains(triangle)).collect();
        let step = drawn.show_solid(message, 1, TARGET, move |solid, _, tween| {
            lifted_mesh(solid, &resting);
            flipping_quad(solid, quad, tween);
        });
        tell(step, k + 1);
    }
    let last = meshes[quads.len()].clone();
    tell(
        drawn.show_solid(say!(SETTLED), 2, TARGET, move |solid, _, _| lifted_mesh(solid, &last)),
        quads.len(),
    );
    drawn
}
