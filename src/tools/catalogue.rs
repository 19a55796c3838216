//! Every tool, in course order. A line gives a tool's group, where it runs, what it saves, and what the course has
//! for it.

use super::*;
use crate::kit::Course::{Cards, Labs, ListingsAndLabs};
use crate::kit::Group::{Generators, Lessons, OnTheGpu};
use crate::kit::Venue::{Gpu, Page, Worker};
use crate::kit::common::{CSV, GEOJSON, GLB, GLTF, JSON, OBJ, PNG, SVG};
use crate::kit::{Entry, FOREIGN};

static CATALOGUE: &[Entry] = &[
    Entry::new(
        Lessons,
        ear_clipping::TOOL,
        Page,
        &[JSON, SVG, PNG, GEOJSON, GLTF, GLB, OBJ],
        ListingsAndLabs,
    ),
    Entry::new(Lessons, edge_flips::TOOL, Page, &[JSON, SVG, PNG, GEOJSON], ListingsAndLabs),
    Entry::new(Lessons, delaunay::TOOL, Page, &[JSON, SVG, PNG, GEOJSON, GLTF, GLB, OBJ], ListingsAndLabs),
    Entry::new(Lessons, refine::TOOL, Worker, &[JSON, SVG, PNG, GEOJSON, GLTF, GLB, OBJ], Cards),
    Entry::new(Lessons, mistakes::TOOL, Worker, &[JSON, SVG, PNG], Labs),
    Entry::new(Lessons, check::TOOL, Worker, &[JSON, SVG, PNG], Labs),
    Entry::new(Lessons, voronoi::TOOL, Page, &[JSON, SVG, PNG, GEOJSON], ListingsAndLabs),
    Entry::new(Lessons, fortune::TOOL, Page, &[JSON, SVG, PNG, GEOJSON], Cards),
    Entry::new(Lessons, lloyd::TOOL, Page, &[JSON, SVG, PNG, GEOJSON, CSV], ListingsAndLabs),
    Entry::new(Lessons, poisson::TOOL, Page, &[JSON, SVG, PNG, CSV], ListingsAndLabs),
    Entry::new(Lessons, proofs::TOOL, Worker, &[JSON, SVG, PNG], Cards),
    Entry::new(Generators, forest::TOOL, Worker, &[JSON, SVG, PNG, CSV], Cards),
    Entry::new(
        Generators,
        dungeon::TOOL,
        Worker,
        &[JSON, SVG, PNG, dungeon::TMX, dungeon::GLTF, GLB],
        ListingsAndLabs,
    ),
    Entry::new(
        Generators,
        island::TOOL,
        Worker,
        &[JSON, SVG, PNG, island::GEOJSON, island::HEIGHTMAP, island::PACK, island::GLTF, GLB, CSV],
        Cards,
    ),
    Entry::new(Generators, navmesh::TOOL, Worker, &[JSON, SVG, PNG, GLTF, GLB, OBJ], Cards),
    Entry::new(Generators, fracture::TOOL, Worker, &[JSON, SVG, PNG, fracture::GLTF, GLB], Cards),
    Entry::new(Generators, shatter::TOOL, Worker, &[JSON, SVG, PNG, shatter::GLTF, GLB, OBJ], Cards),
    Entry::new(
        Generators,
        terrain::TOOL,
        Worker,
        &[JSON, SVG, PNG, terrain::GEOJSON, terrain::GLTF, GLB, OBJ, terrain::HEIGHTMAP],
        Cards,
    ),
    Entry::new(Generators, stipple::TOOL, Worker, &[JSON, stipple::SVG, stipple::PNG, CSV], Cards),
    Entry::new(OnTheGpu, raster_voronoi::TOOL, Gpu, &[raster_voronoi::PNG], Cards),
    Entry::new(OnTheGpu, texture::TOOL, Gpu, texture::EXPORTS, Cards),
    #[cfg(test)]
    Entry::new(Lessons, hull::TOOL, Page, &[JSON, SVG, PNG, CSV], Cards),
];

/// Every tool, in course order.
pub static TOOLS: &[&Tool] = &{
    let mut tools = [&CATALOGUE[0].tool; CATALOGUE.len()];
    let mut place = 0;
    while place < tools.len() {
        tools[place] = &CATALOGUE[place].tool;
        place += 1;
    }
    tools
};

/// Where a newcomer is sent.
pub static FIRST_LESSON: &Tool = &CATALOGUE[0].tool;

/// The link of the diagram on the front page.
pub const FRONT_PICTURE: &str = "#/voronoi?seed=242&n=20&dual=true&unbounded=false&probe=";

/// The tool with this id.
pub fn find(id: &str) -> Option<&'static Tool> {
    tools().find(|tool| tool.id == id)
}

pub(super) fn tools() -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().copied()
}

/// The tool with this id, as it opens.
pub(super) fn opening(id: &str) -> Option<State> {
    let entry = CATALOGUE.iter().find(|entry| entry.tool.id == id)?;
    Some(State::opening(&entry.tool, &entry.behaviour))
}

/// The tool as the front page and the menu open it.
#[cfg(any(feature = "browser", test))]
pub(crate) fn at_its_best(tool: &'static Tool) -> State {
    let opening = State::new(tool);
    link::amended(opening.clone(), opening.page_options().best).unwrap_or(opening)
}

impl State {
    /// The tool as it opens.
    pub fn new(tool: &'static Tool) -> Self {
        let entry = CATALOGUE.iter().find(|entry| std::ptr::eq(&entry.tool, tool));
        Self::opening(tool, entry.map_or(&FOREIGN, |entry| &entry.behaviour))
    }
}
