//! What the cross product gives: the point-in-triangle test, a polygon's area, and its centroid.

use super::figure::{Figure, ON_ONE_LINE, arrow, factor, left_of, letter, mark, number, sign_role, write_at};
use crate::geometry::predicates::orient;
use crate::geometry::{Point, ring_sides};
use crate::kit::common::{self, entry, figure};
use crate::kit::drawing::{MESH, middle};
use crate::kit::{Note, Scene};
use crate::scene::{Role, Style};
use crate::words::{say, words};

words! {
    ASK_INSIDE = "Is D inside the triangle ABC? Walk round the triangle, and ask at each edge which side D is on.",
        "D noktası ABC üçgeninin içinde mi? Üçgenin çevresinde dolaşın ve her kenarda D’nin hangi yanda olduğuna bakın.";
    CROSS = "{0}{1} is {2} and {0}D is {3}. Their cross product is {4} × {5} − {6} × {7} = {8}.",
        "{0}{1} vektörü {2}, {0}D vektörü {3}. Vektörel çarpımları: {4} × {5} − {6} × {7} = {8}.";
    ON_THE_LEFT = "So D is on the left.", "Demek ki D solda.";
    ON_THE_RIGHT = "So D is on the right.", "Demek ki D sağda.";
    ON_THE_LINE = "So D is on this line.", "Demek ki D bu doğrunun üzerinde.";
    INSIDE = "The three products have the same sign, so D is inside. Each is twice the area of one piece.",
        "Üç çarpımın işareti aynı; D içeride. Her biri bir parçanın alanının iki katı.";
    ON_THE_RIM = "A product is 0 and none disagree, so D is on the triangle’s rim. That blocks an ear too.",
        "Çarpımlardan biri 0, ötekiler de çelişmiyor; D üçgenin kenarında. Bu da bir kulağı engeller.";
    OUTSIDE = "The signs differ: D is on the left of one edge and on the right of another, so it is outside.",
        "İşaretler farklı: D bir kenarın solunda, bir başkasının sağında; yani dışarıda.";
    LEFT_SIDE = "Left of the edge", "Kenarın solu";

    ASK_AREA = "What is this polygon’s area? Join each edge to the origin O, and add up the triangles with their signs.",
        "Bu çokgenin alanı nedir? Her kenarı O başlangıç noktasına bağlayın ve üçgenleri işaretleriyle toplayın.";
    TERM = "The triangle O{0}{1} has the signed area ({2} × {3} − {4} × {5}) / 2 = {6}. The sum so far is {7}.",
        "O{0}{1} üçgeninin işaretli alanı ({2} × {3} − {4} × {5}) / 2 = {6}. Şimdiye kadarki toplam {7}.";
    AREA_IS = "The negative triangles take away exactly what the positive ones had too much. The area is {0}.",
        "Eksi üçgenler, artı üçgenlerin tam da fazladan kapladığını geri alır. Alan {0}.";
    CLOCKWISE = "The sum is {0}. It is negative because the outline runs clockwise, and the area is its size.",
        "Toplam {0}. Çevre saat yönünde döndüğü için eksi çıktı; alan bunun mutlak değeridir.";
    ADDED = "Added", "Eklenen";
    TAKEN = "Taken away", "Çıkarılan";
    AREA = "Area", "Alan";
    SUM = "Sum", "Toplam";

    ASK_CENTROID = "Where would this shape balance on a pin? Cut it into triangles that share the corner A.",
        "Bu şekil bir iğnenin ucunda nerede dengede durur? Onu A köşesini paylaşan üçgenlere bölün.";
    PIECE = "The triangle A{0}{1} has the area {2}. A triangle balances at the mean of its corners, here {3}.",
        "A{0}{1} üçgeninin alanı {2}. Üçgen, köşelerinin ortalamasında dengede durur: burada {3}.";
    WEIGHED = "Multiply each triangle’s centroid by its area and add: {0}. Divided by the whole area, {1}, that is {2}.",
        "Her üçgenin ağırlık merkezini alanıyla çarpıp toplayın: {0}. Toplam alana ({1}) bölününce {2} çıkar.";
    NOT_THE_MEAN = "The mean of the polygon’s corners is {0}, which is {1} away. It is pulled to wherever corners crowd.",
        "Çokgenin köşelerinin ortalaması ise {0}; aradaki uzaklık {1}. Bu nokta, köşelerin sıklaştığı yere kayar.";
    NO_AREA = "This outline has no area, and so no centroid. Drag a corner.", "Bu çevrenin alanı yok; ağırlık merkezi de yok. Bir köşeyi sürükleyin.";
    CENTROID = "Centroid", "Ağırlık merkezi";
    MEAN = "Mean of the corners", "Köşelerin ortalaması";
}

const CROSS_LISTING: &str = "u × v = u.x·v.y − u.y·v.x
p = (B − A) × (D − A)
q = (C − B) × (D − B)
r = (A − C) × (D − C)
p, q, r > 0  ∨  p, q, r < 0";

const SHOELACE_LISTING: &str = "S = 0
P → Q:  S += (P.x·Q.y − Q.x·P.y) / 2
|S|";

const CENTROID_LISTING: &str = "sᵢ = (P − A) × (Q − A) / 2
gᵢ = (A + P + Q) / 3
G = Σ sᵢ·gᵢ / Σ sᵢ";

fn outlined(points: &[Point], listing: &'static str) -> Figure {
    let mut figure = Figure::of(points, listing);
    figure.edges = ring_sides(&Vec::from_iter(0..points.len() as u32)).collect();
    figure
}

fn signed_triangle(scene: &mut Scene, triangle: [Point; 3], area: f64, opacity: f64) {
    let style = Style::line(sign_role(area), 1.2).filled(sign_role(area), opacity);
    let (style, name) = if area < 0.0 { (style.dashed(), TAKEN) } else { (style, ADDED) };
    scene.rings([triangle], style).named(name);
}

pub fn point_in_triangle(points: [Point; 4]) -> Figure {
    let [a, b, c, d] = points;
    let mut figure = Figure::of(&points, CROSS_LISTING);
    figure.edges = vec![[0, 1], [1, 2], [2, 0]];
    if orient(a, b, c) == 0.0 {
        return figure.stuck(ON_ONE_LINE);
    }
    let (head, window) = (figure.head(), figure.bounds.grown(0.12 * figure.bounds.extent()));
    figure.keep(say!(ASK_INSIDE), 0, move |scene, _, _| _ = scene.rings([[a, b, c]], MESH));
    let sides = [[a, b], [b, c], [c, a]];
    let products = sides.map(|[from, to]| orient(from, to, d));
    for (k, ([from, to], product)) in sides.into_iter().zip(products).enumerate() {
        let [u, v] = [to - from, d - from];
        let sum = say!(
            CROSS,
            letter(k),
            letter((k + 1) % 3),
            u,
            v,
            number(u.x),
            factor(v.y),
            factor(u.y),
            factor(v.x),
            number(product)
        );
        let side = if product > 0.0 {
            ON_THE_LEFT
        } else if product < 0.0 {
            ON_THE_RIGHT
        } else {
            ON_THE_LINE
        };
        figure.show(sum.then(side.into()), 1 + k, move |scene, _, tween| {
            scene
                .rings([left_of([from, to], window)], Style::fill(Role::Guide, 0.13 * tween))
                .named(LEFT_SIDE);
            arrow(scene, [from, to], head, Style::line(Role::Guide, 3.0));
            arrow(scene, [from, from.towards(d, tween)], head, Style::line(sign_role(product), 3.0));
        });
    }
    let has = |sign: f64| products.iter().any(|product| product * sign > 0.0);
    let verdict = if has(1.0) && has(-1.0) {
        OUTSIDE
    } else if products.contains(&0.0) {
        ON_THE_RIM
    } else {
        INSIDE
    };
    figure.show(verdict.into(), 4, move |scene, frame, tween| {
        for ([from, to], product) in sides.into_iter().zip(products) {
            let role = sign_role(product);
            scene.rings([[from, to, d]], Style::line(role, 1.2).filled(role, 0.18).faded(tween));
            write_at(scene, middle(&[from, to, d]), role, frame.write(number(product)));
        }
    });
    figure
}

pub fn shoelace(ring: Vec<Point>) -> Figure {
    const ORIGIN: Point = Point::new(0.0, 0.0);
    let mut drawn = outlined(&ring, SHOELACE_LISTING);
    drawn.bounds = drawn.bounds.including(ORIGIN);
    let head = drawn.head();
    let sides: Vec<[Point; 2]> = ring_sides(&ring).collect();
    let areas: Vec<f64> = sides.iter().map(|&[p, q]| p.cross(q) / 2.0).collect();
    let names = |k: usize| [letter(k), letter((k + 1) % ring.len())];
    let table = |active: Option<usize>| {
        let rows = (0..sides.len()).map(|k| vec![entry(names(k).concat()), entry(number(areas[k]))]);
        Note::Table { head: vec![common::EDGE.into(), AREA.into()], rows: rows.collect(), active }
    };
    let outline = ring.clone();
    drawn.keep(say!(ASK_AREA), 0, move |scene, _, _| {
        scene.rings([outline.clone()], Style::line(Role::Ink, 2.0));
        mark(scene, ORIGIN, Role::Guide, "O".into());
    });
    let mut sum = 0.0;
    for (k, (&[p, q], &area)) in sides.iter().zip(&areas).enumerate() {
        sum += area;
        let [from, to] = names(k);
        let term = say!(
            TERM,
            from,
            to,
            number(p.x),
            factor(q.y),
            factor(q.x),
            factor(p.y),
            number(area),
            number(sum)
        );
        drawn.show(term, 1, move |scene, frame, tween| {
            signed_triangle(scene, [ORIGIN, p, p.towards(q, tween)], area, 0.25);
            arrow(scene, [p, p.towards(q, tween)], head, Style::line(sign_role(area), 3.5));
            write_at(scene, middle(&[ORIGIN, p, q]), sign_role(area), frame.write(number(area)));
        });
        drawn.with(figure(SUM, number(sum))).with(table(Some(k)));
    }
    let verdict = if sum < 0.0 { say!(CLOCKWISE, number(sum)) } else { say!(AREA_IS, number(sum)) };
    let (outline, pieces) = (ring.clone(), Vec::from_iter(sides.iter().copied().zip(areas.clone())));
    drawn.show(verdict, 2, move |scene, _, tween| {
        for &([p, q], area) in &pieces {
            signed_triangle(scene, [ORIGIN, p, q], area, 0.12 * (1.0 - tween));
        }
        scene.rings([outline.clone()], Style::fill(sign_role(sum), 0.3 * tween));
    });
    drawn.with(figure(SUM, number(sum))).with(table(None));
    drawn
}

pub fn centroid(ring: Vec<Point>) -> Figure {
    let mut figure = outlined(&ring, CENTROID_LISTING);
    let fan: Vec<[Point; 3]> = ring[1..].windows(2).map(|side| [ring[0], side[0], side[1]]).collect();
    let area_of = |[a, b, c]: [Point; 3]| orient(a, b, c) / 2.0;
    let area: f64 = fan.iter().copied().map(area_of).sum();
    if area == 0.0 {
        return figure.stuck(NO_AREA);
    }
    let mean = middle(&ring);
    figure.keep(say!(ASK_CENTROID), 0, move |scene, _, _| {
        _ = scene.rings([ring.clone()], Style::line(Role::Ink, 2.0))
    });
    let mut moment = Point::default();
    for (k, &triangle) in fan.iter().enumerate() {
        let (part, centre) = (area_of(triangle), middle(&triangle));
        moment = moment + centre * part;
        figure.keep(
            say!(PIECE, letter(k + 1), letter(k + 2), number(part), centre),
            1,
            move |scene, frame, tween| {
                scene.rings([triangle], Style::line(Role::Waiting, 1.0).filled(Role::tint(k), 0.6 * tween));
                mark(scene, centre, Role::Guide, frame.write(number(part)));
            },
        );
    }
    let balance = moment * area.recip();
    figure.keep(say!(WEIGHED, moment, number(area), balance), 2, move |scene, _, tween| {
        let pulls = fan.iter().map(|triangle| [middle(triangle), middle(triangle).towards(balance, tween)]);
        scene.lines(pulls, Style::line(Role::Guide, 1.4).dashed());
        scene.spotlight(balance, Role::Accepted).named(CENTROID);
    });
    figure.show(say!(NOT_THE_MEAN, mean, mean.distance(balance)), 2, move |scene, _, _| {
        scene.crosses([mean], Role::Rejected, 6.0).named(MEAN);
    });
    figure
}
