//! An object with `points`, which may have edges and triangles between them. Most of our own results are such.

use super::Reader;
use super::value::{Object, Value};
use crate::formats::Problem;
use crate::formats::reading::dataset::Grouping;
use crate::formats::reading::{PartKind, ReadFailure, text};
use crate::geometry::{MAX_POINTS, rings_of};
use crate::words::say;

impl<'a> Reader<'_> {
    pub(super) fn add_document(
        &mut self,
        document: &Object<'a>,
        points: Value<'a>,
    ) -> Result<(), ReadFailure> {
        let mut labels = Vec::new();
        if let Some(list) = document.get("labels").filter(|list| list.is_list()) {
            list.for_each(|label| {
                labels.extend((labels.len() < MAX_POINTS).then_some(label));
                Ok(())
            })?;
        }
        let mut labels = labels.into_iter();
        let first = self.dataset.positions.len();
        points.for_each(|point| self.add_point(point, labels.next()))?;
        let heights = document
            .get("heights")
            .and_then(|list| serde_json::from_str::<Vec<Option<f64>>>(list.written).ok());
        if let Some(heights) = heights.filter(|heights| first + heights.len() == self.dataset.positions.len())
        {
            self.dataset.heights.resize(first, f64::NAN);
            self.dataset.heights.extend(heights.into_iter().map(|height| height.unwrap_or(f64::NAN)));
        }
        if let Some(edges) = document.get("edges") {
            edges.for_each(|edge| self.add_edge(edge))?;
        }
        if let Some(triangles) = document.get("triangles") {
            self.dataset.triangles =
                triangles_of(triangles.written).ok_or_else(|| triangles.refuse(Problem::BadTriangles))?;
        }
        let is_refined = document.get("tool").is_some_and(|tool| tool.written == "\"refine\"");
        if is_refined || document.get("adjacency").is_some() {
            return self.keep_outline_of_triangles();
        }
        if document.get("segments").is_some() && document.get("edges").is_none() {
            self.dataset.note(say!(text::SEGMENTS_UNUSED));
        }
        let sizes =
            document.get("ring_sizes").and_then(|sizes| serde_json::from_str::<Vec<u32>>(sizes.written).ok());
        self.group_in_rings(&sizes.unwrap_or_default(), document.get("several_parts").is_some());
        Ok(())
    }

    fn add_edge(&mut self, edge: Value<'a>) -> Result<(), ReadFailure> {
        let place = self.dataset.edges.len();
        if place == MAX_POINTS {
            return Err(edge.refuse(Problem::TooManyPoints));
        }
        let count = self.dataset.positions.len() as f64;
        let index = |end: Option<Value>| {
            end?.number()
                .filter(|index| index.fract() == 0.0 && (0.0..count).contains(index))
                .map(|index| index as u32)
        };
        let ends = super::first_four(edge).ok().and_then(|([from, to, ..], _)| index(from).zip(index(to)));
        self.dataset.edges.push(ends.ok_or_else(|| edge.refuse(Problem::BadEdge(place)))?.into());
        Ok(())
    }

    /// A polygon's result lists its rings first, and then the points where their sides cross.
    fn group_in_rings(&mut self, sizes: &[u32], several_parts: bool) {
        let given: u64 = sizes.iter().copied().map(u64::from).sum();
        if !(1..=self.dataset.positions.len() as u64).contains(&given) {
            return;
        }
        self.dataset.truncate(given as usize);
        self.dataset.edges.clear();
        let ends = sizes.iter().scan(0, |end, size| {
            *end += size;
            Some(*end)
        });
        self.dataset.grouping =
            Grouping::Rings { starts: ends.take(sizes.len() - 1).collect(), several_parts };
    }

    /// A navmesh or a refined mesh is read as the region that it covers.
    fn keep_outline_of_triangles(&mut self) -> Result<(), ReadFailure> {
        let points = self.dataset.positions.clone();
        if self.dataset.triangles.as_flattened().iter().any(|&corner| corner as usize >= points.len()) {
            return Ok(());
        }
        let rings = rings_of(&points, &std::mem::take(&mut self.dataset.triangles));
        self.dataset.truncate(0);
        self.dataset.edges.clear();
        for &corner in rings.iter().flatten() {
            self.dataset.add_position(points[corner as usize].x, points[corner as usize].y, None)?;
            self.dataset.end_part(PartKind::Points);
            self.dataset.end_feature();
        }
        self.group_in_rings(&Vec::from_iter(rings.iter().map(|ring| ring.len() as u32)), true);
        Ok(())
    }
}

/// Triples of indices, or one flat list of them as earcut and delaunator give it. NumPy may write an index as `2.0`.
fn triangles_of(json: &str) -> Option<Vec<[u32; 3]>> {
    let triples = serde_json::from_str::<Vec<[f64; 3]>>(json).map(Vec::into_flattened);
    let numbers: Vec<f64> = triples.or_else(|_| serde_json::from_str(json)).ok()?;
    let is_index = |&number: &f64| f64::from(number as u32) == number;
    let (triples, rest) = numbers.as_chunks::<3>();
    (rest.is_empty() && numbers.iter().all(is_index))
        .then(|| triples.iter().map(|triple| triple.map(|index| index as u32)).collect())
}
