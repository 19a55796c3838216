//! A triangle's circle: its centre, and two tests of whether it holds a point.

use super::figure::{Figure, ON_ONE_LINE, arrow, factor, letter, mark, number, sign_role, write_at};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point, angles, clip};
use crate::kit::Scene;
use crate::kit::common::figure;
use crate::kit::drawing::{BAD_CIRCLE, CIRCLE, MESH, NAME_SIZE, caption, middle};
use crate::scene::{Role, Shape, Style};
use crate::words::{Argument, say, words};

words! {
    ASK_CENTRE = "The centre is equally far from A, B and C. Measure from A: u = B − A is {0}, and v = C − A is {1}.",
        "Merkez A, B ve C’ye eşit uzaklıktadır. A’dan ölçün: u = B − A = {0}, v = C − A = {1}.";
    BISECTOR = "A place at (x, y) from A is as far from {0} as from A if {1}x + {2}y = {3}. That line is the bisector of A{0}.",
        "A’dan (x, y) kadar ötedeki bir yer, {1}x + {2}y = {3} ise A’ya ve {0} noktasına eşit uzaklıktadır. Bu doğru A{0} kenarının orta dikmesidir.";
    SOLVED = "Solve the two equations. With d = {0}, (x, y) is {1}. Add A again, and the centre is {2}.",
        "İki denklemi çözün. d = {0} ile (x, y) = {1} çıkar. A’yı geri ekleyince merkez {2} olur.";
    RADIUS = "The centre is {0} from each corner. As the triangle flattens, d nears 0 and the centre flies away: drag B to see.",
        "Merkezin her köşeye uzaklığı {0}. Üçgen yassılaştıkça d sıfıra yaklaşır ve merkez uzaklara kaçar: görmek için B’yi sürükleyin.";
    BISECTORS = "Bisector", "Orta dikme";
    CIRCUMCIRCLE = "Circumcircle", "Çevrel çember";

    ASK_IN_CIRCLE = "Is D inside the circle of ABC? No centre is needed. Measure from D: a is {0}, b is {1} and c is {2}.",
        "D noktası ABC çemberinin içinde mi? Merkezi bulmaya gerek yok. D’den ölçün: a = {0}, b = {1}, c = {2}.";
    TERM = "Multiply the square of {0}’s distance by twice the signed area of D{1}{2}: {3} × {4} = {5}.",
        "{0} noktasının uzaklığının karesini D{1}{2} üçgeninin işaretli alanının iki katıyla çarpın: {3} × {4} = {5}.";
    TOTAL = "The determinant is {0} + {1} + {2} = {3}.", "Determinant: {0} + {1} + {2} = {3}.";
    REVERSED = "ABC is clockwise, which reverses the sign.", "ABC saat yönünde; bu, işareti ters çevirir.";
    IS_INSIDE = "So D is inside.", "Demek ki D içeride.";
    IS_ON = "So D is exactly on the circle.", "Demek ki D tam çemberin üzerinde.";
    IS_OUTSIDE = "So D is outside.", "Demek ki D dışarıda.";
    SUM = "Sum", "Toplam";

    ASK_ANGLES = "Is the edge AC legal? The angles opposite it are α = {0} at B, and β = {1} at D.",
        "AC kenarı kurala uygun mu? Karşısındaki açılar: B’de α = {0}, D’de β = {1}.";
    INSCRIBED = "From every place on the far arc of ABC’s circle, AC is seen at the same angle: 180° − α = {0}.",
        "ABC çemberinin karşı yayındaki her yerden AC aynı açıyla görülür: 180° − α = {0}.";
    WIDER = "From inside the circle AC looks wider. Here α + β = {0}, which is over 180°. So D is inside, and AC is illegal.",
        "Çemberin içinden AC daha geniş görünür. Burada α + β = {0}; 180°’den büyük. Demek ki D içeride ve AC kuraldışı.";
    NARROWER = "Only from inside the circle does AC look wider. Here α + β = {0}, which is not over 180°. So D is not inside, and AC is legal.",
        "AC yalnızca çemberin içinden daha geniş görünür. Burada α + β = {0}; 180°’den büyük değil. Demek ki D içeride değil ve AC kurala uygun.";
    SAME_SIDE = "B and D must lie on opposite sides of AC. Drag one of them across.", "B ile D, AC’nin farklı yanlarında olmalı. Birini karşıya sürükleyin.";
    ANGLE_SUM = "α + β", "α + β";
}

const CENTRE_LISTING: &str = "u = B − A,  v = C − A
2·u.x·x + 2·u.y·y = |u|²
2·v.x·x + 2·v.y·y = |v|²
d = 2·(u.x·v.y − u.y·v.x)
x = (v.y·|u|² − u.y·|v|²) / d
y = (u.x·|v|² − v.x·|u|²) / d
r = √(x² + y²)";

const DETERMINANT_LISTING: &str = "a = A − D,  b = B − D,  c = C − D
p = |a|²·(b × c)
q = |b|²·(c × a)
r = |c|²·(a × b)
p + q + r > 0";

const ANGLES_LISTING: &str = "α = ∠ABC,  β = ∠CDA
∠CEA = 180° − α
α + β > 180°";

/// The radius of the arc that marks an angle, as a part of its shorter side.
const ARC_PART: f64 = 0.22;

fn triangle_figure(points: &[Point], listing: &'static str) -> (Figure, Option<Circle>) {
    let triangle = [points[0], points[1], points[2]];
    let mut figure = Figure::of(points, listing);
    figure.edges = vec![[0, 1], [1, 2], [2, 0]];
    let circle = (orient(triangle[0], triangle[1], triangle[2]) != 0.0).then(|| Circle::through(triangle));
    circle.inspect(|&circle| figure.include(circle));
    (figure, circle)
}

pub fn circumcentre([a, b, c]: [Point; 3]) -> Figure {
    let (mut figure, circle) = triangle_figure(&[a, b, c], CENTRE_LISTING);
    let Some(circle) = circle else { return figure.stuck(ON_ONE_LINE) };
    let (head, window) = (figure.head(), figure.bounds);
    figure.keep(say!(ASK_CENTRE, b - a, c - a), 0, move |scene, _, _| {
        scene.rings([[a, b, c]], MESH);
        for (end, name) in [(b, "u"), (c, "v")] {
            arrow(scene, [a, end], head, Style::line(Role::Current, 2.6));
            let beside = caption(a.towards(end, 0.35), a + end - middle(&[a, b, c]) * 2.0, 8.0, name.into());
            scene.labels([beside], Role::Current, NAME_SIZE);
        }
    });
    for (index, end) in [(1, b), (2, c)] {
        let side = end - a;
        let equation =
            say!(BISECTOR, letter(index), number(2.0 * side.x), factor(2.0 * side.y), number(side.dot(side)));
        figure.keep(equation, index, move |scene, _, tween| {
            let foot = a.towards(end, 0.5);
            let line = clip::line(foot, side.left(), window).map(|ends| ends.map(|p| foot.towards(p, tween)));
            scene.lines(line, Style::line(Role::Guide, 1.6).dashed()).named(BISECTORS);
        });
    }
    let solution = say!(SOLVED, number(2.0 * orient(a, b, c)), circle.centre - a, circle.centre);
    figure.keep(solution, 3, move |scene, frame, _| {
        mark(scene, circle.centre, Role::Guide, frame.write(circle.centre))
    });
    figure.keep(say!(RADIUS, number(circle.radius)), 6, move |scene, _, tween| {
        scene.circles([Circle { radius: circle.radius * tween, ..circle }], CIRCLE).named(CIRCUMCIRCLE);
        scene.lines(
            [a, b, c].map(|corner| [circle.centre, circle.centre.towards(corner, tween)]),
            Style::line(Role::Guide, 1.0),
        );
    });
    figure
}

pub fn determinant(points: [Point; 4]) -> Figure {
    let [a, b, c, d] = points;
    let (mut drawn, circle) = triangle_figure(&points, DETERMINANT_LISTING);
    let Some(circle) = circle else { return drawn.stuck(ON_ONE_LINE) };
    let head = drawn.head();
    drawn.keep(say!(ASK_IN_CIRCLE, a - d, b - d, c - d), 0, move |scene, _, _| {
        scene.circles([circle], Style::line(Role::Waiting, 1.2).dashed());
        scene.rings([[a, b, c]], MESH);
        for (end, name) in [(a, "a"), (b, "b"), (c, "c")] {
            arrow(scene, [d, end], head, Style::line(Role::Guide, 1.4));
            scene.labels(
                [caption(d.towards(end, 0.4), (end - d).left(), 6.0, name.into())],
                Role::Guide,
                NAME_SIZE,
            );
        }
    });
    let mut terms = [0.0; 3];
    for k in 0..3 {
        let [own, next, last] = [k, (k + 1) % 3, (k + 2) % 3];
        let [far, p, q] = [own, next, last].map(|corner| points[corner]);
        let (square, cross) = (far.distance_squared(d), orient(d, p, q));
        terms[k] = square * cross;
        let term = say!(
            TERM,
            letter(own),
            letter(next),
            letter(last),
            number(square),
            factor(cross),
            number(terms[k])
        );
        drawn.show(term, 1 + k, move |scene, frame, tween| {
            scene.rings([[d, p, q]], Style::fill(sign_role(cross), 0.25 * tween));
            arrow(scene, [d, far], head, Style::line(Role::Current, 3.5));
            write_at(scene, middle(&[d, p, q]), sign_role(cross), frame.write(number(cross)));
        });
        drawn.with(figure(SUM, number(terms.iter().sum())));
    }
    let is_clockwise = orient(a, b, c) < 0.0;
    let exact = in_circle(a, b, c, d);
    let is_inside = exact != 0.0 && (exact > 0.0) != is_clockwise;
    let total = say!(TOTAL, number(terms[0]), factor(terms[1]), factor(terms[2]), number(exact));
    let total = if is_clockwise { total.then(say!(REVERSED)) } else { total };
    let verdict = if is_inside {
        IS_INSIDE
    } else if exact == 0.0 {
        IS_ON
    } else {
        IS_OUTSIDE
    };
    drawn.show(total.then(verdict.into()), 4, move |scene, _, _| judge(scene, circle, d, is_inside));
    drawn.with(figure(SUM, number(exact)));
    drawn
}

fn judge(scene: &mut Scene, circle: Circle, point: Point, is_inside: bool) {
    scene
        .circles([circle], if is_inside { BAD_CIRCLE.filled(Role::Rejected, 0.07) } else { CIRCLE })
        .named(CIRCUMCIRCLE);
    scene.spotlight(point, if is_inside { Role::Rejected } else { Role::Accepted });
}

pub fn opposite_angles(points: [Point; 4]) -> Figure {
    let [a, b, c, d] = points;
    let (mut drawn, circle) = triangle_figure(&points, ANGLES_LISTING);
    drawn.edges.extend([[2, 3], [3, 0]]);
    let Some(circle) = circle.filter(|_| orient(a, c, b) * orient(a, c, d) < 0.0) else {
        return drawn.stuck(SAME_SIDE);
    };
    let [alpha, beta] = [b, d].map(|corner| angles([corner, a, c])[0]);
    let degrees = Argument::Degrees;
    drawn.keep(say!(ASK_ANGLES, degrees(alpha), degrees(beta)), 0, move |scene, frame, _| {
        scene.rings([[a, b, c, d]], MESH);
        scene.lines([[a, c]], Style::line(Role::Ink, 3.0));
        for (corner, name, angle) in [(b, "α", alpha), (d, "β", beta)] {
            angle_mark(
                scene,
                [corner, a, c],
                Role::Current,
                format!("{name} = {}", frame.write(degrees(angle))),
            );
        }
    });
    drawn.keep(say!(INSCRIBED, degrees(180.0 - alpha)), 1, move |scene, frame, tween| {
        // The far arc spans twice α, and is counter-clockwise from C if ABC is.
        let turn = (2.0 * alpha).to_radians() * (0.12 + 0.3 * tween) * orient(a, b, c).signum();
        let on_arc = circle.centre + Point::from_angle((c - circle.centre).angle() + turn) * circle.radius;
        scene.circles([circle], Style::line(Role::Guide, 1.4));
        scene.lines([[a, on_arc], [on_arc, c]], Style::line(Role::Guide, 1.4).dashed());
        angle_mark(scene, [on_arc, a, c], Role::Guide, frame.write(degrees(180.0 - alpha)));
        mark(scene, on_arc, Role::Guide, "E".into());
    });
    let is_inside = in_circle(a, b, c, d) * orient(a, b, c) > 0.0;
    let sum = degrees(alpha + beta);
    let verdict = if is_inside { say!(WIDER, sum.clone()) } else { say!(NARROWER, sum.clone()) };
    drawn.show(verdict, 2, move |scene, _, _| {
        scene.lines([[a, c]], Style::line(if is_inside { Role::Rejected } else { Role::Accepted }, 4.0));
        scene.spotlight(d, if is_inside { Role::Rejected } else { Role::Accepted });
    });
    drawn.with(figure(ANGLE_SUM, sum));
    drawn
}

/// Marks the angle at a triangle's first corner.
fn angle_mark(scene: &mut Scene, [corner, a, b]: [Point; 3], role: Role, text: String) {
    let radius = ARC_PART * corner.distance(a).min(corner.distance(b));
    let sweep = angles([corner, a, b])[0].to_radians() * orient(corner, a, b).signum();
    let direction = |part: f64| Point::from_angle((a - corner).angle() + sweep * part);
    let arc = (0..=24).map(|k| corner + direction(f64::from(k) / 24.0) * radius);
    scene.add(Shape::Rings(vec![arc.chain([corner]).collect()]), Style::line(role, 1.2).filled(role, 0.2));
    scene.labels(
        [caption(corner + direction(0.5) * radius, direction(0.5), 3.0, text)],
        role,
        NAME_SIZE - 1.0,
    );
}
