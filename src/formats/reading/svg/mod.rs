//! An SVG drawing. Each shape is a feature, clipped and in the drawing's own units with y turned up: a polygon
//! if it is filled, and lines if it is not.

mod area;
mod limits;
mod page;

pub(super) use area::{Area, Ring};

use usvg::{ClipPath, Group, Node, Paint, Path, Transform, roxmltree};

use super::recognise::unsupported;
use super::{Attribute, Dataset, PartKind, ReadFailure, text};
use crate::formats::{Problem, ReadWarning, excerpt};
use crate::geometry::{Bounds, Point};
use crate::words::say;
use page::Page;

/// Markers would become shapes of their own, and masks and filters make nothing that has an outline.
const NO_DECORATION: &str = "* { marker: none !important; mask: none !important; filter: none !important }";
/// `usvg` keeps about six digits, so coordinates are rounded to this part of the page.
const PRECISION: f64 = 1e-5;
/// A clip path is cut against each shape under it, and this is the most of its corners in all.
const MAX_CLIP_CORNERS: usize = 10_000_000;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// What a drawing says beside its features.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub page: Bounds,
    /// One for each feature.
    pub appearances: Vec<Appearance>,
}

impl Drawing {
    pub fn rounded(&self, point: Point) -> Point {
        point.rounded(PRECISION * self.page.extent())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Appearance {
    pub fill: Option<Fill>,
    pub is_stroked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fill {
    Colour([u8; 3]),
    /// A gradient or a pattern.
    Varied,
}

pub(super) fn read(file: &str, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    let file = file.trim_start();
    limits::check_text(file)?;
    let malformed = |why: &dyn std::fmt::Display| Problem::Malformed("SVG", why.to_string());
    // Illustrator declares entities.
    let xml_options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let parsed = roxmltree::Document::parse_with_options(file, xml_options);
    refuse_other_xml(file, parsed.as_ref().ok())?;
    let xml = parsed.map_err(|why| malformed(&why))?;
    limits::check_references(&xml)?;
    let options = usvg::Options {
        // A drawing must not make us open other files.
        image_href_resolver: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        style_sheet: Some(NO_DECORATION.into()),
        ..Default::default()
    };
    let tree = usvg::Tree::from_xmltree(&xml, &options).map_err(|why| malformed(&why))?;
    let page = Page::of(xml.root_element(), tree.size());
    let drawing = Drawing { page: page.bounds, appearances: Vec::new() };
    let mut reader = Reader { page, drawing, dataset, clips: Vec::new(), clip_corners: 0 };
    reader.add_group(tree.root(), Transform::identity(), true, "")?;
    dataset.drawing = Some(reader.drawing);

    let has = |name: &str| xml.descendants().any(|node| node.has_tag_name(name));
    if has("text") || has("image") {
        dataset.note(ReadWarning::NotOutlines);
    }
    if has("mask") {
        dataset.note(say!(text::MASKS));
    }
    if dataset.positions.is_empty() { Err(Problem::NoShapes.into()) } else { Ok(()) }
}

fn refuse_other_xml(file: &str, xml: Option<&roxmltree::Document>) -> Result<(), ReadFailure> {
    let Some(root) = xml.map(|xml| xml.root_element().tag_name()) else {
        let opening = file.get(..14).unwrap_or_default().to_ascii_lowercase();
        let is_page = opening.starts_with("<!doctype html") || opening.starts_with("<html");
        return if is_page { Err(unsupported("HTML")) } else { Ok(()) };
    };
    match root.name() {
        "svg" if root.namespace().is_none() => Err(say!(text::NO_NAMESPACE, SVG_NAMESPACE).into()),
        "svg" => Ok(()),
        "Workbook" => Err(Problem::Workbook.into()),
        "FeatureCollection" => Err(unsupported("GML")),
        "osm" => Err(unsupported("OpenStreetMap XML")),
        "map" => Err(unsupported("Tiled (TMX)")),
        name @ ("kml" | "gpx" | "html") => Err(unsupported(&name.to_ascii_uppercase())),
        name => Err(unsupported(&format!("XML (<{}>)", excerpt(name)))),
    }
}

struct Reader<'a> {
    page: Page,
    drawing: Drawing,
    dataset: &'a mut Dataset,
    /// The clip paths of the groups round the shape in hand.
    clips: Vec<Area>,
    clip_corners: usize,
}

impl Reader<'_> {
    /// The transforms are gathered here, because `usvg` counts that of a `<use>` twice in `abs_transform`.
    fn add_group(
        &mut self,
        group: &Group,
        outer: Transform,
        is_seen: bool,
        outer_id: &str,
    ) -> Result<(), ReadFailure> {
        let transform = outer.pre_concat(group.transform());
        let is_seen = is_seen && group.opacity().get() > 0.0;
        let clip = group.clip_path().map(|clip| self.clip_area(clip, transform)).transpose()?;
        let outer_clips = self.clips.len();
        self.clips.extend(clip);
        // A shape with a transform of its own is wrapped in a group, which takes its id.
        let id = [group.id(), outer_id].into_iter().find(|id| !id.is_empty() && group.children().len() == 1);
        for node in group.children() {
            match node {
                Node::Group(inner) => self.add_group(inner, transform, is_seen, id.unwrap_or_default())?,
                Node::Path(path) => self.add_path(path, transform, is_seen, id.unwrap_or_default())?,
                Node::Image(_) | Node::Text(_) => {}
            }
        }
        self.clips.truncate(outer_clips);
        Ok(())
    }

    fn add_path(
        &mut self,
        path: &Path,
        transform: Transform,
        is_seen: bool,
        outer_id: &str,
    ) -> Result<(), ReadFailure> {
        let is_seen = is_seen && path.is_visible();
        let fill =
            path.fill().filter(|fill| is_seen && fill.opacity().get() > 0.0).map(|fill| match fill.paint() {
                Paint::Color(colour) => Fill::Colour([colour.red, colour.green, colour.blue]),
                _ => Fill::Varied,
            });
        let is_stroked = is_seen && path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0);
        let (closed, mut open): (Vec<Ring>, Vec<Ring>) = (self.page.flatten(path, transform)?.into_iter())
            .partition(|chain| {
                chain.len() > 3 && chain.first() == chain.last() || fill.is_some() && chain.len() > 2
            });
        let even_odd = fill.is_none() || has_even_odd_rule(path);
        let area = self.clipped(Area::inside(closed.iter().map(Vec::as_slice), even_odd)?)?;
        // A straight line has a fill unless it says otherwise, though there is nothing to fill.
        let fill = fill.filter(|_| !area.polygons.is_empty());
        let before = self.dataset.positions.len();
        for rings in &area.polygons {
            for (place, ring) in rings.iter().enumerate() {
                match (fill, place) {
                    (None, _) => self.add_part(ring.iter().chain(ring.first()), PartKind::Line),
                    (Some(_), 0) => self.add_part(ring, PartKind::Outline),
                    (Some(_), _) => self.add_part(ring, PartKind::Hole),
                }?;
            }
        }
        open.retain(|_| fill.is_none() && is_stroked);
        for clip in &self.clips {
            if !open.is_empty() {
                open = clip.cut(&open)?;
            }
        }
        for line in &open {
            self.add_part(line, PartKind::Line)?;
        }
        if self.dataset.positions.len() > before {
            let key = self.dataset.attributes.key("id");
            self.dataset
                .attributes
                .push(key, Attribute::Text(if path.id().is_empty() { outer_id } else { path.id() }));
            self.dataset.end_feature();
            self.drawing.appearances.push(Appearance { fill, is_stroked });
        }
        Ok(())
    }

    fn add_part<'p>(
        &mut self,
        points: impl IntoIterator<Item = &'p Point>,
        kind: PartKind,
    ) -> Result<(), ReadFailure> {
        for point in points.into_iter().map(|&point| self.drawing.rounded(point)) {
            self.dataset.add_position(point.x, point.y, None)?;
        }
        self.dataset.end_part(kind);
        Ok(())
    }

    fn clipped(&mut self, mut area: Area) -> Result<Area, ReadFailure> {
        for clip in &self.clips {
            self.clip_corners += clip.rings().map(<[Point]>::len).sum::<usize>();
            if self.clip_corners > MAX_CLIP_CORNERS {
                return Err(say!(text::TOO_MUCH_CLIPPING, MAX_CLIP_CORNERS).into());
            }
            area = area.within(clip)?;
        }
        Ok(area)
    }

    fn clip_area(&self, clip: &ClipPath, outer: Transform) -> Result<Area, ReadFailure> {
        let area = self.area_of(clip.root(), outer.pre_concat(clip.transform()))?;
        self.within_clip(area, clip.clip_path(), outer)
    }

    /// All that the shapes of a group in a clip path cover.
    fn area_of(&self, group: &Group, outer: Transform) -> Result<Area, ReadFailure> {
        let transform = outer.pre_concat(group.transform());
        let mut areas = Vec::new();
        for node in group.children() {
            match node {
                Node::Group(inner) => areas.push(self.area_of(inner, transform)?),
                Node::Path(path) if path.is_visible() => {
                    let rings = self.page.flatten(path, transform)?;
                    areas.push(Area::inside(rings.iter().map(Vec::as_slice), has_even_odd_rule(path))?);
                }
                _ => {}
            }
        }
        self.within_clip(Area::union(areas.iter())?, group.clip_path(), transform)
    }

    fn within_clip(
        &self,
        area: Area,
        clip: Option<&ClipPath>,
        transform: Transform,
    ) -> Result<Area, ReadFailure> {
        match clip {
            Some(clip) => Ok(area.within(&self.clip_area(clip, transform)?)?),
            None => Ok(area),
        }
    }
}

fn has_even_odd_rule(path: &Path) -> bool {
    path.fill().is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd)
}
