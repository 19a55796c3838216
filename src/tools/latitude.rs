//! Longitude and latitude. A degree of longitude shrinks with the cosine of the latitude, so a corrected run
//! works on narrowed coordinates, and all that it gives is widened back.

use std::sync::Arc;

use super::{Error, Kind, Look, Narration, Note, Progress, Run, Scene, Setting, Stages, State};
use crate::formats::{Asset, Data, Format, Geometry, Record};
use crate::geometry::{Bounds, Point};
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

pub const LATITUDE: Setting = Setting::new("latitude", LABEL, Kind::Switch, "false");

pub fn warning(state: &State) -> Option<Message> {
    let plain = state
        .own
        .as_ref()
        .filter(|own| own.geographic && !state.is_on("latitude"))
        .map(|_| say!(AS_A_PLANE))?;
    Some(if state.tool.setting("latitude").is_some() {
        plain.then(say!(CAN_BE_CORRECTED, LABEL))
    } else {
        plain
    })
}

/// Warns if the points would lie closer together across the line where longitudes begin again.
pub fn warn_of_antimeridian(state: &State) -> Option<Message> {
    let own = state.own.as_ref().filter(|own| own.geographic || state.is_on("latitude"))?;
    let around = Bounds::around(own.points.iter().copied()).filter(|around| around.size().x > 180.0)?;
    // They do if there is a gap of over 180 degrees between them, which must then lie across their middle.
    let (mut west_end, mut east_start) = (around.min.x, around.max.x);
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

pub struct Corrected {
    run: Box<dyn Run>,
    middle: f64,
    factor: f64,
    /// The points as given and as narrowed, so that they come back to the bit.
    points: [Arc<[Point]>; 2],
}

impl Corrected {
    pub fn of(
        state: &State,
        run: impl FnOnce(&State, Progress) -> Result<Box<dyn Run>, Error>,
        progress: Progress,
    ) -> Result<Self, Error> {
        let given = state.own.as_ref().map(|own| own.points.clone()).unwrap_or_default();
        let around = Bounds::around(given.iter().copied())
            .filter(|around| around.min.y >= -89.0 && around.max.y <= 89.0);
        let centre = around.ok_or(Error::Refused(say!(NOT_DEGREES)))?.centre();
        let (middle, factor) = (centre.x, libm::cos(centre.y.to_radians()));
        let narrowed = narrowed(state, middle, factor);
        Ok(Self { run: run(&narrowed, progress)?, middle, factor, points: [given, narrowed.input().points] })
    }

    fn widen(&self, p: Point) -> Point {
        Point::new(self.middle + (p.x - self.middle) / self.factor, p.y)
    }

    fn widen_all(&self, points: &[Point]) -> Arc<[Point]> {
        let [given, narrowed] = &self.points;
        points
            .iter()
            .enumerate()
            .map(|(index, p)| if narrowed.get(index) == Some(p) { given[index] } else { self.widen(*p) })
            .collect()
    }

    fn widen_box(&self, bounds: Bounds) -> Bounds {
        Bounds { min: self.widen(bounds.min), max: self.widen(bounds.max) }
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

    fn with<T>(&self, look: Look, ask: impl FnOnce(Look) -> T) -> T {
        let mut state = look.state.clone();
        // The run has its geometry already, and narrowing it again for each line of the log would be slow.
        state.own = None;
        ask(Look { state: &narrowed(&state, self.middle, self.factor), ..look })
    }
}

fn narrowed(state: &State, middle: f64, factor: f64) -> State {
    let (mut next, narrow) = (state.clone(), |p: Point| Point::new(middle + (p.x - middle) * factor, p.y));
    next.own.iter_mut().for_each(|own| own.points = own.points.iter().copied().map(narrow).collect());
    let [min, max] = [state.bounds().min, state.bounds().max].map(narrow);
    next.set_numbers("bounds", &[min.x, min.y, max.x, max.y]);
    for setting in state.tool.settings.iter().filter(|setting| setting.kind == Kind::Point) {
        state
            .point(setting.name)
            .map(narrow)
            .into_iter()
            .for_each(|p| next.set_numbers(setting.name, &[p.x, p.y]));
    }
    next
}

impl Run for Corrected {
    fn stages(&self) -> &Stages {
        self.run.stages()
    }

    fn bounds(&self, look: Look) -> Bounds {
        self.widen_box(self.with(look, |look| self.run.bounds(look)))
    }

    fn narrate(&self, look: Look) -> Narration {
        let Narration { message, line } = self.with(look, |look| self.run.narrate(look));
        message.with_points(&|p| self.widen(p)).at_line(line)
    }

    fn scene(&self, look: Look) -> Scene {
        let (mut scene, widen) =
            (self.with(look, |look| self.run.scene(look)), |p: &mut Point| *p = self.widen(*p));
        for layer in &mut scene.layers {
            match &mut layer.shape {
                Shape::Marks(.., points) | Shape::Stamps(.., points) | Shape::Edges(points, _) => {
                    *points = self.widen_all(points)
                }
                Shape::Segments(segments) => segments.iter_mut().flatten().for_each(widen),
                Shape::Path(points) => points.iter_mut().for_each(widen),
                Shape::Rings(rings) => rings.iter_mut().flatten().for_each(widen),
                Shape::Labels(_, labels) => labels.iter_mut().for_each(|label| widen(&mut label.at)),
                Shape::Circles(circles) => {
                    let ways: Vec<Point> = (0..48)
                        .map(|k| Point::from_angle(f64::from(k) * std::f64::consts::TAU / 48.0))
                        .collect();
                    layer.shape = Shape::Rings(
                        circles
                            .iter()
                            .map(|circle| {
                                ways.iter()
                                    .map(|&way| self.widen(circle.centre + way * circle.radius))
                                    .collect()
                            })
                            .collect(),
                    );
                }
            }
        }
        scene
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        let mut notes = self.with(look, |look| self.run.notes(look));
        notes.push(Note::Remark(say!(CORRECTED, self.factor)));
        notes
    }

    fn result(&self) -> Record {
        let mut record = self.run.result();
        record.iter_mut().for_each(|field| self.widen_data(&mut field.1));
        record
    }

    fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        let Asset::Features(mut features) = self.run.asset(state, format)? else { return None };
        for feature in &mut features {
            if let Geometry::Point(point) = &mut feature.0 {
                *point = self.widen(*point);
            }
        }
        Some(Asset::Features(features))
    }

    fn warnings(&self) -> Vec<Message> {
        self.run.warnings().into_iter().map(|warning| warning.with_points(&|p| self.widen(p))).collect()
    }
}
