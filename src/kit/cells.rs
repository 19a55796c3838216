//! Voronoi cells as the tools show and save them.

use std::sync::Arc;

use super::drawing::{self, MESH};
use super::{Key, Names, Scene, Takes, choices};
use crate::formats::{Data, Record};
use crate::geometry::voronoi::{Diagram, Metric};
use crate::geometry::{Bounds, Point};
use crate::scene::{Label, Role, Style};
use crate::words::{Message, say, words};

/// With more cells than this, only their borders are drawn.
const MAX_FILLED: usize = 20_000;

pub const FRAME: Style = Style::line(Role::Waiting, 1.0);

choices!(Metric {
    Euclidean = "euclidean", EUCLIDEAN;
    Manhattan = "manhattan", MANHATTAN;
    Chebyshev = "chebyshev", CHEBYSHEV;
});

pub const METRIC: Key<Metric> = Key::choice("metric", METRIC_LABEL, Metric::Euclidean.spelling());

words! {
    METRIC_LABEL = "Distance", "Uzaklık";
    EUCLIDEAN = "Euclidean", "Öklid";
    MANHATTAN = "Manhattan", "Manhattan";
    CHEBYSHEV = "Chebyshev", "Çebişev";
    BORDER = "Border", "Sınır";
    CORNER = "Voronoi vertex", "Voronoi köşesi";
    NO_SITES = "There are no sites yet. Tap the picture to add one.", "Henüz merkez yok. Eklemek için resme dokunun.";
    OUTSIDE = "{0} {0|site is|sites are} outside the bounds, the first being {1}. Such a site keeps whatever part of the box is nearest to it, which may be none.",
        "{0} merkez sınırların dışında; ilki {1}. Böyle bir merkeze kutunun ona en yakın kısmı kalır; bu kısım boş da olabilir.";
}

pub struct Cells {
    pub sites: Arc<[Point]>,
    pub bounds: Bounds,
    pub diagram: Diagram,
    pub neighbours: Vec<Vec<u32>>,
    pub tints: Vec<usize>,
    pub names: Names,
}

impl Cells {
    pub fn new(sites: Arc<[Point]>, bounds: Bounds, diagram: Diagram) -> Self {
        let neighbours = diagram.neighbours();
        let names = Names::of(Takes::Points, sites.len());
        Self { tints: drawing::distinct_tints(&neighbours), sites, bounds, diagram, neighbours, names }
    }

    /// The box, grown to show sites outside it.
    pub fn view(&self) -> Bounds {
        self.sites.iter().copied().fold(self.bounds, Bounds::including)
    }

    /// Fills each cell that `tint` has a colour for.
    pub fn fill(&self, scene: &mut Scene, tint: impl Fn(usize) -> Option<usize>, opacity: f64) {
        let sites = (0..self.sites.len()).take_while(|_| self.sites.len() <= MAX_FILLED);
        let rings = sites
            .filter_map(|site| Some((tint(site)?, site)))
            .flat_map(|(tint, site)| self.diagram.cell(site).map(move |ring| (tint, ring)));
        drawing::tinted(scene, rings, opacity);
    }

    pub fn draw_borders(&self, scene: &mut Scene) {
        scene.lines(self.diagram.borders().map(|border| border.ends), MESH).named(BORDER);
    }

    /// The coloured cells, their borders and the box.
    pub fn draw(&self, scene: &mut Scene) {
        self.fill(scene, |site| Some(self.tints[site]), 1.0);
        self.draw_borders(scene);
        scene.rings([self.bounds.corners()], FRAME);
    }

    pub fn labels(&self) -> Vec<Label> {
        self.names.labels(&self.sites, &[])
    }

    pub fn record(&self) -> Record {
        let cell = |site| Data::rings(self.diagram.cell(site));
        vec![
            ("points", Data::Points(self.sites.clone())),
            ("bounds", Data::Bounds(self.bounds)),
            ("cells", Data::List((0..self.sites.len()).map(cell).collect())),
            ("neighbours", Data::List(self.neighbours.iter().cloned().map(Data::Indices).collect())),
        ]
    }
}

pub fn warn_of_outsiders(sites: &[Point], bounds: Bounds) -> Option<Message> {
    let first = sites.iter().position(|&site| !bounds.contains(site))?;
    Some(say!(
        OUTSIDE,
        sites.iter().filter(|&&site| !bounds.contains(site)).count(),
        drawing::numbered_point(first)
    ))
}
