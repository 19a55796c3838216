//! The map: its cells, and what lies on them.

use super::{Map, Phase, SHOW_DUAL, Shading, soho, text};
use crate::geometry::{Point, corners, voronoi};
use crate::kit::cells::{self, METRIC};
use crate::kit::districts::{self, Division};
use crate::kit::drawing::{self, MESH, NAME_SIZE};
use crate::kit::{Frame, Scene, Watchable, common};
use crate::scene::{Marker, Role, Shape, Style, TINTS};

/// What is drawn over the light colours of a shading, in either theme.
const DARK_INK: Role = Role::Paint(0x23272f);

impl Map {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let phase = self.phases[frame.step];
        let shading = self.shown_shading(frame);
        let ink = if shading.as_ref().is_some_and(Shading::is_light) { DARK_INK } else { Role::Ink };
        self.draw_cells(&mut scene, frame, shading.as_ref());
        if self.is_soho {
            scene.lines(soho::streets(), Style::line(ink, 0.9).faded(0.3)).named(soho::STREET);
        }
        if phase >= Phase::Clipped {
            self.division.draw_borders(&mut scene, ink);
        }
        districts::draw_boundary(&mut scene, &self.boundary);
        if frame.state.get(SHOW_DUAL) {
            let pairs = (0..).zip(&self.neighbours).flat_map(|(site, near)| {
                near.iter().filter(move |&&other| site < other).map(move |&other| [site, other])
            });
            scene
                .lines(pairs.map(|pair| corners(&self.division.sites, pair)), Style::line(Role::Guide, 1.8))
                .named(text::NEIGHBOUR);
        }
        if let Some((points, _)) = &self.counted {
            let radius = if points.len() > 100 { 2.0 } else { 3.5 };
            let name = if self.is_soho { soho::DEATH } else { text::COUNTED };
            scene
                .add(
                    Shape::Marks(Marker::Dot, radius, points.clone()),
                    Style::line(Role::Paint(0xffffff), 0.5).filled(ink, 0.9),
                )
                .named(name);
        }
        let selected = self.selected(frame.state).into_iter().flat_map(|site| self.division.cell(site));
        scene.rings(selected, Style::line(Role::Current, 4.0)).named(text::SELECTED);
        self.draw_sites(&mut scene);
        scene
    }

    fn draw_cells(&self, scene: &mut Scene, frame: Frame, shading: Option<&Shading>) {
        let tints = drawing::distinct_tints(&self.neighbours);
        match (self.phases[frame.step], shading) {
            (Phase::Sites, _) => {}
            (Phase::WholeCells, _) => {
                let open: Vec<Point> =
                    self.division.open.iter().map(|&site| self.division.sites[site]).collect();
                let whole = voronoi::diagram(&open, self.bounds(frame), frame.state.get(METRIC));
                let rings = self
                    .division
                    .open
                    .iter()
                    .enumerate()
                    .flat_map(|(place, &site)| whole.cell(place).map(move |ring| (site, ring)));
                drawing::tinted(scene, rings.map(|(site, ring)| (tints[site], ring)), 1.0);
                scene.lines(whole.borders().map(|border| border.ends), MESH).named(cells::BORDER);
            }
            (_, Some(shading)) => self.division.fill(scene, &shading.roles(), |site| shading.classes[site]),
            (_, None) => {
                self.division.fill(scene, &Vec::from_iter((0..TINTS).map(Role::tint)), |site| tints[site])
            }
        }
    }

    fn draw_sites(&self, scene: &mut Scene) {
        let Division { sites, open, .. } = &self.division;
        let style = Style::line(Role::Paint(0xffffff), 1.5).filled(Role::Paint(0x2464cf), 1.0);
        let marks = Shape::Marks(Marker::Diamond, 6.5, open.iter().map(|&site| sites[site]).collect());
        scene.add(marks, style).named(if self.is_soho { soho::PUMP } else { common::SITE });
        let closed =
            (0..sites.len()).filter(|site| open.binary_search(site).is_err()).map(|site| sites[site]);
        let hollow = Style::line(DARK_INK, 2.0).filled(Role::Paint(0xffffff), 1.0);
        scene.add(Shape::Marks(Marker::Diamond, 7.5, closed.collect()), hollow).named(text::CLOSED);
        let mut labels = self.names().labels(sites, &[]);
        // A map is crowded, so a site that has a name goes without its letter.
        labels.iter_mut().enumerate().for_each(|(site, label)| label.text = self.name_of(site));
        scene.labels(labels, Role::Ink, NAME_SIZE - 2.0);
    }
}
