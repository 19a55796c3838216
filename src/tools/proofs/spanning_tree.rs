//! Why every edge of the minimum spanning tree is a Delaunay edge.

use super::figure::{Figure, ON_ONE_LINE, letter, mark, sliding};
use crate::geometry::{Circle, Point, corners, delaunay};
use crate::kit::Scene;
use crate::kit::drawing::{CIRCLE, NEW_AREA};
use crate::scene::{Role, Style};
use crate::words::{say, words};

words! {
    TREE = "This is the shortest tree that joins the rooms. Take any edge of it, such as {0}{1}, and the circle with that diameter.",
        "Bu, odaları birleştiren en kısa ağaç. Herhangi bir kenarını, örneğin {0}{1} kenarını ve çapı o kenar olan çemberi alın.";
    SUPPOSE = "Suppose that a room X were in the circle. {0}X, at {2}, and {1}X, at {3}, would both be shorter than {0}{1}, at {4}.",
        "Çemberin içinde bir X odası olsaydı, {0}X ({2}) ve {1}X ({3}) kenarlarının ikisi de {0}{1} kenarından ({4}) kısa olurdu.";
    SWAP = "Remove {0}{1}, and the tree falls in two. X is in one part, say {0}’s. Then {1}X joins the parts again, and the tree is shorter.",
        "{0}{1} kenarını silince ağaç ikiye ayrılır. X parçalardan birinde, diyelim {0} ile aynı parçadadır. O zaman {1}X parçaları yeniden birleştirir ve ağaç kısalır.";
    EMPTY = "But this tree was the shortest. So there is no such room, and the circle is empty.",
        "Oysa bu ağaç en kısasıydı. Demek ki böyle bir oda yok ve çember boş.";
    LEMMA = "Push the empty circle sideways, still through {0} and {1}, until it meets a third room, {2}. That makes a Delaunay triangle.",
        "Boş çemberi, hep {0} ve {1} noktalarından geçecek biçimde, üçüncü bir odaya ({2}) değene dek yana itin. Bu bir Delaunay üçgeni verir.";
    CONCLUSION = "So {0}{1} is a Delaunay edge, like every edge of the tree. Kruskal has to sort only these {2} edges, not all {3} pairs.",
        "Demek ki {0}{1}, ağacın her kenarı gibi bir Delaunay kenarı. Kruskal’ın {3} çiftin hepsini değil, yalnızca bu {2} kenarı sıralaması yeter.";
    TREE_EDGE = "Tree", "Ağaç";
    DELAUNAY_EDGE = "Delaunay edge", "Delaunay kenarı";
    SUPPOSED = "Supposed", "Varsayım";
}

const LISTING: &str = "PQ ∈ T
X ∈ ○PQ  ⇒  |PX|, |QX| < |PQ|
|T − PQ + QX| < |T|
○PQ = ∅
○PQ → ○PQR = ∅
T ⊂ Delaunay";

/// The tree's edges, shortest first, by Kruskal's algorithm over all pairs. The proof must not assume its result.
fn shortest_tree(points: &[Point]) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = (0..points.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    let length = |&[a, b]: &[usize; 2]| points[a].distance_squared(points[b]);
    pairs.sort_by(|one, other| length(one).total_cmp(&length(other)));
    let mut groups = Vec::from_iter(0..points.len());
    pairs.retain(|&[a, b]| {
        let (from, to) = (groups[a], groups[b]);
        groups.iter_mut().filter(|group| **group == from).for_each(|group| *group = to);
        from != to
    });
    pairs
}

pub fn proof(points: Vec<Point>) -> Figure {
    let mut figure = Figure::of(&points, LISTING);
    let mesh = delaunay::triangulate(&points);
    let mut tree = shortest_tree(&points);
    figure.edges = mesh.edges();
    let Some([first, second]) = tree.pop() else { return figure.stuck(ON_ONE_LINE) };
    let has_edge = |triangle: &[u32; 3]| [first, second].iter().all(|&end| triangle.contains(&(end as u32)));
    let size = |&triangle: &[u32; 3]| Circle::through(corners(&points, triangle)).radius;
    let beside = mesh.triangles().into_iter().filter(has_edge).min_by(|a, b| size(a).total_cmp(&size(b)));
    let Some(triangle) = beside else { return figure.stuck(ON_ONE_LINE) };
    let third = triangle.iter().map(|&corner| corner as usize).sum::<usize>() - first - second;

    let [p, q] = [points[first], points[second]];
    let [p_name, q_name] = [first, second].map(letter);
    let circle = Circle { centre: p.towards(q, 0.5), radius: p.distance(q) / 2.0 };
    let supposed = p.towards(q, 0.38) + (q - p).left() * 0.27;
    let rest: Vec<[Point; 2]> = tree.iter().map(|edge| edge.map(|end| points[end])).collect();
    let shape = corners(&points, triangle);
    figure.include(circle);
    let strong = Style::line(Role::Current, 4.0);
    let suppose = move |scene: &mut Scene| {
        scene.circles([circle], CIRCLE);
        mark(scene, supposed, Role::Rejected, "X".into());
    };

    figure.keep(say!(TREE, p_name.clone(), q_name.clone()), 0, move |scene, frame, tween| {
        scene.lines(rest.clone(), Style::line(Role::Ink, 2.6)).named(TREE_EDGE);
        if frame.step == 0 {
            scene.circles([Circle { radius: circle.radius * tween, ..circle }], CIRCLE);
            scene.lines([[p, q]], strong);
        }
    });
    let lengths = say!(
        SUPPOSE,
        p_name.clone(),
        q_name.clone(),
        p.distance(supposed),
        q.distance(supposed),
        p.distance(q)
    );
    figure.show(lengths, 1, move |scene, _, tween| {
        scene.lines([[p, q]], strong);
        let spokes = [p, q].map(|end| [supposed, supposed.towards(end, tween)]);
        scene.lines(spokes, Style::line(Role::Rejected, 2.0).dashed()).named(SUPPOSED);
        suppose(scene);
    });
    figure.show(say!(SWAP, p_name.clone(), q_name.clone()), 2, move |scene, _, tween| {
        scene.lines([[p, supposed]], Style::line(Role::Rejected, 2.0).dashed()).named(SUPPOSED);
        scene.lines([[p.towards(supposed, tween), q]], Style::line(Role::Accepted, 4.0));
        suppose(scene);
    });
    figure.show(say!(EMPTY), 3, move |scene, _, _| {
        scene.circles([circle], CIRCLE);
        scene.lines([[p, q]], strong);
    });
    figure.show(say!(LEMMA, p_name.clone(), q_name.clone(), letter(third)), 4, move |scene, _, tween| {
        scene.circles([circle], Style::line(Role::Waiting, 1.0).dashed());
        scene.circles([sliding(p, [circle.centre, Circle::through(shape).centre], tween)], CIRCLE);
        scene.rings([shape], NEW_AREA.faded(tween.powi(4)));
        scene.lines([[p, q]], strong);
    });
    let edges: Vec<[Point; 2]> = mesh.edges().into_iter().map(|edge| corners(&points, edge)).collect();
    let pairs = points.len() * (points.len() - 1) / 2;
    figure.show(say!(CONCLUSION, p_name, q_name, edges.len(), pairs), 5, move |scene, _, tween| {
        scene.lines(edges.clone(), Style::line(Role::Guide, 1.2).faded(tween)).named(DELAUNAY_EDGE);
        scene.lines([[p, q]], strong);
    });
    figure
}
