//! Exercises: the edges that a contour crosses, the height in a triangle, and greedy insertion along a profile.

use crate::geometry::predicates::orient;
use crate::geometry::{Point, corners, delaunay, sides};
use crate::kit::Scene;
use crate::kit::common::entry;
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, clear_least, general_points, grid_point, letter, listed, places, told,
    whole,
};
use crate::random::Random;
use crate::scene::{Role, Shape, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[crossed_edges, height_in_triangle, greedy_profile];

const INSERTIONS: usize = 3;

words! {
    HEIGHT_OF = "{0} {1}", "{0} {1}";
    ASK_EDGES = "The heights are: {0}. Which edges does the contour at {1} cross?", "Yükseklikler: {0}. {1} yüksekliğindeki eş yükselti eğrisi hangi kenarları keser?";
    ABOVE = "It crosses each edge that has one end above {0} and the other below. The points above are: {1}.",
        "Eğri, bir ucu {0} düzeyinin üstünde, öteki altında olan her kenarı keser. Üstteki noktalar: {1}.";
    ASK_HEIGHT = "The corners’ heights are: {0}. What is the height at D, by linear interpolation?", "Köşelerin yükseklikleri: {0}. Doğrusal ara değerle D’deki yükseklik kaçtır?";
    WEIGHED = "The triangles DBC, DCA and DAB have the areas {0}, {1} and {2}. As weights for A, B and C they give {3}.",
        "DBC, DCA ve DAB üçgenlerinin alanları {0}, {1} ve {2}. Bunlar A, B ve C’nin ağırlıkları olunca {3} çıkar.";
    ASK_PROFILE = "This is a profile of the ground, with y for the height. Greedy insertion begins with the line from the first point to the last. Which three points does it add, in order?",
        "Bu, arazinin bir kesiti; y yüksekliği gösteriyor. Açgözlü ekleme, ilk noktadan sonuncuya giden doğruyla başlar. Sırayla hangi üç noktayı ekler?";
    FURTHEST = "{0} is furthest above or below the line so far, by {1}.", "O ana kadarki çizginin en çok üstünde ya da altında kalan {0}; uzaklığı {1}.";
}

fn heights_in_words(heights: &[f64]) -> Message {
    listed(heights.iter().enumerate().map(|(point, &height)| say!(HEIGHT_OF, letter(point), height)))
}

fn crossed_edges(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, 5)?;
    let heights = Vec::from_iter(points.iter().map(|_| 10.0 * whole(random, 1, 8)));
    let level = 10.0 * whole(random, 3, 5) + 5.0;
    let is_above = |point: u32| heights[point as usize] > level;
    let mesh = delaunay::triangulate(&points);
    let crossing = |[a, b]: [u32; 2]| {
        let [from, to] = [a, b].map(|end| heights[end as usize]);
        (is_above(a) != is_above(b))
            .then(|| points[a as usize].towards(points[b as usize], (level - from) / (to - from)))
    };
    let mut solution = Scene::default();
    let pieces = mesh.triangles().into_iter().filter_map(|triangle| {
        Vec::from_iter(sides(triangle).into_iter().filter_map(crossing)).try_into().ok()
    });
    solution.lines(pieces, Style::line(Role::Guide, 2.0).dashed());
    let edges = mesh.edges();
    let board = Board::of(&points).with_edges(&edges);
    let form = Form::set(board.shape_choices(&edges), |edge| crossing(edges[edge]).is_some());
    let above =
        listed(places(&points).filter(|&point| is_above(point as u32)).map(|point| entry(letter(point))));
    board.ask(say!(ASK_EDGES, heights_in_words(&heights), level), form, say!(ABOVE, level, above), solution)
}

fn height_in_triangle(random: &mut Random) -> Option<Exercise> {
    let triangle = general_points(random, 3)?;
    let [a, b, c] = corners(&triangle, [0, 1, 2]);
    let at = grid_point(random);
    let areas = [[b, c], [c, a], [a, b]].map(|[from, to]| orient(from, to, at) / 2.0);
    // The place must be well inside, and the corners counter-clockwise.
    areas.iter().all(|&area| area >= 2.0).then_some(())?;
    let heights = [(); 3].map(|()| 10.0 * whole(random, 0, 9));
    (heights[0] != heights[1] && heights[1] != heights[2]).then_some(())?;
    let height = areas.iter().zip(heights).map(|(area, height)| area * height).sum::<f64>()
        / areas.iter().sum::<f64>();
    let mut solution = Scene::default();
    solution.lines([a, b, c].map(|corner| [at, corner]), Style::line(Role::Guide, 1.2).dashed());
    let why = say!(WEIGHED, areas[0], areas[1], areas[2], height);
    Board::of_polygon(&triangle).with_marks(&[at]).ask(
        say!(ASK_HEIGHT, heights_in_words(&heights)),
        Form::Number { value: height, tolerance: 0.2 },
        why,
        solution,
    )
}

fn greedy_profile(random: &mut Random) -> Option<Exercise> {
    let points = Vec::from_iter((0..7).map(|k| Point::new(2.0 * f64::from(k), whole(random, 0, 8))));
    let mut kept = vec![0, points.len() - 1];
    let mut added = Vec::new();
    let mut story = Vec::new();
    for _ in 0..INSERTIONS {
        let error = |point: usize| {
            let after = kept.partition_point(|&other| other < point).max(1);
            let [from, to] = [points[kept[after - 1]], points[kept[after]]];
            (points[point].y - from.towards(to, (points[point].x - from.x) / (to.x - from.x)).y).abs()
        };
        let worst = clear_least(&Vec::from_iter(places(&points).map(|point| -error(point))), 0.5)?;
        story.push(say!(FURTHEST, letter(worst), error(worst)));
        added.push(worst - 1);
        kept.insert(kept.partition_point(|&other| other < worst), worst);
    }
    let mut solution = Scene::default();
    solution.add(
        Shape::Path(kept.iter().map(|&point| points[point]).collect()),
        Style::line(Role::Accepted, 2.0),
    );
    let mut board = Board::of(&points);
    board.scene.lines([[points[0], points[points.len() - 1]]], Style::line(Role::Ink, 1.6));
    let form = Form::order(board.point_choices(1..points.len() - 1), added);
    board.ask(say!(ASK_PROFILE), form, told(story), solution)
}
