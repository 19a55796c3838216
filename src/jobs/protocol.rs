//! How a message crosses between the page and another module: as a small header, and a large attachment that is
//! moved instead of copied.

use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};

use crate::formats::{Columns, Extras, Files, Input, Packed};

/// A digest of the sources. The worker and the GPU module have no hash in their file names, so it goes in
/// their addresses to get past stale caches, and each module states it so that a mismatch is noticed.
pub const BUILD: &str = env!("TESSELLAB_BUILD");

/// A header and its attachment.
pub struct Parcel<Header>(pub Header, pub JsValue);

impl<Header: Serialize + DeserializeOwned> Parcel<Header> {
    /// The message to post, and the list of what it moves.
    pub fn pack(&self) -> (JsValue, Array) {
        let header = postcard::to_allocvec(&self.0).expect("headers hold nothing that postcard refuses");
        let moved = match self.1.dyn_ref::<Uint8Array>() {
            Some(bytes) => Array::of1(&bytes.buffer()),
            None if self.1.has_type::<web_sys::ImageBitmap>() => Array::of1(&self.1),
            None => {
                let parts = self.1.dyn_ref::<Array>().into_iter().flat_map(Array::iter);
                parts.filter_map(|part| Some(part.dyn_into::<Uint8Array>().ok()?.buffer())).collect()
            }
        };
        (Array::of2(&Uint8Array::from(&header[..]), &self.1).into(), moved)
    }

    /// The parcel in a message, if it is one.
    pub fn unpack(message: &JsValue) -> Option<Self> {
        let parts = message.dyn_ref::<Array>()?;
        Some(Self(
            postcard::from_bytes(&parts.get(0).dyn_into::<Uint8Array>().ok()?.to_vec()).ok()?,
            parts.get(1),
        ))
    }
}

/// A state's files as a list: its input, its second files, its columns and what is packed.
#[cfg(any(feature = "web", feature = "worker"))]
pub(crate) fn pack_files(Files { own, extras }: &Files) -> JsValue {
    let list: Array = [own]
        .into_iter()
        .chain(&extras.seconds)
        .map(|input| input.as_ref().map_or(JsValue::NULL, pack_input))
        .collect();
    list.push(&extras.columns.as_ref().map_or(JsValue::NULL, |columns| JsValue::from(&*columns.0)));
    list.push(&extras.packed.as_ref().map_or(JsValue::NULL, |packed| Uint8Array::from(&*packed.0).into()));
    list.into()
}

/// The files that [`pack_files`] packed.
pub(crate) fn unpack_files(packed: &JsValue) -> Option<Files> {
    let mut items = packed.dyn_ref::<Array>()?.iter();
    let mut next = || items.next().unwrap_or_default();
    let own = unpack_input(&next());
    let seconds = std::array::from_fn(|_| unpack_input(&next()));
    let columns = next().as_string().map(|text| Columns(text.into()));
    let packed = next().dyn_ref::<Uint8Array>().map(|bytes| Packed(bytes.to_vec().into()));
    Some(Files { own, extras: Extras { seconds, columns, packed } })
}

/// Geometry as one array of bytes: four counts, then the points, the edges, the triangles, the rings' starts and the rest.
pub fn pack_input(input: &Input) -> JsValue {
    let counts = [input.points.len(), input.edges.len(), input.triangles.len(), input.ring_starts.len()]
        .map(|count| count as u32);
    let rest = postcard::to_allocvec(&(&input.labels[..], input.several_parts, input.geographic))
        .unwrap_or_default();
    let parts: [&[u8]; 6] = [
        bytemuck::cast_slice(&counts),
        bytemuck::cast_slice(&input.points),
        bytemuck::cast_slice(&input.edges),
        bytemuck::cast_slice(&input.triangles),
        bytemuck::cast_slice(&input.ring_starts),
        &rest,
    ];
    // A million points are copied on the page's thread, so only once in each direction.
    let packed = Uint8Array::new_with_length(parts.iter().map(|part| part.len() as u32).sum());
    let mut start = 0;
    for part in parts {
        let end = start + part.len() as u32;
        packed.subarray(start, end).copy_from(part);
        start = end;
    }
    packed.into()
}

/// The geometry that [`pack_input`] packed.
pub fn unpack_input(packed: &JsValue) -> Option<Input> {
    fn take<T: bytemuck::Pod>(bytes: &mut Uint8Array, count: u32) -> Option<Arc<[T]>> {
        let length = count.checked_mul(size_of::<T>() as u32).filter(|&length| length <= bytes.length())?;
        let mut items: Arc<[T]> = std::iter::repeat_n(T::zeroed(), count as usize).collect();
        bytes.subarray(0, length).copy_to(bytemuck::cast_slice_mut(Arc::get_mut(&mut items)?));
        *bytes = bytes.subarray(length, bytes.length());
        Some(items)
    }
    let bytes = &mut packed.dyn_ref::<Uint8Array>()?.clone();
    let counts = take::<u32>(bytes, 4)?;
    let points = take(bytes, counts[0])?;
    let edges = take(bytes, counts[1])?;
    let triangles = take(bytes, counts[2])?;
    let ring_starts = take(bytes, counts[3])?.to_vec();
    let (labels, several_parts, geographic): (Vec<String>, _, _) =
        postcard::from_bytes(&bytes.to_vec()).ok()?;
    Some(Input { points, edges, triangles, ring_starts, labels: labels.into(), several_parts, geographic })
}
