//! A student's shader on the device.

use std::cell::RefCell;

use super::refusal::{compiled, refusing};
use super::resources::Resources;
use super::rewrite::{self, Guards, Rewritten};
use super::{Fault, explain, inspect};
use crate::gpu::Gpu;
use crate::shader_lab::{BAKE, Diagnostic, Inputs, Interface, Values};
use crate::words::{Message, say, words};

words! {
    ENDLESS_LOOP = "This loop does not end, or goes round more than {0} times for one pixel. Check its condition and its step.",
        "Bu döngü bitmiyor ya da tek bir piksel için {0} kereden fazla dönüyor. Koşulunu ve adımını denetleyin.";
}

pub struct Program {
    pub code: String,
    pub interface: Interface,
    module: naga::Module,
    guarded: Rewritten,
    resources: Resources,
    /// It has the guards on.
    pub pipeline: wgpu::RenderPipeline,
    baker: Option<wgpu::RenderPipeline>,
    /// The controls' values when the texture was last baked.
    baked_with: RefCell<Option<Values>>,
}

impl Program {
    /// Also returns what was guessed or left out.
    pub async fn new(
        gpu: &Gpu,
        code: &str,
        format: wgpu::TextureFormat,
    ) -> Result<(Self, Vec<Message>), Fault> {
        let module = explain::checked(code)?;
        let (mut interface, mut remarks) = inspect::interface_of(&module, code)?;
        let guarded = rewrite::rewritten(code, &module, &interface, Guards::On);
        let resources = refusing(gpu, code, None, || Resources::new(gpu, &interface, format)).await??;
        let shader = compiled(gpu, code, &guarded.source).await?;
        if interface.quad.locations.is_empty() {
            remarks.extend(resources.find_quad(gpu, code, &shader, &mut interface).await?);
        }
        let make = |fragment: &str| resources.pipeline(gpu, &shader, &interface, fragment);
        let pipelines = || (make(&interface.fragment), interface.bakes().then(|| make(BAKE)));
        let (pipeline, baker) = refusing(gpu, code, Some(&interface.fragment), pipelines).await?;
        let baked_with = RefCell::default();
        Ok((
            Self { code: code.into(), interface, module, guarded, resources, pipeline, baker, baked_with },
            remarks,
        ))
    }

    /// There is none if a loop could reach its limit without [`Program::reaches_limit`] seeing it.
    pub async fn unguarded_pipeline(&self, gpu: &Gpu) -> Result<Option<wgpu::RenderPipeline>, Fault> {
        if !self.guarded.marks_every_stop {
            return Ok(None);
        }
        let source = rewrite::rewritten(&self.code, &self.module, &self.interface, Guards::Off).source;
        let shader = compiled(gpu, &self.code, &source).await?;
        let make = || self.resources.pipeline(gpu, &shader, &self.interface, &self.interface.fragment);
        refusing(gpu, &self.code, None, make).await.map(Some)
    }

    /// Whether a loop is stopped anywhere in one picture.
    pub async fn reaches_limit(&self, gpu: &Gpu, inputs: &Inputs, size: [u32; 2]) -> Result<bool, Fault> {
        Ok(self.guarded.has_loops()
            && self.guarded.endless_loop(&self.pixels(gpu, inputs, size).await?).is_some())
    }

    /// Refuses code in which a loop reaches its limit.
    pub async fn probe(&self, gpu: &Gpu, inputs: &Inputs) -> Result<(), Fault> {
        for pipeline in self.baker.iter().chain([&self.pipeline]) {
            let pixels = self.resources.read(gpu, &self.code, pipeline, &self.interface, inputs).await?;
            if let Some(span) = self.guarded.endless_loop(&pixels) {
                let diagnostic = Diagnostic::new(&self.code, span, say!(ENDLESS_LOOP, rewrite::MAX_TURNS));
                return Err(Diagnostic { depends_on_values: true, ..diagnostic }.into());
            }
        }
        Ok(())
    }

    pub async fn pixels(&self, gpu: &Gpu, inputs: &Inputs, size: [u32; 2]) -> Result<Vec<u8>, Fault> {
        let target = gpu.image(size, self.resources.format)?;
        self.draw(gpu, inputs, &target);
        let pixels = gpu.read(&target).await?;
        target.destroy();
        Ok(pixels)
    }

    pub fn draw(&self, gpu: &Gpu, inputs: &Inputs, target: &wgpu::Texture) {
        self.draw_with(gpu, &self.pipeline, inputs, target);
    }

    pub fn draw_with(
        &self,
        gpu: &Gpu,
        pipeline: &wgpu::RenderPipeline,
        inputs: &Inputs,
        target: &wgpu::Texture,
    ) {
        if let Some(baker) = &self.baker
            && self.baked_with.replace(Some(inputs.values.clone())).as_ref() != Some(&inputs.values)
        {
            // A pass cannot draw into a texture that is bound to it, so the result is copied there.
            let [scratch, baked] = &self.resources.textures;
            let at_start = Inputs { seconds: 0.0, ..inputs.clone() };
            self.resources.draw(gpu, baker, &self.interface, &at_start, scratch);
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_texture(scratch.as_image_copy(), baked.as_image_copy(), baked.size());
            gpu.queue.submit([encoder.finish()]);
        }
        self.resources.draw(gpu, pipeline, &self.interface, inputs, target);
    }
}
