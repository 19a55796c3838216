//! From a scene to a surface: culling, clipping, and thinning out what is crowded.

use std::f64::consts::TAU;

use super::labels::LabelPlacer;
use super::{Camera, Colour, Label, Layer, Marker, PathCommand, Pen, Role, Scene, Shape, Surface, Theme};
use crate::geometry::{Bounds, Circle, Point, clip, corners};

/// More marks or lines than this in view are drawn as a haze.
const DENSE: usize = 30_000;
/// With more labels of one layer than this in view, none of them is drawn.
const MAX_LABELS: usize = 90;
/// Canvases lose precision on circles with a larger radius in pixels.
const LARGEST_RADIUS: f64 = 20_000.0;
/// Shapes are clipped this many pixels outside the screen, so that the cut ends are out of sight.
const CLIP_MARGIN: f64 = 24.0;
/// Line widths and radii that grow with the zoom stop at this many pixels.
const LARGEST_ZOOMED: f64 = 400.0;
/// Crowded marks shrink until their radius is this fraction of the typical distance between them.
const MARK_SHARE: f64 = 0.11;
/// Crowded marks and circles' lines shrink no further than this many pixels, so that they stay visible.
const SMALLEST_VISIBLE: f64 = 0.5;
/// Crowded lines get thinner until one layer covers no more than this fraction of the picture.
const MAX_COVERAGE: f64 = 0.1;
/// Labels keep off this fraction of a mark's radius, which is about the square inside a disc.
const RESERVED_FRACTION: f64 = 0.7;
/// For that purpose a larger mark, such as a highlight's ring, counts as having this radius in pixels.
const LARGEST_RESERVED: f64 = 7.0;

/// Draws a scene over whatever the surface already shows.
pub fn paint<Name>(scene: &Scene<Name>, camera: &Camera, theme: Theme, surface: &mut dyn Surface) {
    paint_layers(&scene.layers, camera, theme, surface);
}

pub(super) fn paint_layers<Name>(
    layers: &[Layer<Name>],
    camera: &Camera,
    theme: Theme,
    surface: &mut dyn Surface,
) {
    let window = Bounds::of_segment(Point::default(), camera.size).grown(CLIP_MARGIN);
    let mut painter = Painter { camera, window, surface, placer: LabelPlacer::new(camera) };
    for layer in layers {
        let mut pen = layer.style.pen(theme);
        if layer.style.scales {
            pen.width = (pen.width * camera.scale).min(LARGEST_ZOOMED);
        }
        painter.shape(&layer.shape, pen);
    }
    // Labels come last, so that they lie on top and can keep off every mark.
    for layer in layers {
        if let Shape::Labels(size, labels) = &layer.shape
            && let Some(ink) = layer.style.pen(theme).fill
        {
            painter.labels(labels, *size, ink.colour, Role::Ground.colour(theme));
        }
    }
}

struct Painter<'a> {
    camera: &'a Camera,
    /// The box that shapes are clipped to: the screen and a margin round it.
    window: Bounds,
    surface: &'a mut dyn Surface,
    placer: LabelPlacer,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape, pen: Pen) {
        match shape {
            Shape::Marks(marker, radius, points) => self.marks(*marker, *radius, MARK_SHARE, points, pen),
            Shape::Stamps(marker, radius, points) => self.marks(
                *marker,
                (radius * self.camera.scale).min(LARGEST_ZOOMED),
                f64::INFINITY,
                points,
                pen,
            ),
            Shape::Segments(segments) => self.lines(segments.iter().copied(), pen),
            Shape::Edges(points, edges) => self.lines(edges.iter().map(|&edge| corners(points, edge)), pen),
            Shape::Path(points) => self.path(points, pen),
            Shape::Rings(rings) => self.rings(rings, pen),
            Shape::Circles(circles) => self.circles(circles, pen),
            Shape::Labels(..) => {}
        }
    }

    fn labels(&mut self, labels: &[Label], size: f64, colour: Colour, halo: Colour) {
        let visible = self.camera.visible();
        if labels.iter().filter(|label| visible.contains(label.at)).count() > MAX_LABELS {
            return;
        }
        for label in labels {
            if let Some(centre) = self.placer.place(label, size, self.camera) {
                self.surface.text(&label.text, centre, size, colour, halo);
            }
        }
    }

    fn draw(&mut self, commands: &[PathCommand], pen: Pen) {
        if !commands.is_empty() {
            self.surface.path(commands, &pen);
        }
    }

    /// Draws marks. Their radius is at most `share` times the distance that they would be apart if those
    /// in view were spread evenly.
    fn marks(&mut self, marker: Marker, full_radius: f64, share: f64, points: &[Point], mut pen: Pen) {
        let camera = self.camera;
        let window = self.window.grown(full_radius);
        let seen = points.iter().map(|&p| camera.to_screen(p)).filter(|&p| window.contains(p));
        let count = seen.clone().count();
        let spacing = (camera.size.x * camera.size.y / count.max(1) as f64).sqrt();
        let radius = full_radius.min(spacing * share);
        // This is roughly the area of a disc, which is near enough for a haze.
        let area = 3.0 * radius * radius;
        if let Some(ink) = pen.fill.or(pen.stroke).filter(|_| count > DENSE)
            && self.surface.haze(ink, &|haze| seen.clone().for_each(|p| haze.spot(p, area)))
        {
            return;
        }
        pen.width *= radius / full_radius;
        let mut commands = Vec::new();
        for centre in seen {
            if count <= MAX_LABELS {
                self.placer.reserve(centre, RESERVED_FRACTION * radius.min(LARGEST_RESERVED));
            }
            marker.trace(centre, radius.max(SMALLEST_VISIBLE), &mut commands);
        }
        self.draw(&commands, pen);
    }

    fn lines(&mut self, segments: impl Iterator<Item = [Point; 2]> + Clone, mut pen: Pen) {
        let camera = self.camera;
        let window = self.window;
        let seen = segments.filter_map(|ends| clip::segment(ends.map(|end| camera.to_screen(end)), window));
        let (count, length) =
            seen.clone().fold((0, 0.0), |(count, sum), [a, b]| (count + 1, sum + a.distance(b)));
        pen.width = pen.width.min(self.widest(length));
        // A haze is never quite opaque, so its lines get more ink to look as strong as stroked ones.
        let haze_width = 1.5 * pen.width;
        if let Some(ink) = pen.stroke.filter(|_| count > DENSE)
            && self.surface.haze(ink, &|haze| seen.clone().for_each(|ends| haze.line(ends, haze_width)))
        {
            return;
        }
        let commands: Vec<PathCommand> =
            seen.flat_map(|[a, b]| [PathCommand::Move(a), PathCommand::Line(b)]).collect();
        self.draw(&commands, Pen { fill: None, ..pen });
    }

    /// The greatest width allowed for lines of this total length.
    fn widest(&self, length: f64) -> f64 {
        MAX_COVERAGE * self.camera.size.x * self.camera.size.y / length.max(1.0)
    }

    fn path(&mut self, points: &[Point], pen: Pen) {
        let mut commands = Vec::new();
        let mut pen_at = None;
        for pair in points.windows(2) {
            if let Some([a, b]) = clip::segment([0, 1].map(|k| self.camera.to_screen(pair[k])), self.window) {
                // The pen is lifted only at the start, and where clipping has broken the path.
                if pen_at != Some(a) {
                    commands.push(PathCommand::Move(a));
                }
                commands.push(PathCommand::Line(b));
                pen_at = Some(b);
            }
        }
        self.draw(&commands, Pen { fill: None, ..pen });
    }

    fn rings(&mut self, rings: &[Vec<Point>], pen: Pen) {
        let mut commands = Vec::new();
        for ring in rings {
            let ring: Vec<Point> = ring.iter().map(|&p| self.camera.to_screen(p)).collect();
            self.trace_clipped(&ring, &mut commands);
        }
        self.draw(&commands, pen);
    }

    /// Adds the part of a ring that is in the window. Only a ring that crosses its edge needs clipping.
    fn trace_clipped(&self, ring: &[Point], commands: &mut Vec<PathCommand>) {
        match Bounds::around(ring.iter().copied()).filter(|bounds| bounds.meets(self.window)) {
            Some(bounds) if self.window.contains(bounds.min) && self.window.contains(bounds.max) => {
                trace_ring(ring.iter().copied(), commands);
            }
            Some(_) => trace_ring(clip::ring(ring, self.window), commands),
            None => {}
        }
    }

    fn circles(&mut self, circles: &[Circle], mut pen: Pen) {
        let middle = self.window.centre();
        let reach = self.window_radius();
        let mut commands = Vec::new();
        let mut length = 0.0;
        for circle in circles {
            let centre = self.camera.to_screen(circle.centre);
            let radius = circle.radius * self.camera.scale;
            // This is the distance from the window's middle to the circle, and is negative inside it.
            let gap = centre.distance(middle) - radius;
            if gap < -reach {
                // The circle holds the whole window, so only its fill can be seen.
                trace_ring(self.window.corners(), &mut commands);
            } else if gap < reach && radius <= LARGEST_RADIUS {
                commands.push(PathCommand::Circle(centre, radius));
                length += f64::min(TAU * radius, reach);
            } else if gap < reach {
                self.trace_huge_circle(centre, radius, gap, &mut commands);
            }
        }
        pen.width = pen.width.min(self.widest(length).max(SMALLEST_VISIBLE));
        self.draw(&commands, pen);
    }

    /// Adds the visible part of a circle that is too large for a canvas, and that passes at `gap` from the
    /// window's middle. So short an arc is as good as a parabola, which is drawn in 16 straight steps.
    fn trace_huge_circle(&self, centre: Point, radius: f64, gap: f64, commands: &mut Vec<PathCommand>) {
        let middle = self.window.centre();
        let reach = self.window_radius();
        let inward = (centre - middle).unit();
        let at = |along: f64, depth: f64| middle + inward * (gap + depth) - inward.left() * along;
        let arc = (-8..=8).map(|k| f64::from(k) * reach / 8.0).map(|s| at(s, s * s / (2.0 * radius)));
        // Two corners deep inside the circle close the ring out of sight, so that it can be filled.
        let ring: Vec<Point> = arc.chain([at(reach, 3.0 * reach), at(-reach, 3.0 * reach)]).collect();
        self.trace_clipped(&ring, commands);
    }

    /// The distance from the window's middle to its corners.
    fn window_radius(&self) -> f64 {
        self.window.size().length() / 2.0
    }
}

impl Marker {
    /// Adds the outline of one mark to a path.
    pub fn trace(self, centre: Point, radius: f64, commands: &mut Vec<PathCommand>) {
        let at = |&(x, y): &(f64, f64)| centre + Point::new(x, y) * radius;
        match self {
            Self::Dot => commands.push(PathCommand::Circle(centre, radius)),
            Self::Cross => {
                for x in [-0.8, 0.8] {
                    commands.extend([PathCommand::Move(at(&(x, -0.8))), PathCommand::Line(at(&(-x, 0.8)))]);
                }
            }
            Self::Diamond => {
                trace_ring([(1.2, 0.0), (0.0, 1.2), (-1.2, 0.0), (0.0, -1.2)].iter().map(at), commands)
            }
            Self::House => trace_ring(
                [(0.0, -1.1), (1.05, 0.0), (0.7, 0.0), (0.7, 0.8), (-0.7, 0.8), (-0.7, 0.0), (-1.05, 0.0)]
                    .iter()
                    .map(at),
                commands,
            ),
            Self::Tree => {
                let half =
                    [(0.0, -1.2), (0.55, -0.25), (0.27, -0.25), (0.8, 0.65), (0.14, 0.65), (0.14, 1.05)];
                let mirrored = half[1..].iter().rev().map(|&(x, y)| at(&(-x, y)));
                trace_ring(half.iter().map(at).chain(mirrored), commands);
            }
        }
    }
}

fn trace_ring(ring: impl IntoIterator<Item = Point>, commands: &mut Vec<PathCommand>) {
    let mut ring = ring.into_iter();
    if let Some(first) = ring.next() {
        commands.push(PathCommand::Move(first));
        commands.extend(ring.map(PathCommand::Line));
        commands.push(PathCommand::Close);
    }
}
