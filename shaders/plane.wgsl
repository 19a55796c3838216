// What differs between two dimensions and three. `solid.wgsl` is the other half.

alias Cell = vec2i;
alias Vector = vec2f;
alias Arms = mat2x2f;
// How many layers of cells lie on each side of a point's own.
const DEPTH = 0;

fn cell_of(v: vec3i) -> Cell { return v.xy; }
fn vector_of(v: vec3f) -> Vector { return v.xy; }
fn either(flat: vec2f, solid: vec3f) -> Vector { return flat; }
fn largest(v: Vector) -> f32 { return max(v.x, v.y); }
fn product(v: Vector) -> f32 { return v.x * v.y; }
fn products_of_others(v: Vector) -> Vector { return v.yx; }

fn hash_cell(cell: Cell, seed: u32) -> u32 {
    return hash_square(cell, seed);
}

fn random_site(hash: u32, turn: vec2f) -> Vector {
    return wander(hash, turn);
}
