//! Two arguments about Bowyer–Watson: why the giant's corners go to infinity, and why new triangles are Delaunay.

use super::figure::{Figure, left_of, mark, sliding};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point};
use crate::kit::drawing::{BAD_AREA, BAD_CIRCLE, CIRCLE, MESH, NEW_AREA};
use crate::scene::{Role, Style};
use crate::words::{Argument, say, words};

words! {
    HULL_EDGE = "AB is an edge of the hull, and C is {0} from it. The thin triangle ABC belongs in the result.",
        "AB dışbükey zarfın bir kenarı; C’nin ona uzaklığı {0}. İnce ABC üçgeni sonuçta bulunmalı.";
    TOO_NEAR = "A giant corner G is {0} below AB. The circle of ABG bulges {1} past the edge and holds C, so CG replaces AB. ABC is lost.",
        "Dev üçgenin G köşesi AB’nin {0} altında. ABG çemberi kenarı {1} kadar aşıp C’yi içine alıyor; AB’nin yerine CG gelir. ABC kaybolur.";
    FAR_ENOUGH = "With G {0} below AB, the circle bulges only {1}, and AB survives. But drag C nearer to the edge, and it is lost again.",
        "G’nin uzaklığı {0} olunca çember yalnızca {1} kadar taşar ve AB kalır. Ama C’yi kenara yaklaştırırsanız yine kaybolur.";
    AT_INFINITY = "With G at infinity the circle is the line AB, and “inside” means “beyond the edge”. No C on this side can be in it.",
        "G sonsuza gidince çember AB doğrusu olur; “içinde” demek “kenarın ötesinde” demektir. Bu yandaki hiçbir C onun içinde olamaz.";
    NOT_INSIDE = "C must be inside the triangle ABD, and ABD must be counter-clockwise. Drag them back.",
        "C noktası ABD üçgeninin içinde, ABD de saat yönünün tersinde olmalı. Noktaları geri sürükleyin.";
    GIANT_CIRCLE = "The circle of ABG", "ABG çemberi";
    WRONG_EDGE = "Wrong edge", "Yanlış kenar";

    TWO_EMPTY = "Before E came, the mesh was Delaunay. So the circles of ABC and ABD held no point.",
        "E gelmeden önce ağ Delaunay’dı. Yani ABC ve ABD çemberlerinin içinde hiç nokta yoktu.";
    ON_THE_RIM = "E is inside the circle of ABC, but not that of ABD. So ABC is bad, ABD stays, and AB is on the cavity’s rim.",
        "E, ABC çemberinin içinde ama ABD çemberinin dışında. Yani ABC kötü, ABD kalıyor ve AB oyuğun çevresinde.";
    SLIDE = "Slide a circle through A and B from the first old circle towards the second. Somewhere on the way it must pass through E.",
        "A ve B’den geçen bir çemberi ilk eski çemberden ikincisine doğru kaydırın. Yolda bir yerde E’nin üzerinden geçmek zorundadır.";
    COVERED = "On each side of AB the new circle lies within one of the two old circles, which were empty. So the new triangle ABE is Delaunay.",
        "Yeni çember, AB’nin her iki yanında da boş olan iki eski çemberden birinin içinde kalır. Demek ki yeni ABE üçgeni Delaunay’dır.";
    NOT_A_RIM = "For this proof, C and E are on one side of AB and D is on the other. E is inside the circle of ABC, and D is not. Drag them back.",
        "Bu ispatta C ile E, AB’nin bir yanında, D ise öteki yanında olmalı. E, ABC çemberinin içinde, D dışında olmalı. Noktaları geri sürükleyin.";
    BOTH_BAD = "E is inside both circles, so both triangles are bad and AB is not on the rim. Drag E further from AB.",
        "E iki çemberin de içinde; iki üçgen de kötü ve AB çevrede değil. E’yi AB’den uzağa sürükleyin.";
    OLD_CIRCLE = "Old empty circle", "Eski boş çember";
    NEW_CIRCLE = "New circle", "Yeni çember";
}

const INFINITY_LISTING: &str = "in_circle(A, B, G, C)
G → ∞:  (B − A) × (C − A) < 0";

const RIM_LISTING: &str = "○ABC = ∅,  ○ABD = ∅
E ∈ ○ABC,  E ∉ ○ABD
○ABE ⊂ ○ABC ∪ ○ABD
○ABE = ∅";

/// How far the giant corner is from the edge at each step, in lengths of the edge.
const DISTANCES: [f64; 4] = [0.5, 1.0, 2.5, 8.0];

pub fn receding_corner(points: [Point; 4]) -> Figure {
    let [a, b, c, d] = points;
    let mut figure = Figure::of(&points, INFINITY_LISTING);
    figure.edges = vec![[0, 1], [1, 3], [3, 0], [0, 2], [1, 2], [3, 2]];
    if [[a, b], [b, d], [d, a]].iter().any(|&[from, to]| orient(from, to, c) <= 0.0) {
        return figure.stuck(NOT_INSIDE);
    }
    let length = a.distance(b);
    let corner_at = move |distance: f64| a.towards(b, 0.5) - (b - a).left() * distance;
    figure.bounds = figure.bounds.including(corner_at(DISTANCES[0]));
    let window = figure.bounds.grown(10.0 * length);
    let gap = orient(a, b, c) / length;
    figure.keep(say!(HULL_EDGE, gap), 0, move |scene, _, _| {
        scene.rings([[b, d, c], [d, a, c]], MESH.filled(Role::Guide, 0.08));
        scene.rings([[a, b, c]], Style::line(Role::Waiting, 1.0).dashed());
    });
    for (k, distance) in DISTANCES.into_iter().enumerate() {
        // Two chords of a circle cut each other into parts with equal products.
        let bulge = length / 4.0 / distance;
        let is_lost = in_circle(b, a, corner_at(distance), c) > 0.0;
        let [far, bulge] = [distance * length, bulge].map(Argument::from);
        let message = if is_lost { say!(TOO_NEAR, far, bulge) } else { say!(FAR_ENOUGH, far, bulge) };
        figure.show(message, 0, move |scene, _, tween| {
            let before = DISTANCES[k.saturating_sub(1)];
            let corner = corner_at(before + (distance - before) * tween);
            scene
                .circles([Circle::through([b, a, corner])], if is_lost { BAD_CIRCLE } else { CIRCLE })
                .named(GIANT_CIRCLE);
            scene.lines([[a, corner], [b, corner]], Style::line(Role::Waiting, 1.2));
            scene.rings([[a, b, c]], if is_lost { BAD_AREA } else { NEW_AREA });
            scene.lines(is_lost.then_some([c, corner]), Style::line(Role::Rejected, 3.0)).named(WRONG_EDGE);
            mark(scene, corner, Role::Waiting, "G".into());
        });
    }
    figure.show(say!(AT_INFINITY), 1, move |scene, _, _| {
        let down = (a - b).left() * 10.0;
        scene.rings([left_of([b, a], window)], CIRCLE).named(GIANT_CIRCLE);
        scene.lines([[a, a + down], [b, b + down]], Style::line(Role::Waiting, 1.2));
        scene.rings([[a, b, c]], NEW_AREA);
    });
    figure
}

pub fn new_circle_is_empty(points: [Point; 5]) -> Figure {
    let [a, b, c, d, e] = points;
    let mut figure = Figure::of(&points, RIM_LISTING);
    figure.edges = vec![[0, 1], [1, 2], [2, 0], [0, 3], [1, 3]];
    let is_inside = |third: Point, p: Point| in_circle(a, b, third, p) * orient(a, b, third) > 0.0;
    let side = orient(a, b, c);
    if side * orient(a, b, d) >= 0.0 || side * orient(a, b, e) <= 0.0 || !is_inside(c, e) || is_inside(c, d) {
        return figure.stuck(NOT_A_RIM);
    }
    if is_inside(d, e) {
        return figure.stuck(BOTH_BAD);
    }
    let [bad, good, new] = [c, d, e].map(|third| Circle::through([a, b, third]));
    figure.include(bad);
    figure.include(good);
    figure.keep(say!(TWO_EMPTY), 0, move |scene, _, _| {
        scene.circles([bad, good], CIRCLE).named(OLD_CIRCLE);
        scene.rings([[a, b, c], [b, a, d]], MESH);
    });
    figure.show(say!(ON_THE_RIM), 1, move |scene, _, tween| {
        scene.rings([[a, b, c]], BAD_AREA.faded(tween));
        scene.lines([[a, b]], Style::line(Role::Current, 3.5));
        scene.spotlight(e, Role::Current);
    });
    figure.keep(say!(SLIDE), 2, move |scene, _, tween| {
        let circle = sliding(a, [bad.centre, new.centre], tween);
        scene
            .circles([circle], Style::line(Role::Accepted, 2.4).filled(Role::Accepted, 0.1))
            .named(NEW_CIRCLE);
        scene.spotlight(e, Role::Current);
    });
    figure.show(say!(COVERED), 3, move |scene, _, tween| _ = scene.rings([[a, b, e]], NEW_AREA.faded(tween)));
    figure
}
