//! Whoever does a job that the page cannot: the worker, or the GPU module.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::gpu_helper::Gpu;
use super::worker::Worker;
use crate::jobs::Parcel;
use crate::kit::HAS_GPU_TOOLS;
use crate::session::{Answer, Job, Response};
use crate::words::Text;

pub type OnReply = Rc<dyn Fn(Parcel<Response>)>;

/// The answer to a job when the helper itself has failed.
pub fn failure(id: u32, cause: Text) -> Parcel<Response> {
    Parcel(Response { id, answer: Answer::Failed(cause.into()) }, JsValue::NULL)
}

/// Dropping a helper cancels its job. Every failure, of starting too, comes as an [`Answer::Failed`].
pub enum Helper {
    Worker(Worker),
    Gpu(Gpu),
}

impl Helper {
    /// The GPU's canvas goes at the back of `host`, if there is one.
    pub fn start(gpu: bool, host: Option<Element>, on_reply: OnReply) -> Self {
        if HAS_GPU_TOOLS && gpu {
            Self::Gpu(Gpu::start(host, on_reply))
        } else {
            Self::Worker(Worker::start(on_reply))
        }
    }

    pub fn send(&self, job: Job, attached: JsValue) {
        match self {
            Self::Worker(worker) => worker.send(Parcel(job, attached)),
            Self::Gpu(gpu) if HAS_GPU_TOOLS => gpu.send(Parcel(job, attached)),
            Self::Gpu(_) => {}
        }
    }
}
