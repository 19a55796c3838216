//! The GPU module's exports. The page loads it on demand, hands it a canvas, and sends it the same requests
//! as it sends to the worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, OffscreenCanvas};

use super::export::Export;
use super::lab::Runner;
use super::pace::{PAUSE, Pace};
use super::{Diagram, Gpu, GpuError};
use crate::formats::FileKind;
use crate::jobs::{Failure, Memory, Parcel, file, response};
use crate::noise::Look;
use crate::scene::Role;
use crate::session::{Answer, Job, Task, View};
use crate::tools::{self, Backdrop, Note};
use crate::words::{say, words};

words! {
    WRONG_PIXELS = "Wrong pixels", "Yanlış piksel";
    COUNT = "{0}", "{0}";
    TOO_LARGE = "This GPU draws at most {0} pixels a side.", "Bu GPU bir kenarda en çok {0} piksel çizebilir.";
}

impl From<GpuError> for Failure {
    fn from(error: GpuError) -> Self {
        match error {
            GpuError::TooLarge(limit) => Self(say!(TOO_LARGE, limit as usize)),
            other => JsValue::from(other.to_string()).into(),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

// Trunk would preload a snippet on every page, so this is a plain file beside the module.
#[wasm_bindgen(raw_module = "./gpu-limits.js")]
extern "C" {
    #[wasm_bindgen(js_name = askOnlyForKnownLimits)]
    fn ask_only_for_known_limits();
}

/// The build of this module, which the page compares with its own.
#[wasm_bindgen]
pub fn build() -> String {
    crate::jobs::BUILD.to_owned()
}

/// The packed response to a packed [`Job`] that needs no device, which is one for source code.
#[wasm_bindgen]
pub fn without_device(message: JsValue) -> Option<JsValue> {
    let Parcel(Job { id, task: Task::Export { link, view, kind, .. } }, _) = Parcel::unpack(&message)? else {
        return None;
    };
    let format = kind.format();
    let source =
        Export::of(&Memory::default().state(&link).ok()?, view.theme).ok()?.source(format).ok()??;
    Some(response(id, file(&source, format.media_type())).pack().0)
}

/// A device that draws on one canvas.
#[wasm_bindgen]
pub struct Screen(Rc<Inner>);

struct Inner {
    gpu: Gpu,
    canvas: HtmlCanvasElement,
    surface: wgpu::Surface<'static>,
    configuration: RefCell<wgpu::SurfaceConfiguration>,
    memory: RefCell<Memory>,
    /// The last diagram, and whether its wrong pixels are marked, so that panning makes nothing again.
    diagram: RefCell<Option<(Diagram, bool)>>,
    pace: RefCell<Pace>,
    /// The shader lab's compiled code. It is taken out while it does a job.
    runner: RefCell<Option<Runner>>,
    /// How many pictures have been asked for.
    pictures: Cell<u32>,
    /// Whether the device is lost or closed.
    gone: Arc<AtomicBool>,
}

thread_local! {
    /// wgpu wants a callback that can be sent between threads, which a JavaScript function cannot.
    static ON_LOST: RefCell<Vec<Function>> = const { RefCell::new(Vec::new()) };
}

/// Opens WebGPU on a fresh canvas, or else WebGL2. `on_lost` is called if a WebGPU device is lost.
#[wasm_bindgen]
pub async fn open(canvas: HtmlCanvasElement, try_webgpu: bool, on_lost: Function) -> Result<Screen, JsError> {
    ask_only_for_known_limits();
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends.set(wgpu::Backends::BROWSER_WEBGPU, try_webgpu);
    let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
    let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.clone()))?;
    let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
    let adapter = instance.request_adapter(&options).await?;
    let gpu = Gpu::open(&adapter).await.map_err(|error| JsError::new(&error.to_string()))?;

    let mut configuration =
        surface.get_default_config(&adapter, 1, 1).ok_or(JsError::new("no surface format"))?;
    // WebGL2 prefers an sRGB format and WebGPU does not, which would shift every colour.
    configuration.format = configuration.format.remove_srgb_suffix();
    surface.configure(&gpu.device, &configuration);

    let gone = Arc::new(AtomicBool::new(false));
    let flag = gone.clone();
    let place = ON_LOST.with_borrow(Vec::len);
    ON_LOST.with_borrow_mut(|callbacks| callbacks.push(on_lost));
    gpu.device.set_device_lost_callback(move |_, _| {
        if !flag.swap(true, Ordering::Relaxed) {
            ON_LOST.with_borrow(|callbacks| callbacks[place].clone()).call0(&JsValue::NULL).ok();
        }
    });
    Ok(Screen(Rc::new(Inner {
        gpu,
        canvas,
        surface,
        configuration: configuration.into(),
        memory: RefCell::default(),
        diagram: RefCell::default(),
        pace: RefCell::default(),
        runner: RefCell::default(),
        pictures: Cell::new(0),
        gone,
    })))
}

#[wasm_bindgen]
impl Screen {
    /// `webgpu` or `webgl2`.
    pub fn backend(&self) -> String {
        self.0.backend().to_ascii_lowercase()
    }

    /// Does one of the shader lab's jobs, and promises its reply. Both are in postcard's format.
    pub fn lab(&self, job: Vec<u8>) -> Promise {
        let inner = self.0.clone();
        wasm_bindgen_futures::future_to_promise(async move {
            let job = postcard::from_bytes(&job).map_err(|_| JsValue::NULL)?;
            let format = inner.configuration.borrow().format;
            let mut runner = inner.runner.take().unwrap_or_else(|| Runner::new(format, now));
            let reply = runner.answer(&inner.gpu, job, &|pixels, draw| inner.present(pixels, draw)).await;
            inner.runner.replace(Some(runner));
            let bytes = postcard::to_allocvec(&reply).map_err(|_| JsValue::NULL)?;
            Ok(js_sys::Uint8Array::from(&bytes[..]).into())
        })
    }

    /// Does a packed [`Job`], and calls `reply` with each packed response.
    pub fn request(&self, message: JsValue, reply: Function) {
        let inner = self.0.clone();
        spawn_local(async move {
            let Some(Parcel(Job { id, task }, attached)) = Parcel::unpack(&message) else { return };
            let post = |result| {
                let message = response(id, result).pack().0;
                !inner.gone.load(Ordering::Relaxed) && reply.call1(&JsValue::NULL, &message).is_ok()
            };
            inner.memory.borrow_mut().take(&attached);
            let mut progress = |done| post(Ok(Parcel(Answer::Progress(done), JsValue::NULL)));
            post(match task {
                Task::Show(link, view) => inner.show(&link, view).await,
                Task::Export { link, view, kind, .. } => inner.export(&link, view, kind, &mut progress).await,
                Task::Read(..) | Task::ChooseTool | Task::QrCode(_) => return,
            });
        });
    }
}

impl Inner {
    fn backend(&self) -> &'static str {
        if self.gpu.info.backend == wgpu::Backend::BrowserWebGpu { "WebGPU" } else { "WebGL2" }
    }

    async fn show(self: &Rc<Self>, link: &str, view: View) -> Result<Parcel<Answer>, Failure> {
        self.pictures.set(self.pictures.get() + 1);
        let start = now();
        let (backdrop, look, pixels) = {
            let mut memory = self.memory.borrow_mut();
            let (state, outcome) = memory.run(link, &mut |_| {})?;
            let backdrop = outcome.backdrop(&state);
            let look = match &backdrop {
                Some(Backdrop::Texture(texture)) => {
                    let mut look = Look { texture: (**texture).clone(), finish: outcome.finish(&state) };
                    look.texture.preview.ground = Role::Ground.colour(view.theme).0;
                    Some(look)
                }
                _ => None,
            };
            let name = Some(&self.gpu.info.name).filter(|name| !name.is_empty());
            let adapter = name.map_or(self.backend().into(), |name| format!("{}: {name}", self.backend()));
            outcome.screen = tools::Screen { adapter, pixels: self.affordable(view, look.as_ref()) };
            (backdrop, look, outcome.screen.pixels)
        };
        let drawing = self.memory.borrow_mut().render(link, view, &mut |_| {})?;
        let mut bitmap = drawing.bitmap()?;
        let camera = drawing.camera;
        let mut report = drawing.report;
        match (backdrop, &look) {
            (_, Some(look)) => self.present(pixels, |target| self.gpu.draw_look(look, target)),
            (Some(Backdrop::Raster(raster, marked)), _) => {
                let diagram = match self
                    .diagram
                    .take()
                    .filter(|(last, was_marked)| last.raster == raster && *was_marked == marked)
                {
                    Some((diagram, _)) => diagram,
                    None => self.gpu.make_diagram(raster, marked).await?,
                };
                self.present(pixels, |target| {
                    self.gpu.draw_diagram(&diagram, camera.visible(), view.theme, target)
                });
                report
                    .status
                    .notes
                    .extend(diagram.wrong.map(|wrong| Note::Figure(WRONG_PIXELS.into(), say!(COUNT, wrong))));
                self.diagram.replace(Some((diagram, marked)));
            }
            _ => {}
        }
        if view.flatten {
            bitmap = self.flattened(view, &bitmap)?;
        }
        // Answering only when the picture is done keeps a slow GPU from falling ever further behind.
        self.gpu.finish().await?;
        if let Some(look) = look {
            self.record(&look, pixels, start);
            if !view.flatten && pixels != view.pixels() {
                spawn_local(self.clone().sharpen(look, view, pixels));
            }
        }
        Ok(Parcel(Answer::Shown(Box::new(report), camera), bitmap))
    }

    /// Draws a picture again with more pixels than it had, if no other follows it.
    async fn sharpen(self: Rc<Self>, look: Look, view: View, drawn: [u32; 2]) {
        let picture = self.pictures.get();
        super::waiting::sleep(PAUSE + 1.0).await;
        let pixels = self.affordable(view, Some(&look));
        if self.pictures.get() == picture && pixels[0] > drawn[0] {
            let start = now();
            self.pace.borrow_mut().begin_sharpening();
            self.present(pixels, |target| self.gpu.draw_look(&look, target));
            self.gpu.finish().await.ok();
            self.record(&look, pixels, start);
        }
    }

    fn record(&self, look: &Look, [width, height]: [u32; 2], start: f64) {
        let work = look.work_per_pixel() * f64::from(width) * f64::from(height);
        self.pace.borrow_mut().record(work, [start, now()]);
    }

    /// The canvas with a scene's bitmap over it. A canvas keeps its pixels only until the frame is shown.
    fn flattened(&self, view: View, scene: &JsValue) -> Result<JsValue, JsValue> {
        let [width, height] = view.pixels();
        let both = OffscreenCanvas::new(width, height)?;
        let context: CanvasRenderingContext2d =
            both.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &self.canvas,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )?;
        scene.dyn_ref().map_or(Ok(()), |scene| context.draw_image_with_image_bitmap(scene, 0.0, 0.0))?;
        Ok(both.transfer_to_image_bitmap()?.into())
    }

    /// The view's pixels, or fewer if they are more than the device can hold or draw in good time.
    fn affordable(&self, view: View, look: Option<&Look>) -> [u32; 2] {
        let [width, height] = view.pixels().map(f64::from);
        let work = look.map_or(0.0, Look::work_per_pixel);
        // An embed's picture is copied once and cannot be sharpened later, so it always has the time of a still.
        let budget = self.pace.borrow().budget(if view.flatten { f64::INFINITY } else { now() });
        let largest = f64::from(self.gpu.device.limits().max_texture_dimension_2d);
        let part = (budget / (work * width * height)).sqrt().min(largest / width.max(height)).min(1.0);
        [width, height].map(|side| ((side * part) as u32).max(1))
    }

    fn present(&self, pixels: [u32; 2], draw: impl FnOnce(&wgpu::Texture)) {
        if self.gone.load(Ordering::Relaxed) {
            return;
        }
        let mut configuration = self.configuration.borrow_mut();
        if [configuration.width, configuration.height] != pixels {
            [configuration.width, configuration.height] = pixels;
            self.surface.configure(&self.gpu.device, &configuration);
        }
        if let wgpu::CurrentSurfaceTexture::Success(frame) | wgpu::CurrentSurfaceTexture::Suboptimal(frame) =
            self.surface.get_current_texture()
        {
            draw(&frame.texture);
            self.gpu.queue.present(frame);
        }
    }

    async fn export(
        &self,
        link: &str,
        view: View,
        kind: FileKind,
        progress: super::export::Progress<'_>,
    ) -> Result<Parcel<Answer>, Failure> {
        let export = Export::of(&self.memory.borrow().state(link)?, view.theme)?;
        let bytes = match export.source(kind.format())? {
            Some(source) => source,
            None => export.pixels(&self.gpu, kind, progress).await?,
        };
        file(&bytes, kind.format().media_type())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Closing a device on purpose is no loss to report.
        self.0.gone.store(true, Ordering::Relaxed);
        // A job in progress shares `Inner`, so a hung one would keep the device for ever.
        self.0.gpu.abandon();
        // Under WebGL2 this would stop no work, and could make the job panic. `Inner` does it as the job ends.
        if self.0.gpu.info.backend == wgpu::Backend::BrowserWebGpu {
            self.0.gpu.device.destroy();
        }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        self.diagram.take();
        self.runner.take();
        self.gpu.device.destroy();
    }
}
