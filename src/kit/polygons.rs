//! What the tools that take a polygon say about it, and how they draw it.

use super::{Error, Key, Scene, State};
use crate::formats::{Data, Input};
use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::polygon::{Filled, Flaw};
use crate::geometry::{MAX_POINTS, corners, ring_sides};
use crate::scene::{Role, Style};
use crate::words::{Message, Text, say, words};

words! {
    STRICT_LABEL = "Refuse an invalid polygon", "Geçersiz çokgeni reddet";
    OUTLINE = "Outline", "Dış hat";
    FAULT = "Fault", "Kusur";
    NO_POLYGON = "There is no polygon yet. Press “Draw a polygon”, open a file, or type its corners under Settings.",
        "Henüz çokgen yok. “Çokgen çiz”e basın, bir dosya açın ya da köşeleri Ayarlar’dan yazın.";
    TOO_MANY_CROSSINGS = "The edges cross so often that there would be more points than the limit of {0}.",
        "Kenarlar o kadar çok kesişiyor ki nokta sayısı {0} sınırını aşar.";
    INVALID = "The polygon is not valid: {0} at {1}.", "Çokgen geçerli değil: {1} konumunda {0}.";
    EMPTY_RING = "The polygon is not valid: ring {0} has no points.", "Çokgen geçerli değil: {0}. halkada hiç nokta yok.";
    VERTEX_AT = "vertex {0}, {1}", "{0}. köşe, {1}";
    SHORT_RING = "ring {0} has fewer than three points", "{0}. halkanın üçten az noktası var";
    CROSSING = "two edges cross", "iki kenar kesişiyor";
    OVERLAP = "two edges overlap", "iki kenar üst üste biniyor";
    SELF_TOUCH = "ring {0} touches itself", "{0}. halka kendine değiyor";
    HOLE_OUTSIDE = "ring {0} is a hole outside the outline", "{0}. halka, dış hattın dışında kalan bir delik";
    NESTED_HOLE = "ring {0} is a hole inside the hole of ring {1}", "{0}. halka, {1}. halkanın deliği içinde bir delik";
    DISCONNECTED = "touching rings cut the interior apart", "birbirine değen halkalar iç bölgeyi parçalara ayırıyor";
    EVEN_ODD = "It is filled by the even-odd rule.", "Çift-tek kuralıyla dolduruldu.";
    NO_AREA = "The polygon has no area, so there is nothing to fill.", "Çokgenin alanı sıfır; doldurulacak bir yer yok.";
}

pub const STRICT: Key<bool> = Key::switch("strict", STRICT_LABEL, false);

impl From<TooManyCrossings> for Error {
    fn from(_: TooManyCrossings) -> Self {
        Self::Refused(say!(TOO_MANY_CROSSINGS, MAX_POINTS))
    }
}

/// The cost of filling a state's polygon, in which any edge may cross any other.
pub fn cost(state: &State) -> f64 {
    let count = state.point_count() as f64;
    count + count * count / 12.0
}

/// The polygon's fault and its place, if it has one.
pub fn fault(filled: &Filled, given: usize) -> Option<Message> {
    let (flaw, place) = filled.flaw?;
    let what = match flaw {
        Flaw::ShortRing(ring) if place.is_none() => return Some(say!(EMPTY_RING, ring + 1)),
        Flaw::ShortRing(ring) => say!(SHORT_RING, ring + 1),
        Flaw::Crossing => say!(CROSSING),
        Flaw::Overlap => say!(OVERLAP),
        Flaw::SelfTouch(ring) => say!(SELF_TOUCH, ring + 1),
        Flaw::HoleOutside(ring) => say!(HOLE_OUTSIDE, ring + 1),
        Flaw::NestedHole(ring, other) => say!(NESTED_HOLE, ring + 1, other + 1),
        Flaw::Disconnected => say!(DISCONNECTED),
    };
    let index = place? as usize;
    let at = filled.points[index];
    Some(if index < given {
        say!(INVALID, what, say!(VERTEX_AT, index + 1, at))
    } else {
        say!(INVALID, what, at)
    })
}

/// The warnings about a state's polygon. Under `strict` a fault is refused instead.
/// A polygon of several parts loses the flaws that only say so.
pub fn judge(filled: &mut Filled, state: &State) -> Result<Vec<Message>, Error> {
    judge_by(EVEN_ODD, filled, state)
}

/// The same, given the sentence that says how a polygon with a fault has been filled.
pub fn judge_by(rule: Text, filled: &mut Filled, state: &State) -> Result<Vec<Message>, Error> {
    let several_parts = state.own.as_ref().is_some_and(|own| own.several_parts);
    filled.flaw.take_if(|(flaw, _)| {
        several_parts && matches!(flaw, Flaw::HoleOutside(_) | Flaw::NestedHole(..) | Flaw::Disconnected)
    });
    let no_area = filled.triangles.is_empty().then(|| say!(NO_AREA));
    match fault(filled, state.point_count()) {
        Some(fault) if state.is_set(STRICT) => Err(Error::Refused(fault)),
        fault => Ok(fault.map(|fault| fault.then(rule.into())).into_iter().chain(no_area).collect()),
    }
}

/// How many points each ring has, which lets a result be read again as a polygon.
pub fn ring_sizes(input: &Input) -> impl Iterator<Item = (&'static str, Data)> {
    let sizes = Data::Indices(input.ring_ranges().map(|ring| ring.len() as u32).collect());
    [("ring_sizes", sizes)]
        .into_iter()
        .chain(input.several_parts.then_some(("several_parts", Data::Whole(1))))
}

/// The sides of the rings as they were given.
pub fn edges(filled: &Filled) -> Vec<[u32; 2]> {
    filled.rings.iter().flat_map(|ring| ring_sides(ring)).collect()
}

/// Draws the rings, and marks each crossing and the place of a fault.
pub fn draw_outline(scene: &mut Scene, filled: &Filled, given: usize) {
    let sides = edges(filled).into_iter().map(|edge| corners(&filled.points, edge));
    scene.lines(sides, Style::line(Role::Ink, 2.4)).named(OUTLINE);
    if let Some((_, Some(place))) = filled.flaw {
        scene.spotlight(filled.points[place as usize], Role::Rejected).named(FAULT);
    }
    scene.crosses(&filled.points[given..], Role::Rejected, 8.0);
}
