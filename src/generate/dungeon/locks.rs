//! Where locks and keys go.
//!
//! Locks are put on edges of the spanning tree, which cut the rooms into *zones*. Loops are then allowed only within a
//! zone, so no lock can be walked round. Each key lies in the zone that the lock before it opens, and the last lock is
//! before the exit. So every key can be reached in its turn, and none can be done without.

/// The rooms of all floors, numbered on from floor to floor, as a tree that grows from the start.
pub(super) struct RoomTree {
    /// For each room, the one before it, and whether a corridor joins the two rather than stairs.
    parents: Vec<Option<(usize, bool)>>,
    /// Each room comes after its parent.
    order: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Puzzle {
    /// In the order in which they are opened.
    pub locks: Vec<PlannedLock>,
    /// For each room, how many locks must have been opened before its own zone.
    pub zones: Vec<usize>,
}

pub(super) struct PlannedLock {
    /// The room before the lock, and the room behind it.
    pub between: [usize; 2],
    pub key_room: usize,
}

impl RoomTree {
    /// Each edge is two rooms, and whether it is a corridor.
    pub fn new(count: usize, edges: &[([usize; 2], bool)], start: usize) -> Self {
        let mut neighbours = vec![Vec::new(); count];
        for &([a, b], is_corridor) in edges {
            neighbours[a].push((b, is_corridor));
            neighbours[b].push((a, is_corridor));
        }
        let mut tree = Self { parents: vec![None; count], order: vec![start] };
        for place in 0..count {
            let room = tree.order[place];
            for &(next, is_corridor) in &neighbours[room] {
                if next != start && tree.parents[next].is_none() {
                    tree.parents[next] = Some((room, is_corridor));
                    tree.order.push(next);
                }
            }
        }
        tree
    }

    /// As many of the wanted locks as there are corridors for.
    pub fn puzzle(&self, wanted: usize, exit: usize) -> Puzzle {
        let ranks = self.ranks(exit);
        let locked = self.locked_rooms(wanted, exit, &ranks);
        let mut zones = vec![0; self.order.len()];
        for (lock, &room) in locked.iter().enumerate() {
            zones[room] = lock + 1;
        }
        for &room in &self.order {
            if let (0, Some((parent, _))) = (zones[room], self.parents[room]) {
                zones[room] = zones[parent];
            }
        }
        // A key is hidden as far off the way to the exit as its zone allows.
        let planned = |(lock, &room): (usize, &usize)| {
            let key_room = self
                .order
                .iter()
                .copied()
                .filter(|&other| zones[other] == lock)
                .max_by_key(|&other| ranks[other].off_way)?;
            Some(PlannedLock { between: [self.parents[room]?.0, room], key_room })
        };
        Puzzle { locks: locked.iter().enumerate().filter_map(planned).collect(), zones }
    }

    /// The rooms whose entrance is locked, in order. They are spread along the way to the exit. If that is too short, dead
    /// ends are locked too, with a key inside.
    fn locked_rooms(&self, wanted: usize, exit: usize, ranks: &[Rank]) -> Vec<usize> {
        let has_door = |room: &usize| self.parents[*room].is_some_and(|(_, is_corridor)| is_corridor);
        let on_way: Vec<usize> =
            self.order.iter().copied().filter(|&room| ranks[room].off_way == 0).filter(has_door).collect();
        let count = wanted.min(on_way.len());
        let mut locked: Vec<usize> = (1..=count).map(|k| on_way[k * on_way.len() / count - 1]).collect();
        let last = *locked.last().unwrap_or(&exit);
        let is_aside =
            |&room: &usize| ranks[room].off_way > 0 && ranks[room].along_way < ranks[last].along_way;
        locked
            .extend(self.order.iter().rev().copied().filter(is_aside).filter(has_door).take(wanted - count));
        locked.sort_by_key(|&room| ranks[room]);
        locked
    }

    fn ranks(&self, exit: usize) -> Vec<Rank> {
        let mut is_on_way = vec![false; self.order.len()];
        for room in std::iter::successors(Some(exit), |&room| Some(self.parents[room]?.0)) {
            is_on_way[room] = true;
        }
        let mut ranks = vec![Rank::default(); self.order.len()];
        for &room in &self.order {
            if let Some((parent, _)) = self.parents[room] {
                let Rank { along_way, off_way } = ranks[parent];
                ranks[room] = if is_on_way[room] {
                    Rank { along_way: along_way + 1, off_way }
                } else {
                    Rank { along_way, off_way: off_way + 1 }
                };
            }
        }
        ranks
    }
}

/// How a room is reached: so many rooms along the way from the start to the exit, and then so many off it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    along_way: usize,
    off_way: usize,
}
