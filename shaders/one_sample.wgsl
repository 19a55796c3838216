// A pixel is sampled once, in its middle.

alias Samples = f32;
alias Hashes = u32;

fn mean(values: Samples) -> f32 { return values; }
fn greatest(values: Samples) -> f32 { return values; }
fn any_one(values: Samples) -> f32 { return values; }
fn any_hash(hashes: Hashes) -> u32 { return hashes; }
fn chances(hashes: Hashes, use_number: u32) -> Samples { return chance(hashes, use_number); }
fn measures(way: Vector, arms: Arms) -> Samples { return measure(way); }
fn extrapolated(value: f32, gradient: Vector, arms: Arms) -> Samples { return value; }
