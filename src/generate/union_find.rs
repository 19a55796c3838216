//! Union-find, also known as a disjoint-set forest.

/// Disjoint sets of the numbers below some count. Each set is a tree whose root is its lowest member.
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// Each number's parent in its tree. A root is its own parent.
    parent: Vec<u32>,
}

impl UnionFind {
    /// Puts each number below `count` in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect() }
    }

    /// The lowest member of the set that a number is in.
    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parent[member as usize] != member {
            // Path halving: linking to the grandparent makes later searches shorter.
            let grandparent = self.parent[self.parent[member as usize] as usize];
            self.parent[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// The union operation. It merges the sets of two numbers, and says whether they were apart.
    pub fn join(&mut self, [a, b]: [u32; 2]) -> bool {
        let root_a = self.find(a);
        let root_b = self.find(b);
        self.parent[root_a.max(root_b) as usize] = root_a.min(root_b);
        root_a != root_b
    }
}
