//! The faults of a triangulation, in words and in a picture.

use super::drawing::{BAD_AREA, BAD_CIRCLE, DOT_RADIUS, MESH, middle};
use super::{Names, Scene};
use crate::formats::Data;
use crate::geometry::check::Fault;
use crate::geometry::findings::Finding;
use crate::geometry::{Circle, Point, Triangle, corners, sides};
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Argument, Message, say, words};

words! {
    NO_SUCH_POINT = "Triangle {0} of the list has the index {2}, which names no point. Indices run from 0 to one less than {1}.",
        "Listedeki {0}. üçgende {2} sırası var; böyle bir nokta yok. Sıralar 0’dan başlar ve {1} sayısından küçüktür.";
    T_JUNCTION = "The point {0} lies on the edge {1}, but is no corner of that edge’s triangle. Split the triangle there.",
        "{0} noktası {1} kenarının üzerinde, ama o kenarın üçgeninin köşesi değil. Üçgeni oradan bölün.";
    OUTSIDE = "The triangle {0} is not within the polygon that was set.", "{0} üçgeni, verilen çokgenin içinde kalmıyor.";
    MISSING = "The point {0} at {1} was set, but is not among those handed in.", "{1} konumundaki {0} noktası ödevde var, ama teslim edilenler arasında yok.";
    EXTRA = "The point {0} at {1} is not among those that were set.", "{1} konumundaki {0} noktası, ödevde verilenler arasında yok.";
    BAD_INDICES = "Bad index", "Hatalı sıra";
    T_JUNCTIONS = "T-junction", "T kavşağı";
    OUTSIDERS = "Outside the polygon", "Çokgenin dışında";
    WRONG_POINTS = "Missing or extra point", "Eksik ya da fazla nokta";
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
    pub faults: Vec<Finding>,
    pub names: Names,
}

impl Judged {
    pub fn describe(&self, finding: Finding) -> Message {
        let name = |point: u32| self.names.point(point);
        match finding {
            Finding::Fault(fault) => self.describe_fault(fault),
            Finding::TJunction(point, edge) => say!(T_JUNCTION, name(point), self.names.sorted(edge)),
            Finding::Outside(place) => say!(OUTSIDE, self.names.shape(&self.triangles[place])),
            Finding::MissingPoint(point) => say!(MISSING, name(point), self.points[point as usize]),
            Finding::ExtraPoint(point) => say!(EXTRA, name(point), self.points[point as usize]),
        }
    }

    /// The first index of a triangle that names no point.
    fn bad_index(&self, place: usize) -> u32 {
        self.triangles[place]
            .into_iter()
            .find(|&corner| corner as usize >= self.points.len())
            .unwrap_or_default()
    }

    fn describe_fault(&self, fault: Fault) -> Message {
        match fault {
            Fault::NoSuchPoint(place) => {
                say!(NO_SUCH_POINT, place + 1, self.points.len(), self.bad_index(place).to_string())
            }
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
        let item = |&finding: &Finding| {
            let triangle = |place: usize| ("triangle", Data::Whole(place as u64));
            let edge = |edge: [u32; 2]| ("edge", Data::Indices(edge.into()));
            let point = |point: u32| ("point", point.into());
            let (kind, mut fields) = match finding {
                Finding::Fault(Fault::NoSuchPoint(place)) => {
                    ("no-such-point", vec![triangle(place), ("index", self.bad_index(place).into())])
                }
                Finding::Fault(Fault::NotCounterClockwise(place)) => ("winding", vec![triangle(place)]),
                Finding::Fault(Fault::Overlap(ends)) => ("overlap", vec![edge(ends)]),
                Finding::Fault(Fault::Gap(ends)) => ("gap", vec![edge(ends)]),
                Finding::Fault(Fault::Unused(index)) => ("unused", vec![point(index)]),
                Finding::Fault(Fault::CircleNotEmpty(place, index)) => {
                    ("circle", vec![triangle(place), point(index)])
                }
                Finding::TJunction(index, ends) => ("t-junction", vec![point(index), edge(ends)]),
                Finding::Outside(place) => ("outside", vec![triangle(place)]),
                Finding::MissingPoint(index) => ("missing-point", vec![point(index)]),
                Finding::ExtraPoint(index) => ("extra-point", vec![point(index)]),
            };
            fields.insert(0, ("kind", kind.into()));
            fields.push(("message", Data::Text(self.describe(finding).to_string())));
            Data::Record(fields)
        };
        Data::List(self.faults.iter().map(item).collect())
    }

    /// Draws the triangles, moved by some distance, and marks some of their faults.
    pub fn draw(&self, scene: &mut Scene, shift: Point, findings: &[Finding]) {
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
        for &finding in findings.iter().take(500) {
            match finding {
                Finding::Fault(fault) => self.mark_fault(scene, &points, fault),
                Finding::TJunction(point, edge) => {
                    scene.lines([corners(&points, edge)], Style::line(Role::Rejected, 3.0));
                    scene.spotlight(points[point as usize], Role::Rejected).named(T_JUNCTIONS);
                }
                Finding::Outside(place) => scene
                    .rings([corners(&points, self.triangles[place])], BAD_AREA.faded(2.0))
                    .named(OUTSIDERS),
                Finding::MissingPoint(point) | Finding::ExtraPoint(point) => {
                    scene.crosses([points[point as usize]], Role::Rejected, 11.0).named(WRONG_POINTS)
                }
            }
        }
    }

    fn mark_fault(&self, scene: &mut Scene, points: &[Point], fault: Fault) {
        match fault {
            Fault::NoSuchPoint(place) => {
                let known: Vec<Point> = self.triangles[place]
                    .iter()
                    .filter_map(|&corner| points.get(corner as usize).copied())
                    .collect();
                scene.add(Shape::Path(known.clone()), Style::line(Role::Rejected, 2.4).dashed());
                scene
                    .add(Shape::Marks(Marker::Diamond, 11.0, known.into()), Style::line(Role::Rejected, 2.0))
                    .named(BAD_INDICES);
            }
            Fault::NotCounterClockwise(place) => {
                let triangle = corners(points, self.triangles[place]);
                scene.rings([triangle], Style::fill(Role::Rejected, 0.25));
                scene.crosses([middle(&triangle)], Role::Rejected, 7.0).named(WINDINGS);
            }
            Fault::Overlap(edge) => {
                scene.lines([corners(points, edge)], Style::line(Role::Rejected, 4.5)).named(OVERLAPS)
            }
            Fault::Gap(edge) => {
                scene.lines([corners(points, edge)], Style::line(Role::Rejected, 3.5).dashed()).named(GAPS)
            }
            Fault::Unused(point) => {
                scene.spotlight(points[point as usize], Role::Rejected).named(UNUSED_POINTS)
            }
            Fault::CircleNotEmpty(place, point) => {
                scene
                    .circles([Circle::through(corners(points, self.triangles[place]))], BAD_CIRCLE)
                    .named(CIRCLES);
                scene.dots([points[point as usize]], Role::Rejected, DOT_RADIUS + 1.0);
            }
        }
    }
}
