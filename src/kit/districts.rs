//! Voronoi cells inside a boundary, as the tools take, show and save them.

use std::sync::Arc;

use super::{Error, Scene, SecondFile, State, polygons};
use crate::formats::{Data, Record, Wanted};
use crate::generate::districts::{Boundary, Districts};
use crate::geometry::polygon::{self, Flaw};
use crate::geometry::voronoi::Metric;
use crate::geometry::{Point, ring_sides};
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

/// With more cells than this, their borders would hide them.
const MAX_BORDERED: usize = 20_000;

words! {
    LABEL = "Boundary", "Sınır alanı";
    ABOUT = "A polygon that the cells are clipped to", "Bölgelerin kırpılacağı çokgen";
    IN_BOUNDARY = "{0}: {1}", "{0}: {1}";
    OUTSIDE = "{0} of the {1} sites {0|is|are} outside the boundary. Such a site keeps whatever part of it is nearest, which may be none.",
        "{1} merkezden {0} tanesi sınır alanının dışında. Böyle bir merkeze alanın ona en yakın kısmı kalır; bu kısım boş da olabilir.";
}

pub const BOUNDARY: SecondFile =
    SecondFile { name: "boundary", label: LABEL, about: ABOUT, wanted: Wanted::Polygon };

/// A state's boundary, and what is wrong with it. It may be in several parts.
pub fn boundary_of(state: &State) -> Result<Option<(Boundary, Vec<Message>)>, Error> {
    let Some(input) = state.second(&BOUNDARY) else { return Ok(None) };
    let mut filled = polygon::fill(&input.points, &input.ring_starts)?;
    filled.flaw.take_if(|(flaw, _)| {
        matches!(flaw, Flaw::HoleOutside(_) | Flaw::NestedHole(..) | Flaw::Disconnected)
    });
    let boundary =
        Boundary::new(&filled).ok_or_else(|| Error::Refused(say!(IN_BOUNDARY, LABEL, polygons::NO_AREA)))?;
    let fault = polygons::fault(&filled, input.points.len());
    Ok(Some((
        boundary,
        Vec::from_iter(fault.map(|fault| say!(IN_BOUNDARY, LABEL, fault.then(say!(polygons::EVEN_ODD))))),
    )))
}

/// The user's sites, or else seeded ones inside the boundary.
pub fn sites_in(boundary: &Boundary, state: &State) -> Arc<[Point]> {
    let mut random = crate::random::Random::new(state.seed(), "sites");
    let seeded = || (0..state.point_count()).map(|_| boundary.region().anywhere(&mut random)).collect();
    state.given_input().map_or_else(seeded, |input| input.points)
}

pub fn warn_of_outsiders(sites: &[Point], boundary: &Boundary) -> Option<Message> {
    let count = sites.iter().filter(|&&site| !boundary.contains(site)).count();
    (count > 0).then(|| say!(OUTSIDE, count, sites.len()))
}

pub fn draw_boundary(scene: &mut Scene, boundary: &Boundary) {
    scene.lines(boundary.sides().iter().copied(), Style::line(Role::Ink, 2.2)).named(LABEL);
}

/// Sites and their cells. A site that is closed takes no part, and has none.
pub struct Division {
    pub sites: Arc<[Point]>,
    /// The sites that take part, in order.
    pub open: Vec<usize>,
    pub districts: Districts,
}

impl Division {
    pub fn new(
        sites: Arc<[Point]>,
        closed: &[u32],
        boundary: &Boundary,
        metric: Metric,
    ) -> Result<Self, Error> {
        let open: Vec<usize> = (0..sites.len()).filter(|&site| !closed.contains(&(site as u32))).collect();
        let districts =
            Districts::new(&Vec::from_iter(open.iter().map(|&site| sites[site])), boundary, metric)?;
        Ok(Self { sites, open, districts })
    }

    pub fn cell(&self, site: usize) -> impl Iterator<Item = &[Point]> {
        self.open.binary_search(&site).into_iter().flat_map(|place| self.districts.cell(place))
    }

    /// Takes a value for each open site, and gives one for every site.
    pub fn for_all_sites<T: Clone + Default>(&self, values: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut all = vec![T::default(); self.sites.len()];
        self.open.iter().zip(values).for_each(|(&site, value)| all[site] = value);
        all
    }

    pub fn areas(&self) -> Vec<f64> {
        self.for_all_sites((0..self.open.len()).map(|place| self.districts.area(place)))
    }

    pub fn neighbours(&self) -> Vec<Vec<u32>> {
        let renumbered =
            |near: Vec<u32>| Vec::from_iter(near.into_iter().map(|place| self.open[place as usize] as u32));
        self.for_all_sites(self.districts.neighbours().into_iter().map(renumbered))
    }

    /// Fills each cell with one of some roles, by its index.
    pub fn fill(&self, scene: &mut Scene, roles: &[Role], class: impl Fn(usize) -> usize) {
        let mut batches = vec![Vec::new(); roles.len()];
        for &site in &self.open {
            batches[class(site)].extend(self.cell(site));
        }
        for (rings, &role) in batches.into_iter().zip(roles) {
            // Just short of opaque, so that it is not taken for a patch, which can have no holes.
            scene.rings(rings, Style::fill(role, 0.99));
        }
    }

    pub fn draw_borders(&self, scene: &mut Scene, ink: Role) {
        let sides = self
            .open
            .iter()
            .take_while(|_| self.open.len() <= MAX_BORDERED)
            .flat_map(|&site| self.cell(site).flat_map(ring_sides));
        // A border is in two cells, and runs one way in each.
        scene
            .lines(sides.filter(|[a, b]| a.cmp_xy(*b).is_lt()), Style::line(ink, 1.4))
            .named(super::cells::BORDER);
    }

    pub fn record(&self, boundary: &Boundary) -> Record {
        vec![
            ("points", Data::Points(self.sites.clone())),
            ("bounds", Data::Bounds(boundary.region().bounds())),
            ("cells", Data::List((0..self.sites.len()).map(|site| Data::rings(self.cell(site))).collect())),
            ("neighbours", Data::List(self.neighbours().into_iter().map(Data::Indices).collect())),
            ("areas", Data::Numbers(self.areas())),
        ]
    }
}
