//! Exercises: where the shortest path bends, its length, and the whole corridor. In a room with no pillar there is only
//! one corridor, so the funnel's path is the shortest.

use crate::generate::navmesh::{Navmesh, PathSearch};
use crate::geometry::predicates::orient;
use crate::geometry::{Point, adjacency, ascending, corners, polygon, sides};
use crate::kit::Scene;
use crate::kit::common::entry;
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, grid_point, letter, listed, places, simple_polygon,
};
use crate::random::Random;
use crate::scene::{Role, Shape, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[bends, path_length, portals];

const CORNERS: usize = 8;
/// The start and the goal are at least this far from any edge, and the path from any corner at which it does not bend.
const CLEARANCE: f64 = 0.3;

words! {
    ASK_BENDS = "An agent of no width takes the shortest path from {0} to {1}. At which corners does it bend?",
        "Genişliği olmayan bir karakter {0} noktasından {1} noktasına en kısa yoldan gidiyor. Yol hangi köşelerde kırılır?";
    ASK_LENGTH = "An agent of no width takes the shortest path from {0} to {1}. How long is it?",
        "Genişliği olmayan bir karakter {0} noktasından {1} noktasına en kısa yoldan gidiyor. Yolun uzunluğu kaçtır?";
    PATH = "Pull the path tight, like a string. It runs through {0}, and its pieces are {1} long.",
        "Yolu bir ip gibi gerin. Sırayla şu noktalardan geçer: {0}. Parçalarının uzunlukları: {1}.";
    ASK_PORTALS = "A portal is an edge between two triangles. Which portals does an agent cross, on its way from {0} to {1}?",
        "Geçit, iki üçgen arasındaki kenardır. Bir karakter {0} noktasından {1} noktasına giderken hangi geçitlerden geçer?";
    CORRIDOR = "With no pillar, the triangles form a tree, so only one chain of them leads from {0} to {1}. It is shaded.",
        "Sütun olmayınca üçgenler bir ağaç oluşturur; {0} noktasından {1} noktasına tek bir üçgen zinciri gider. Bu zincir gölgeli.";
}

/// A room, and a path in it that bends at least twice.
struct Walk {
    mesh: Navmesh,
    portals: Vec<[u32; 2]>,
    search: PathSearch,
    /// The corners at which the path bends, in order.
    bends: Vec<usize>,
}

impl Walk {
    fn new(random: &mut Random) -> Option<Self> {
        let room = simple_polygon(random, CORNERS)?;
        let triangles = polygon::fill(&room, &[]).ok()?.triangles;
        let mut edges: Vec<[u32; 2]> = triangles.iter().copied().flat_map(sides).map(ascending).collect();
        edges.sort_unstable();
        let portals = edges.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        let mesh = Navmesh { adjacency: adjacency(&triangles), points: room, triangles };
        let is_free = |p: &Point| {
            let is_clear = |&edge: &[u32; 2]| {
                let [a, b] = corners(&mesh.points, edge);
                p.distance(p.nearest_on(a, b)) >= CLEARANCE
            };
            mesh.locate(*p).is_some()
                && edges.iter().all(is_clear)
                && mesh.points.iter().all(|corner| corner.distance(*p) > 1.0)
        };
        let free: Vec<Point> = (0..40).map(|_| grid_point(random)).filter(is_free).collect();
        let searches = free.iter().skip(1).map(|&goal| mesh.find_path(free[0], goal));
        let search =
            searches.max_by_key(|search| search.path.len()).filter(|search| search.path.len() >= 4)?;
        let bends: Vec<usize> = search
            .path
            .iter()
            .filter_map(|bend| mesh.points.iter().position(|corner| corner == bend))
            .collect();
        let grazes = |corner: usize| {
            let p = mesh.points[corner];
            !bends.contains(&corner)
                && search
                    .path
                    .windows(2)
                    .any(|piece| p.distance(p.nearest_on(piece[0], piece[1])) < CLEARANCE)
        };
        let barely_bends = search
            .path
            .windows(3)
            .any(|run| orient(run[0], run[1], run[2]).abs() < CLEARANCE * run[0].distance(run[2]));
        (!barely_bends && !places(&mesh.points).any(grazes)).then_some(Self { mesh, portals, search, bends })
    }

    fn board(&self) -> Board {
        let path = &self.search.path;
        Board::of_polygon(&self.mesh.points)
            .with_edges(&self.portals)
            .with_marks(&[path[0], path[path.len() - 1]])
    }

    fn solution(&self) -> Scene {
        let mut scene = Scene::default();
        let corridor = self
            .search
            .corridor
            .iter()
            .map(|&triangle| corners(&self.mesh.points, self.mesh.triangles[triangle as usize]));
        scene.rings(corridor, Style::fill(Role::Guide, 0.15));
        scene.add(Shape::Path(self.search.path.clone()), Style::line(Role::Accepted, 2.6));
        scene
    }

    fn story(&self) -> Message {
        let stops =
            [CORNERS].iter().chain(&self.bends).chain(&[CORNERS + 1]).map(|&stop| entry(letter(stop)));
        say!(
            PATH,
            listed(stops),
            listed(self.search.path.windows(2).map(|piece| entry(piece[0].distance(piece[1]))))
        )
    }
}

fn bends(random: &mut Random) -> Option<Exercise> {
    let walk = Walk::new(random)?;
    let board = walk.board();
    let form = Form::set(board.point_choices(0..CORNERS), |corner| walk.bends.contains(&corner));
    board.ask(say!(ASK_BENDS, letter(CORNERS), letter(CORNERS + 1)), form, walk.story(), walk.solution())
}

fn path_length(random: &mut Random) -> Option<Exercise> {
    let walk = Walk::new(random)?;
    let form = Form::Number { value: walk.search.length(), tolerance: 0.05 };
    walk.board().ask(
        say!(ASK_LENGTH, letter(CORNERS), letter(CORNERS + 1)),
        form,
        walk.story(),
        walk.solution(),
    )
}

fn portals(random: &mut Random) -> Option<Exercise> {
    let walk = Walk::new(random)?;
    let place_of = |gate: &[Point; 2]| {
        walk.portals
            .iter()
            .position(|&portal| corners(&walk.mesh.points, portal).iter().all(|end| gate.contains(end)))
    };
    let board = walk.board();
    let form = Form::order(
        board.shape_choices(&walk.portals),
        walk.search.gates.iter().filter_map(place_of).collect(),
    );
    let [start, goal] = [CORNERS, CORNERS + 1].map(letter);
    board.ask(
        say!(ASK_PORTALS, start.clone(), goal.clone()),
        form,
        say!(CORRIDOR, start, goal),
        walk.solution(),
    )
}
