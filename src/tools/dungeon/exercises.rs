//! Exercises: the first edge that Kruskal's algorithm skips, the tree's length, and the whole tree in order.

use crate::generate::UnionFind;
use crate::geometry::{Point, corners, delaunay};
use crate::kit::exercise::{Board, Exercise, Form, Generator, general_points, listed};
use crate::kit::{Names, Scene};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[first_skip, tree_length, tree_in_order];

const ROOMS: usize = 6;

words! {
    ASK_SKIP = "Kruskal’s algorithm joins these rooms along the edges that are drawn. Which edge is the first that it skips?",
        "Kruskal algoritması bu odaları çizili kenarlarla birleştiriyor. Atladığı ilk kenar hangisidir?";
    ASK_LENGTH = "The rooms are joined by their minimum spanning tree. What is its total length?", "Odalar en küçük yayılan ağaçlarıyla birleştiriliyor. Ağacın toplam uzunluğu kaçtır?";
    ASK_ORDER = "Carry out Kruskal’s algorithm on the edges that are drawn. Which five does it take, in order?", "Çizili kenarlar üzerinde Kruskal algoritmasını yürütün. Sırayla hangi beş kenarı alır?";
    RUN = "Take the edges from the shortest, and skip one whose rooms are joined already: {0}.", "Kenarları en kısadan başlayarak alın; odaları zaten bağlı olanı atlayın: {0}.";
    TAKEN = "{0} √{1}", "{0} √{1}";
    SKIPPED = "{0} √{1} (skipped)", "{0} √{1} (atlanır)";
}

/// Kruskal's algorithm on a few rooms. It skips an edge before it ends, and meets no two of equal length.
struct Run {
    rooms: Vec<Point>,
    /// In order of their names.
    edges: Vec<[u32; 2]>,
    /// The places of the edges that are examined, and whether each is taken.
    turns: Vec<(usize, bool)>,
}

impl Run {
    fn new(random: &mut Random) -> Option<Self> {
        let rooms = general_points(random, ROOMS)?;
        let edges = delaunay::triangulate(&rooms).edges();
        let mut run = Self { rooms, edges, turns: Vec::new() };
        let mut order = Vec::from_iter(0..run.edges.len());
        order.sort_by(|&a, &b| run.square(a).total_cmp(&run.square(b)));
        let mut sets = UnionFind::new(ROOMS);
        run.turns = order.iter().map(|&place| (place, sets.join(run.edges[place]))).collect();
        run.turns.truncate(run.turns.iter().rposition(|turn| turn.1)? + 1);
        let has_tie =
            order.windows(2).take(run.turns.len()).any(|pair| run.square(pair[0]) == run.square(pair[1]));
        (!has_tie && run.turns.len() >= ROOMS).then_some(run)
    }

    fn square(&self, place: usize) -> f64 {
        let [a, b] = corners(&self.rooms, self.edges[place]);
        a.distance_squared(b)
    }

    fn tree(&self) -> Vec<usize> {
        self.turns.iter().filter(|turn| turn.1).map(|turn| turn.0).collect()
    }

    fn ask(&self, prompt: Message, form: impl FnOnce(&Board) -> Form) -> Option<Exercise> {
        let turn = |&(place, is_taken): &(usize, bool)| {
            let (name, square) = (Names::Letters.sorted(self.edges[place]), self.square(place));
            if is_taken { say!(TAKEN, name, square) } else { say!(SKIPPED, name, square) }
        };
        let mut solution = Scene::default();
        solution.lines(
            self.tree().into_iter().map(|place| corners(&self.rooms, self.edges[place])),
            Style::line(Role::Guide, 3.0),
        );
        let board = Board::of(&self.rooms).with_edges(&self.edges);
        let form = form(&board);
        board.ask(prompt, form, say!(RUN, listed(self.turns.iter().map(turn))), solution)
    }
}

fn first_skip(random: &mut Random) -> Option<Exercise> {
    let run = Run::new(random)?;
    let (skipped, _) = *run.turns.iter().find(|turn| !turn.1)?;
    run.ask(say!(ASK_SKIP), |board| Form::one(board.shape_choices(&run.edges), skipped))
}

fn tree_length(random: &mut Random) -> Option<Exercise> {
    let run = Run::new(random)?;
    let value = run.tree().into_iter().map(|place| run.square(place).sqrt()).sum();
    run.ask(say!(ASK_LENGTH), |_| Form::Number { value, tolerance: 0.05 })
}

fn tree_in_order(random: &mut Random) -> Option<Exercise> {
    let run = Run::new(random)?;
    run.ask(say!(ASK_ORDER), |board| Form::order(board.shape_choices(&run.edges), run.tree()))
}
