//! The cells of a real place: clipped to a boundary, with points counted into them, and shaded.

mod picture;
mod sentences;
mod shading;

use std::sync::Arc;

use super::{CLOSED, COLUMN, COUNTED, SELECTED, SHADE, SHOW_DUAL, SOHO, Shade, soho, text};
use crate::formats::{Data, Record, excerpt};
use crate::generate::districts::Boundary;
use crate::geometry::{Bounds, Duplicate, Point};
use crate::kit::cells::{self, METRIC};
use crate::kit::common::{self, BOUNDS, DETAILED_POINTS, PRESET, figure};
use crate::kit::districts::{self, Division};
use crate::kit::{
    Control, Error, Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable,
};
use crate::scene::Swatch;
use crate::words::{Message, Text, say};
use sentences::*;
use shading::Shading;

/// The most columns that are offered as buttons.
const MAX_OFFERED: usize = 8;

/// What a step shows. Phases compare in the order in which they happen, and are in that of the listing.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Sites,
    WholeCells,
    Clipped,
    Counted,
    Shaded,
}

pub struct Map {
    boundary: Boundary,
    division: Division,
    areas: Vec<f64>,
    /// The points to count, and how many each site has got.
    counted: Option<(Arc<[Point]>, Vec<u32>)>,
    is_soho: bool,
    labels: Arc<[String]>,
    neighbours: Vec<Vec<u32>>,
    phases: Vec<Phase>,
    stages: Stages,
    warnings: Vec<Message>,
}

impl Map {
    pub fn of(state: &State) -> Result<Self, Error> {
        let is_soho = state.text(PRESET.name()) == SOHO;
        let points = state
            .second(&COUNTED)
            .map(|input| input.points.clone())
            .or_else(|| is_soho.then(|| soho::deaths().into()));
        let given = districts::boundary_of(state)?;
        let has_boundary = given.is_some();
        let (boundary, mut warnings) = given.unwrap_or_else(|| {
            let around = || {
                points
                    .iter()
                    .flat_map(|points| points.iter().copied())
                    .fold(state.bounds(), Bounds::including)
            };
            (Boundary::of_box(state.get(BOUNDS).unwrap_or_else(around)), Vec::new())
        });
        let sites = if has_boundary { districts::sites_in(&boundary, state) } else { state.input().points };
        warnings.extend(common::warn_of_duplicates(&Duplicate::among(&sites), &sites));
        warnings.extend(districts::warn_of_outsiders(&sites, &boundary));

        let division = Division::new(sites, &state.get(CLOSED), &boundary, state.get(METRIC))?;
        let open: Vec<Point> = division.open.iter().map(|&site| division.sites[site]).collect();
        let counted = points.map(|points| {
            let counts = division.for_all_sites(boundary.count(&open, &points, state.get(METRIC)));
            let left_out = points.len() - counts.iter().sum::<u32>() as usize;
            warnings.extend((left_out > 0).then(|| say!(NOT_COUNTED, left_out, points.len())));
            (points, counts)
        });
        let phases = [
            (Phase::Sites, true),
            (Phase::WholeCells, has_boundary && open.len() <= DETAILED_POINTS),
            (Phase::Clipped, true),
            (Phase::Counted, counted.is_some()),
            (Phase::Shaded, true),
        ];
        let phases: Vec<Phase> =
            phases.into_iter().filter_map(|(phase, is_shown)| is_shown.then_some(phase)).collect();
        let mut map = Self {
            areas: division.areas(),
            neighbours: division.neighbours(),
            labels: state.given_input().map(|input| input.labels).unwrap_or_default(),
            stages: Stages::of(phases.iter().map(|_| 1)),
            boundary,
            division,
            counted,
            is_soho,
            phases,
            warnings,
        };
        map.warnings.extend(map.shading(state).and_then(Result::err));
        Ok(map)
    }

    fn names(&self) -> Names {
        Names::of(Takes::Points, self.division.sites.len())
    }

    fn name_of(&self, site: usize) -> String {
        self.labels
            .get(site)
            .filter(|label| !label.is_empty())
            .map_or_else(|| self.names().point(site as u32), |label| excerpt(label))
    }

    fn selected(&self, state: &State) -> Option<usize> {
        state
            .get(SELECTED)
            .first()
            .map(|&site| site as usize)
            .filter(|&site| site < self.division.sites.len())
    }

    /// The shading and its title, or why the one that is asked for cannot be had.
    fn shading(&self, state: &State) -> Option<Result<(Shading, Message), Message>> {
        let by = |title, value: &dyn Fn(usize) -> f64| {
            let known = |site: usize| Some(value(site)).filter(|_| self.areas[site] > 0.0);
            Ok((Shading::of_numbers(&Vec::from_iter((0..self.areas.len()).map(known))), Message::from(title)))
        };
        Some(match (state.get(SHADE), &self.counted) {
            (Shade::Nothing, _) => return None,
            (Shade::Area, _) => by(text::AREA, &|site| self.areas[site]),
            (Shade::Count, Some((_, counts))) => by(text::COUNT, &|site| counts[site].into()),
            (Shade::Density, Some((_, counts))) => {
                by(text::DENSITY, &|site| f64::from(counts[site]) / self.areas[site])
            }
            (Shade::Count | Shade::Density, None) => Err(NOTHING_TO_COUNT.into()),
            (Shade::Column, _) => {
                let column = state.get(COLUMN) - 1;
                let names = column_names(state);
                let found = state.extras.columns.as_ref().zip(names.get(column));
                let found = found.ok_or_else(|| say!(NO_SUCH_COLUMN, names.len(), column + 1));
                found.map(|(columns, name)| {
                    (
                        Shading::of_cells(&Vec::from_iter(columns.column(column, self.areas.len()))),
                        common::entry(excerpt(name)),
                    )
                })
            }
        })
    }

    fn shown_shading(&self, frame: Frame) -> Option<Shading> {
        (self.phases[frame.step] == Phase::Shaded).then(|| Some(self.shading(frame.state)?.ok()?.0))?
    }

    fn tell_of_counts(&self) -> Option<Message> {
        let (_, counts) = self.counted.as_ref()?;
        let (site, &most) = counts.iter().enumerate().rev().max_by_key(|(_, count)| **count)?;
        Some(say!(GATHERED, counts.iter().sum::<u32>() as usize, self.name_of(site), most as usize))
    }
}

fn column_names(state: &State) -> Vec<String> {
    state.extras.columns.as_ref().map(|columns| columns.names()).unwrap_or_default()
}

impl Watchable for Map {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.division.sites.iter().copied().fold(self.boundary.region().bounds(), Bounds::including)
    }

    fn code(&self) -> Option<Text> {
        Some(LISTING)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let phase = self.phases[frame.step];
        let message = match phase {
            _ if self.division.sites.is_empty() => say!(cells::NO_SITES),
            Phase::Sites => say!(GIVEN, self.division.open.len(), self.boundary.region().area()),
            Phase::WholeCells => say!(WHOLE),
            Phase::Clipped => say!(
                CLIPPED,
                self.division.open.iter().filter(|&&site| self.division.cell(site).count() > 1).count()
            ),
            Phase::Counted => self.tell_of_counts().unwrap_or(PLAIN.into()),
            Phase::Shaded => {
                let shaded = self
                    .shading(frame.state)
                    .and_then(Result::ok)
                    .map_or(PLAIN.into(), |(_, title)| say!(SHADED, title));
                self.tell_of_counts().map_or(shaded.clone(), |counts| counts.then(shaded))
            }
        };
        message.at_line(phase as usize)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn legend(&self, frame: Frame) -> Vec<(Swatch, Message)> {
        self.shown_shading(frame).map(|shading| shading.legend(&self.division.open)).unwrap_or_default()
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let counts = self.counted.as_ref().map(|(_, counts)| counts);
        let mut notes = match self.selected(frame.state) {
            Some(site) => {
                let mut notes =
                    vec![figure(common::SITE, self.name_of(site)), figure(text::AREA, self.areas[site])];
                notes.extend(counts.map(|counts| figure(text::COUNT, counts[site] as usize)));
                let row = frame
                    .state
                    .extras
                    .columns
                    .iter()
                    .filter_map(|columns| columns.rows().nth(site))
                    .flatten();
                let cells = column_names(frame.state).into_iter().zip(row).take(MAX_OFFERED);
                notes.extend(cells.map(|(name, cell)| {
                    Note::Figure(common::entry(excerpt(&name)), common::entry(excerpt(cell.text())))
                }));
                notes
            }
            None => {
                let total = counts.map(|counts| figure(text::COUNT, counts.iter().sum::<u32>() as usize));
                [
                    figure(common::SITES, self.division.open.len()),
                    figure(text::AREA, self.areas.iter().sum::<f64>()),
                ]
                .into_iter()
                .chain(total)
                .collect()
            }
        };
        notes.extend(self.is_soho.then(|| Note::Remark(soho::CREDIT.into())));
        notes
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        let state = frame.state;
        let closed = state.get(CLOSED);
        let closing = |site: usize| [&closed[..], &[site as u32]].concat();
        let is_open =
            |site: &usize| self.division.open.binary_search(site).is_ok() && closed.len() < DETAILED_POINTS;
        let suspect = self.labels.iter().position(|label| self.is_soho && label == soho::BROAD_STREET);
        let mut controls = Vec::from_iter(match self.selected(state).filter(is_open) {
            Some(site) if Some(site) != suspect => Some(Control::new(CLOSE, CLOSED, closing(site))),
            _ => suspect.filter(is_open).map(|site| Control::new(soho::TAKE_HANDLE, CLOSED, closing(site))),
        });
        let reopen = if self.is_soho && closed.len() == 1 { soho::PUT_HANDLE } else { OPEN_ALL };
        controls.extend((!closed.is_empty()).then(|| Control::new(reopen, CLOSED, Vec::new())));
        let offered = (1..).zip(column_names(state)).take(if state.get(SHADE) == Shade::Column {
            MAX_OFFERED
        } else {
            0
        });
        for (column, name) in offered {
            let mut control = Control::new(common::entry(excerpt(&name)), COLUMN, column);
            control.pressed = Some(column == state.get(COLUMN));
            controls.push(control);
        }
        controls
    }

    /// Seeded sites lie inside the boundary, which the page does not know.
    fn moved_points(&self, frame: Frame) -> Option<Vec<Point>> {
        let is_seeded =
            frame.state.given_input().is_none() && frame.state.second(&districts::BOUNDARY).is_some();
        (is_seeded && self.division.sites.len() <= DETAILED_POINTS).then(|| self.division.sites.to_vec())
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}

impl Exportable for Map {
    fn result(&self) -> Record {
        let mut record = self.division.record(&self.boundary);
        record.extend(self.counted.as_ref().map(|(_, counts)| ("counts", Data::Indices(counts.clone()))));
        record
    }
}
