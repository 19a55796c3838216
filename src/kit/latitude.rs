//! Longitude and latitude. A degree of longitude shrinks with the cosine of the latitude, so a corrected run
//! works on narrowed coordinates, and all that it gives is widened back.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::common::BOUNDS;
use super::{Error, Key, Note, Report, Scene, State};
use crate::formats::{Asset, Data, Geometry, Input};
use crate::geometry::{Bounds, Circle, Point};
use crate::scene::Shape;
use crate::words::{Message, say, words};

words! {
    LABEL = "Correct distances for the latitude", "Uzaklıkları enleme göre düzelt";
    AS_A_PLANE = "These look like longitude and latitude, and are treated as a plane.", "Bunlar boylam ve enleme benziyor; düzlem gibi işlendi.";
    CAN_BE_CORRECTED = "The setting “{0}” (latitude) allows for a degree of longitude being shorter.", "Bir boylam derecesinin daha kısa olduğunu “{0}” ayarı hesaba katar.";
    ANTIMERIDIAN = "The points lie on both sides of longitude {0}, the line where longitudes begin again, so near neighbours are treated as half a world apart. {1}",
        "Noktalar, boylamların yeniden başladığı {0} boylamının iki yanında; yakın komşular aralarında yarım dünya varmış gibi işlendi. {1}";
    ADD_A_TURN = "Add 360 to the negative longitudes to join them.", "Birleştirmek için negatif boylamlara 360 ekleyin.";
    SUBTRACT_A_TURN = "Subtract 360 from the longitudes over 180 to join them.", "Birleştirmek için 180’den büyük boylamlardan 360 çıkarın.";
    NOT_DEGREES = "The latitude can be corrected for only in your own coordinates, with y between −89 and 89 degrees.",
        "Enlem düzeltmesi yalnızca y değeri −89 ile 89 derece arasında olan kendi koordinatlarınızda yapılabilir.";
    CORRECTED = "Distances are in degrees of latitude, with a degree of longitude counting as {0}. On this map a true circle looks wide.",
        "Uzaklıklar enlem derecesi cinsinden; bir boylam derecesi {0} sayılıyor. Bu haritada gerçek bir çember yayvan görünür.";
}

pub const LATITUDE: Key<bool> = Key::switch("latitude", LABEL, false);

/// Nearer to a pole, a degree of longitude has hardly any length.
const MAX_LATITUDE: f64 = 89.0;
const MAX_SMOOTH_ELLIPSES: usize = 2_000;

pub(super) fn warn_of_plane(state: &State) -> Option<Message> {
    if !state.own.as_ref()?.geographic || state.is_set(LATITUDE) {
        return None;
    }
    let warning = say!(AS_A_PLANE);
    Some(if state.has(&LATITUDE) { warning.then(say!(CAN_BE_CORRECTED, LABEL)) } else { warning })
}

/// Warns if the points would lie closer together across the line where longitudes begin again.
pub(super) fn warn_of_antimeridian(state: &State) -> Option<Message> {
    let own = state.own.as_ref().filter(|own| own.geographic || state.is_set(LATITUDE))?;
    let around = Bounds::around(own.points.iter().copied()).filter(|around| around.size().x > 180.0)?;
    // They do if there is a gap of over 180 degrees between them, which must then lie across their middle.
    let mut west_end = around.min.x;
    let mut east_start = around.max.x;
    for point in own.points.iter() {
        if point.x < around.centre().x {
            west_end = west_end.max(point.x)
        } else {
            east_start = east_start.min(point.x)
        }
    }
    (east_start - west_end > 180.0).then(|| {
        if around.min.x < 0.0 {
            say!(ANTIMERIDIAN, "180", ADD_A_TURN)
        } else {
            say!(ANTIMERIDIAN, "0", SUBTRACT_A_TURN)
        }
    })
}

/// The equirectangular projection that is true at the middle latitude of some points.
pub(super) struct Projection {
    /// The longitude that stays where it is.
    middle: f64,
    /// The cosine of the middle latitude.
    factor: f64,
    /// The points as given, which come back to the bit.
    given: Arc<[Point]>,
    /// The state that the algorithm runs on.
    pub narrowed: State,
}

impl Projection {
    pub fn of(state: &State) -> Result<Self, Error> {
        let given = state.own.as_ref().map(|own| own.points.clone()).unwrap_or_default();
        let around = Bounds::around(given.iter().copied())
            .filter(|around| around.min.y >= -MAX_LATITUDE && around.max.y <= MAX_LATITUDE);
        let centre = around.ok_or(Error::Refused(say!(NOT_DEGREES)))?.centre();
        let factor = libm::cos(centre.y.to_radians());
        let mut projection = Self { middle: centre.x, factor, given, narrowed: state.clone() };
        let points = projection.given.iter().map(|&point| projection.narrow(point)).collect();
        let Bounds { min, max } = state.bounds();
        let bounds = Bounds { min: projection.narrow(min), max: projection.narrow(max) };
        projection.narrowed.own = state.own.clone().map(|own| Input { points, ..own });
        for (place, second) in state.extras.seconds.iter().enumerate() {
            let narrowed = |input: &Input| Input {
                points: input.points.iter().map(|&point| projection.narrow(point)).collect(),
                ..input.clone()
            };
            projection.narrowed.extras.seconds[place] = second.as_ref().map(narrowed);
        }
        projection.narrowed.put(BOUNDS, Some(bounds));
        projection.narrowed = projection.narrow_view(state);
        Ok(projection)
    }

    /// A state of the same run, narrowed. Its geometry is shared with the run's.
    pub fn narrow_view(&self, state: &State) -> State {
        let mut view = state.clone();
        view.set_files(self.narrowed.files());
        if view.has(&BOUNDS) {
            view.put(BOUNDS, self.narrowed.get(BOUNDS));
        }
        for (setting, point) in state.point_settings() {
            view.move_point(setting.name, self.narrow(point));
        }
        view
    }

    fn narrow(&self, point: Point) -> Point {
        Point::new(self.middle + (point.x - self.middle) * self.factor, point.y)
    }

    fn widen(&self, point: Point) -> Point {
        Point::new(self.middle + (point.x - self.middle) / self.factor, point.y)
    }

    fn widen_all(&self, points: &[Point]) -> Arc<[Point]> {
        let narrowed = self.narrowed.own.as_ref().map_or(&[][..], |own| &own.points);
        let widened = |(index, point): (usize, &Point)| {
            if narrowed.get(index) == Some(point) { self.given[index] } else { self.widen(*point) }
        };
        points.iter().enumerate().map(widened).collect()
    }

    fn widen_box(&self, bounds: Bounds) -> Bounds {
        Bounds { min: self.widen(bounds.min), max: self.widen(bounds.max) }
    }

    pub fn widen_message(&self, message: &mut Message) {
        *message = message.clone().with_points(&|point| self.widen(point));
    }

    pub fn widen_report(&self, report: &mut Report) {
        let status = &mut report.status;
        status.bounds = self.widen_box(status.bounds);
        status.log.iter_mut().for_each(|narration| self.widen_message(&mut narration.message));
        status.notes.push(Note::Remark(say!(CORRECTED, self.factor)));
        let areas = report.controls.iter_mut().map(|control| &mut control.area);
        for point in areas.chain(&mut report.moved_points).flatten() {
            *point = self.widen(*point);
        }
    }

    pub fn widen_scene(&self, scene: &mut Scene) {
        let widen = |point: &mut Point| *point = self.widen(*point);
        for layer in &mut scene.layers {
            match &mut layer.shape {
                Shape::Marks(.., points) | Shape::Stamps(.., points) | Shape::Edges(points, _) => {
                    *points = self.widen_all(points)
                }
                Shape::Segments(segments) => segments.iter_mut().flatten().for_each(widen),
                Shape::Path(points) => points.iter_mut().for_each(widen),
                Shape::Rings(rings) => rings.iter_mut().flatten().for_each(widen),
                Shape::Labels(_, labels) => labels.iter_mut().for_each(|label| widen(&mut label.at)),
                Shape::Circles(circles) => layer.shape = Shape::Rings(self.ellipses(circles)),
            }
        }
    }

    /// Many circles are small ones, which need fewer corners.
    fn ellipses(&self, circles: &[Circle]) -> Vec<Vec<Point>> {
        let corners = if circles.len() > MAX_SMOOTH_ELLIPSES { 12 } else { 48 };
        let direction = |corner: u32| Point::from_angle(f64::from(corner) * TAU / f64::from(corners));
        let directions: Vec<Point> = (0..corners).map(direction).collect();
        let ellipse = |circle: &Circle| {
            directions
                .iter()
                .map(|&direction| self.widen(circle.centre + direction * circle.radius))
                .collect()
        };
        circles.iter().map(ellipse).collect()
    }

    pub fn widen_field(&self, name: &str, data: &mut Data) {
        match data {
            Data::Numbers(areas) if name == "areas" => areas.iter_mut().for_each(|area| *area /= self.factor),
            _ => self.widen_data(data),
        }
    }

    fn widen_data(&self, data: &mut Data) {
        match data {
            Data::Points(points) => *points = self.widen_all(points),
            Data::Bounds(bounds) => *bounds = self.widen_box(*bounds),
            Data::List(items) => items.iter_mut().for_each(|item| self.widen_data(item)),
            Data::Record(fields) => fields.iter_mut().for_each(|field| self.widen_data(&mut field.1)),
            _ => {}
        }
    }

    /// Only features have positions on the globe.
    pub fn widen_asset(&self, asset: Asset) -> Option<Asset> {
        let Asset::Features(mut features) = asset else { return None };
        let widen = |point: &mut Point| *point = self.widen(*point);
        for (geometry, _) in &mut features {
            match geometry {
                Geometry::Point(point) => widen(point),
                Geometry::Line(points) => points.iter_mut().for_each(widen),
                Geometry::Areas(rings) => rings.iter_mut().flatten().for_each(widen),
            }
        }
        Some(Asset::Features(features))
    }
}
