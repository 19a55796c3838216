// What differs between three dimensions and two. `plane.wgsl` is the other half.

alias Cell = vec3i;
alias Vector = vec3f;
alias Arms = mat2x3f;
// How many layers of cells lie on each side of a point's own.
const DEPTH = 1;

fn cell_of(v: vec3i) -> Cell { return v; }
fn vector_of(v: vec3f) -> Vector { return v; }
fn either(flat: vec2f, solid: vec3f) -> Vector { return solid; }
fn largest(v: Vector) -> f32 { return max(v.x, max(v.y, v.z)); }
fn product(v: Vector) -> f32 { return v.x * v.y * v.z; }
fn products_of_others(v: Vector) -> Vector { return v.yzx * v.zxy; }

fn hash_cell(cell: Cell, seed: u32) -> u32 {
    return hash_square(cell.xy, scramble((bitcast<u32>(cell.z) * 0x165667b1u) ^ seed));
}

fn random_site(hash: u32, turn: vec2f) -> Vector {
    return vec3f(wander(hash, turn), wander(scramble(hash), turn).x);
}
