//! Game content made from the geometry. Each stage has a random stream of its own, so changing a late
//! stage's option leaves the earlier stages as they were.

pub mod districts;
pub mod dungeon;
pub mod forest;
pub mod fracture;
mod graph;
pub mod island;
pub mod navmesh;
pub(crate) mod pieces;
pub mod shatter;
pub mod stipple;
pub mod terrain;
mod union_find;

pub use union_find::UnionFind;

// The name under which this type was first released.
pub use union_find::UnionFind as Sets;
