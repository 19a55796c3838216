//! The labs that look for what is near: the nearest site, and Poisson's grid.

use std::f64::consts::SQRT_2;

use serde_json::{Value, json};

use super::polygons::A_TRUTH;
use super::{Function, Mistake, draw_points, pairs, points_of, scatter, showcase_points};
use crate::geometry::{Bounds, Circle, Point};
use crate::kit::Scene;
use crate::kit::drawing::{self, DOT_RADIUS};
use crate::kit::exercise::{grid_point, whole};
use crate::random::Random;
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Text, words};

words! {
    AN_INDEX = "It must return the site’s index in the list, and not the site itself.", "Merkezin kendisini değil, listedeki sırasını döndürmeli.";
    LAST_TIE = "On a tie the lowest index wins. Replace the best only when a site is strictly nearer.",
        "Eşitlikte en küçük sıra kazanır. En iyiyi yalnızca daha yakın bir merkez çıkınca değiştirin.";
    MANHATTAN = "You add the two differences, which is walking on a grid. Add their squares.", "İki farkı topluyorsunuz; bu, ızgarada yürümektir. Karelerini toplayın.";
    FURTHEST = "You found the furthest site. Turn the comparison round.", "En uzak merkezi buldunuz. Karşılaştırmayı ters çevirin.";

    THREE_BY_THREE = "A cell is narrower than r, so a point two cells away can still be too near. Search 5 × 5 cells.",
        "Hücre r’den dardır; iki hücre ötedeki bir nokta da çok yakın olabilir. 5 × 5 hücreye bakın.";
    OWN_CELL = "An empty cell is not enough. A point in a cell nearby can be too near as well.", "Hücrenin boş olması yetmez. Yakın bir hücredeki nokta da çok yakın olabilir.";
    TOUCHING = "A distance of exactly r is allowed. Reject only what is nearer.", "Tam r uzaklığa izin var. Yalnızca daha yakın olanı reddedin.";
    SWAPPED = "The grid is grid[row][column], and the row comes from y.", "Izgara grid[satır][sütun] biçimindedir ve satır y’den gelir.";
}

pub struct Nearest;

/// The first site with the least cost.
fn least((sites, p): &(Vec<Point>, Point), cost: impl Fn(Point, usize) -> f64) -> f64 {
    let cost = |index: usize| cost(sites[index] - *p, index);
    (0..sites.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0) as f64
}

/// The side of a pixel of the picture.
const PIXEL: f64 = 0.75;

impl Function for Nearest {
    type Input = (Vec<Point>, Point);
    type Output = f64;
    const RETURNS: Text = AN_INDEX;

    fn arguments((sites, p): &Self::Input) -> Value {
        json!([pairs(sites), [p.x, p.y]])
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let fixed =
            [[[0, 0], [4, 0], [3, 1]], [[0, 0], [4, 0], [2, 3]], [[5, 0], [3, 3], [0, 0]]].map(points_of);
        let seeded = (1..=6).flat_map(|count| [(); 4].map(|()| (scatter(random, count), grid_point(random))));
        fixed.into_iter().map(|[a, b, p]| (vec![a, b], p)).chain(seeded).collect()
    }

    fn solve(input: &Self::Input) -> f64 {
        least(input, |offset, _| offset.dot(offset))
    }

    fn agree(a: &f64, b: &f64) -> bool {
        a == b
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (LAST_TIE, |input| least(input, |offset, index| offset.dot(offset) - 1e-6 * index as f64)),
            (MANHATTAN, |input| least(input, |offset, _| offset.x.abs() + offset.y.abs())),
            (FURTHEST, |input| least(input, |offset, _| -offset.dot(offset))),
        ]
    }

    fn draw((sites, p): &Self::Input, output: Option<&f64>, role: Role) -> Scene {
        let mut scene = Scene::default();
        if let Some(&site) =
            output.filter(|&&index| index >= 0.0).and_then(|&index| sites.get(index as usize))
        {
            scene.circles(
                [Circle { centre: *p, radius: p.distance(site) }],
                Style::line(role, 1.4).filled(role, 0.08),
            );
            scene.lines([[*p, site]], Style::line(role, 3.0));
        }
        scene.add(Shape::Marks(Marker::Diamond, 7.0, [*p].into()), Style::solid(Role::Current));
        draw_points(&mut scene, sites, false);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let pixels =
            (0..20).flat_map(|row| (0..28).map(move |column| Point::new(column.into(), row.into()) * PIXEL));
        pixels.map(|p| (showcase_points().to_vec(), p)).collect()
    }

    fn picture(inputs: &[Self::Input], outputs: &[f64]) -> Scene {
        let square = |p: Point| Bounds::of_segment(p, p).grown(0.47 * PIXEL).corners();
        let mut scene = Scene::default();
        scene.rings(inputs.iter().map(|input| square(input.1)), Style::fill(Role::Waiting, 0.12));
        drawing::tinted(
            &mut scene,
            outputs.iter().zip(inputs).map(|(&site, input)| (site as usize, square(input.1))),
            1.0,
        );
        draw_points(&mut scene, &showcase_points(), false);
        scene
    }
}

pub struct Fits;

const RADIUS: f64 = 5.0;
const CELL: f64 = RADIUS / SQRT_2;
/// The grid has this many cells each way, and so holds whole coordinates up to [`LAST`].
const CELLS: usize = 5;
const LAST: i32 = 17;

/// The column and the row.
fn cell_of(p: Point) -> [i32; 2] {
    [p.x, p.y].map(|along| (along / CELL) as i32)
}

/// Whether no point is too near, among those up to `reach` cells away from some cell.
fn has_room((sample, p): &(Vec<Point>, Point), [column, row]: [i32; 2], reach: i32, least: f64) -> bool {
    let is_searched = |[x, y]: [i32; 2]| (x - column).abs().max((y - row).abs()) <= reach;
    sample.iter().all(|&other| !is_searched(cell_of(other)) || other.distance(*p) >= least)
}

fn draw_sample(scene: &mut Scene, sample: &[Point]) {
    let end = CELL * CELLS as f64;
    let lines =
        (0..=CELLS).map(|k| CELL * k as f64).flat_map(|at| [[[at, 0.0], [at, end]], [[0.0, at], [end, at]]]);
    scene.lines(lines.map(|ends| ends.map(Point::from)), Style::line(Role::Waiting, 1.0).faded(0.6));
    scene.dots([Point::default(), Point::new(end, end)], Role::Waiting, 1.0);
    scene.circles(
        sample.iter().map(|&centre| Circle { centre, radius: RADIUS }),
        Style::line(Role::Guide, 1.2).filled(Role::Guide, 0.06),
    );
    scene.dots(sample, Role::Ink, DOT_RADIUS);
}

impl Function for Fits {
    type Input = (Vec<Point>, Point);
    type Output = bool;
    const RETURNS: Text = A_TRUTH;

    fn arguments((sample, p): &Self::Input) -> Value {
        let mut grid = vec![vec![Value::Null; CELLS]; CELLS];
        for &point in sample {
            let [column, row] = cell_of(point);
            grid[row as usize][column as usize] = json!([point.x, point.y]);
        }
        json!([[p.x, p.y], grid, RADIUS])
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let fixed = [
            [[8, 8], [9, 9]],
            [[8, 8], [5, 8]],
            [[7, 8], [11, 8]],
            [[5, 4], [8, 8]],
            [[16, 1], [15, 3]],
            [[1, 1], [9, 9]],
            [[16, 16], [0, 0]],
        ];
        let mut cases: Vec<Self::Input> =
            fixed.map(points_of).into_iter().map(|[point, p]| (vec![point], p)).collect();
        let mut sample = Vec::new();
        for _ in 0..30 {
            let case = (sample.clone(), Point::new(whole(random, 0, LAST), whole(random, 0, LAST)));
            sample.extend(Self::solve(&case).then_some(case.1));
            cases.push(case);
        }
        cases
    }

    fn solve(input: &Self::Input) -> bool {
        has_room(input, cell_of(input.1), 2, RADIUS)
    }

    fn agree(a: &bool, b: &bool) -> bool {
        a == b
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (THREE_BY_THREE, |input| has_room(input, cell_of(input.1), 1, RADIUS)),
            (OWN_CELL, |input| has_room(input, cell_of(input.1), 0, RADIUS)),
            (TOUCHING, |input| has_room(input, cell_of(input.1), 2, RADIUS + 1e-9)),
            (SWAPPED, |input| has_room(input, cell_of(Point::new(input.1.y, input.1.x)), 2, RADIUS)),
        ]
    }

    fn draw((sample, p): &Self::Input, output: Option<&bool>, role: Role) -> Scene {
        let mut scene = Scene::default();
        draw_sample(&mut scene, sample);
        if output == Some(&true) {
            scene.spotlight(*p, role)
        } else {
            scene.crosses([*p], role, 8.0)
        };
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let sample = points_of([[3, 4], [10, 2], [14, 13]]);
        (0..=LAST)
            .flat_map(|y| (0..=LAST).map(move |x| (sample.to_vec(), Point::new(x.into(), y.into()))))
            .collect()
    }

    fn picture(inputs: &[Self::Input], outputs: &[bool]) -> Scene {
        let with = |answer: bool| {
            Vec::from_iter(inputs.iter().zip(outputs).filter(|call| *call.1 == answer).map(|call| call.0.1))
        };
        let mut scene = Scene::default();
        scene.dots(with(true), Role::Accepted, 3.5);
        scene.crosses(with(false), Role::Rejected, 2.5);
        draw_sample(&mut scene, &inputs[0].0);
        scene
    }
}
