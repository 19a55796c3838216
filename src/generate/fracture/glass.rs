//! The cracks of a pane that has been hit: radial cracks first, and then rings between them.
//!
//! The blow bends the pane, and cracks run out from it on the far side. The wedges between them then bend too, and
//! snap across. That happens less often further out, which leaves long daggers there.

use std::f64::consts::TAU;

use crate::geometry::{Bounds, Point};
use crate::random::Random;

/// How many radial cracks leave the impact, for a number of shards whose square root is 1.
const RAYS_PER_ROOT: f64 = 1.5;
/// The radial cracks have a joint at this many distances for each ring, so that rings do not line up.
const JOINTS_PER_RING: usize = 3;
/// How far a radial crack wanders at a joint, as a fraction of its lane's width.
const WANDER: f64 = 0.07;
/// The chance that a radial crack forks.
const FORK_CHANCE: f64 = 0.7;

/// Cracks that break a pane within some bounds into roughly `count` shards. A greater `strength`, from 0 to 1, makes
/// the rings tighter round the impact.
///
/// ```
/// use tessellab::generate::fracture;
/// use tessellab::geometry::{Point, Region, polygon};
///
/// let pane = polygon::fill(&[[0.0, 0.0], [8.0, 0.0], [8.0, 6.0], [0.0, 6.0]].map(Point::from), &[])?;
/// let region = Region::of_polygon(&pane).unwrap();
/// let cracks = fracture::glass(region.bounds(), Point::new(3.0, 3.0), 0.7, 80, 1);
/// let area: f64 = fracture::cut(&pane, &region, &cracks)?.iter().map(|shard| shard.area).sum();
/// assert!((area - 48.0).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn glass(bounds: Bounds, impact: Point, strength: f64, count: usize, seed: u64) -> Vec<[Point; 2]> {
    let mut random = Random::new(seed, "glass");
    let reach = bounds.corners().into_iter().map(|corner| corner.distance(impact)).fold(0.0, f64::max);
    let count = count as f64 * edge_allowance(bounds, impact, reach);
    let ray_count = ((RAYS_PER_ROOT * count.sqrt()) as usize).max(3);
    let joint_count = JOINTS_PER_RING * (1.7 * count / ray_count as f64).ceil().max(1.0) as usize;
    // Rings are spaced in a geometric series. The last joint is outside the pane, so every ray cuts right through.
    let distance = |joint: usize| {
        let share = joint as f64 / joint_count as f64;
        1.05 * reach * libm::pow(0.09 - 0.075 * strength, 1.0 - share)
    };
    let place = |angle: f64, distance: f64| impact + Point::from_angle(angle) * distance;

    let lane_width = TAU / ray_count as f64;
    let first_lane = random.between(0.0, TAU);
    let mut ray = |lane: usize| {
        let mut offset = random.between(-0.35, 0.35);
        let mut angle = |_| {
            offset = (offset + random.between(-WANDER, WANDER) / 2.0).clamp(-0.44, 0.44);
            first_lane + (lane as f64 + offset) * lane_width
        };
        (0..=joint_count).map(&mut angle).collect::<Vec<f64>>()
    };
    let rays: Vec<Vec<f64>> = (0..ray_count).map(&mut ray).collect();
    let joint = |ray: usize, joint: usize| place(rays[ray % ray_count][joint], distance(joint));

    let mut cracks = Vec::new();
    for (ray, angles) in rays.iter().enumerate() {
        cracks.push([impact, joint(ray, 0)]);
        cracks.extend((0..joint_count).map(|k| [joint(ray, k), joint(ray, k + 1)]));
        let mut last_ring = 0;
        for ring in (0..joint_count).step_by(JOINTS_PER_RING) {
            let outwards = ring as f64 / joint_count as f64;
            if random.unit() < 1.0 - 1.25 * outwards * outwards {
                let [here, there] = [(); 2].map(|()| ring + usize::from(random.unit() < 0.3));
                cracks.push([joint(ray, here), joint(ray + 1, there)]);
                last_ring = ring + 1;
            }
        }
        // A fork leaves its ray at a narrow angle beyond the last ring, and so cuts off a dagger.
        if random.unit() < FORK_CHANCE {
            let angle = angles[joint_count] + random.between(0.2, 0.5) * lane_width;
            cracks.push([joint(ray, last_ring), place(angle, distance(joint_count))]);
        }
    }
    cracks
}

/// How many times more cracks a blow near an edge needs, since only a part of its pattern is on the pane. It is less than
/// in proportion, because the edge cuts shards off too.
fn edge_allowance(bounds: Bounds, impact: Point, reach: f64) -> f64 {
    const PROBES: u32 = 32;
    let probe =
        |k: u32| impact + Point::from_angle(TAU * (f64::from(k) + 0.5) / f64::from(PROBES)) * (0.15 * reach);
    let share = (0..PROBES).filter(|&k| bounds.contains(probe(k))).count() as f64 / f64::from(PROBES);
    share.max(0.25).sqrt().recip()
}
