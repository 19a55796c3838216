//! The faults of a triangulation, in words and in a picture.

use super::drawing::{BAD_CIRCLE, DOT_RADIUS, MESH, middle};
use super::{Names, Scene};
use crate::formats::Data;
use crate::geometry::check::Fault;
use crate::geometry::{Circle, Point, Triangle, corners, sides};
use crate::scene::{Role, Style};
use crate::words::{Argument, Message, say, words};

words! {
    NO_SUCH_POINT = "Triangle {0} of the list names a point that does not exist. Indices run from 0 to one less than {1}.",
        "Listedeki {0}. üçgen, var olmayan bir noktayı gösteriyor. Sıralar 0’dan başlar ve {1} sayısından küçüktür.";
    WINDING = "The triangle {0} is clockwise, or has no area.", "{0} üçgeni saat yönünde ya da alanı sıfır.";
    OVERLAP = "Triangles overlap along the edge {0}.", "Üçgenler {0} kenarı boyunca üst üste biniyor.";
    GAP = "There is a gap beside the edge {0}.", "{0} kenarının yanında boşluk var.";
    UNUSED = "No triangle uses the point {0}.", "{0} noktasını hiçbir üçgen kullanmıyor.";
    NOT_EMPTY = "{0} is {2} from the centre of {1}’s circle and the radius is {3}, so the circle is not empty.",
        "{0} noktasının {1} çemberinin merkezine uzaklığı {2}, yarıçap ise {3}; çember boş değil.";
    WINDINGS = "Wrong winding", "Ters yön";
    OVERLAPS = "Overlap", "Çakışma";
    GAPS = "Gap", "Boşluk";
    UNUSED_POINTS = "Unused point", "Kullanılmayan nokta";
    CIRCLES = "Circle not empty", "Boş olmayan çember";
}

/// Some triangles and what is wrong with them.
pub struct Judged {
    pub points: Vec<Point>,
    pub triangles: Vec<Triangle>,
    pub faults: Vec<Fault>,
    pub names: Names,
}

impl Judged {
    pub fn describe(&self, fault: Fault) -> Message {
        match fault {
            Fault::NoSuchPoint(place) => say!(NO_SUCH_POINT, place + 1, self.points.len()),
            Fault::NotCounterClockwise(place) => say!(WINDING, self.names.shape(&self.triangles[place])),
            Fault::Overlap(edge) => say!(OVERLAP, self.names.sorted(edge)),
            Fault::Gap(edge) => say!(GAP, self.names.sorted(edge)),
            Fault::Unused(point) => say!(UNUSED, self.names.point(point)),
            Fault::CircleNotEmpty(place, point) => {
                let circle = Circle::through(corners(&self.points, self.triangles[place]));
                let [distance, radius] =
                    Argument::apart(circle.centre.distance(self.points[point as usize]), circle.radius);
                say!(
                    NOT_EMPTY,
                    self.names.point(point),
                    self.names.sorted(self.triangles[place]),
                    distance,
                    radius
                )
            }
        }
    }

    pub fn list(&self) -> Data {
        let item = |&fault: &Fault| {
            let triangle = |place: usize| ("triangle", Data::Whole(place as u64));
            let (kind, mut fields) = match fault {
                Fault::NoSuchPoint(place) => ("no-such-point", vec![triangle(place)]),
                Fault::NotCounterClockwise(place) => ("winding", vec![triangle(place)]),
                Fault::Overlap(edge) => ("overlap", vec![("edge", Data::Indices(edge.into()))]),
                Fault::Gap(edge) => ("gap", vec![("edge", Data::Indices(edge.into()))]),
                Fault::Unused(point) => ("unused", vec![("point", point.into())]),
                Fault::CircleNotEmpty(place, point) => {
                    ("circle", vec![triangle(place), ("point", point.into())])
                }
            };
            fields.insert(0, ("kind", kind.into()));
            fields.push(("message", Data::Text(self.describe(fault).to_string())));
            Data::Record(fields)
        };
        Data::List(self.faults.iter().map(item).collect())
    }

    /// Draws the triangles, moved by some distance, and marks some of their faults.
    pub fn draw(&self, scene: &mut Scene, shift: Point, faults: &[Fault]) {
        let points: Vec<Point> = self.points.iter().map(|&point| point + shift).collect();
        let real = || {
            self.triangles
                .iter()
                .filter(|triangle| triangle.iter().all(|&corner| (corner as usize) < points.len()))
                .map(|&triangle| corners(&points, triangle))
        };
        // Filled one by one, triangles that overlap come out darker.
        real()
            .take_while(|_| self.triangles.len() <= 500)
            .for_each(|triangle| _ = scene.rings([triangle], Style::fill(Role::Guide, 0.14)));
        scene.lines(real().flat_map(sides), MESH);
        scene.dots(&points[..], Role::Ink, DOT_RADIUS);
        for &fault in faults.iter().take(500) {
            match fault {
                Fault::NoSuchPoint(_) => {}
                Fault::NotCounterClockwise(place) => {
                    let triangle = corners(&points, self.triangles[place]);
                    scene.rings([triangle], Style::fill(Role::Rejected, 0.25));
                    scene.crosses([middle(&triangle)], Role::Rejected, 7.0).named(WINDINGS);
                }
                Fault::Overlap(edge) => {
                    scene.lines([corners(&points, edge)], Style::line(Role::Rejected, 4.5)).named(OVERLAPS)
                }
                Fault::Gap(edge) => scene
                    .lines([corners(&points, edge)], Style::line(Role::Rejected, 3.5).dashed())
                    .named(GAPS),
                Fault::Unused(point) => {
                    scene.spotlight(points[point as usize], Role::Rejected).named(UNUSED_POINTS)
                }
                Fault::CircleNotEmpty(place, point) => {
                    scene
                        .circles([Circle::through(corners(&points, self.triangles[place]))], BAD_CIRCLE)
                        .named(CIRCLES);
                    scene.dots([points[point as usize]], Role::Rejected, DOT_RADIUS + 1.0);
                }
            }
        }
    }
}
