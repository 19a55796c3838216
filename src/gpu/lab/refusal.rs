//! What the device itself says against a student's code.

use super::{Fault, inspect};
use crate::gpu::Gpu;
use crate::shader_lab::Diagnostic;
use crate::words::words;

words! {
    GPU_REFUSES = "The GPU cannot run this shader.", "GPU bu gölgelendiriciyi çalıştıramıyor.";
}

/// Does some work, and returns the device's complaint about it, which would otherwise be a panic.
async fn catching<T>(gpu: &Gpu, work: impl FnOnce() -> T) -> (T, Option<String>) {
    // WebGL2's compiler fails with an internal error. wgpu cannot read such an error from WebGPU.
    let is_webgpu = gpu.info.backend == wgpu::Backend::BrowserWebGpu;
    let internal = (!is_webgpu).then(|| gpu.device.push_error_scope(wgpu::ErrorFilter::Internal));
    let validation = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let result = work();
    let validation = validation.pop();
    let internal = internal.map(wgpu::ErrorScopeGuard::pop);
    let error = match (validation.await, internal) {
        (None, Some(internal)) => internal.await,
        (error, _) => error,
    };
    (result, error.map(|error| error.to_string()))
}

/// Does some work on the device, and turns the device's complaint into one about a function, or else the first line.
pub async fn refusing<T>(
    gpu: &Gpu,
    code: &str,
    function: Option<&str>,
    work: impl FnOnce() -> T,
) -> Result<T, Fault> {
    let (result, complaint) = catching(gpu, work).await;
    let Some(complaint) = complaint else { return Ok(result) };
    let span = function.map_or(0..0, |name| inspect::span_of_function(code, name));
    Err(Diagnostic { detail: complaint.into(), ..Diagnostic::new(code, span, GPU_REFUSES.into()) }.into())
}

/// A browser's own compiler may refuse what naga has let through. Rewriting keeps every line's number.
pub async fn compiled(gpu: &Gpu, code: &str, source: &str) -> Result<wgpu::ShaderModule, Fault> {
    let descriptor =
        wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl(source.into()) };
    let (shader, complaint) = catching(gpu, || gpu.device.create_shader_module(descriptor)).await;
    let Some(complaint) = complaint else { return Ok(shader) };
    let mut messages = shader.get_compilation_info().await.messages.into_iter();
    let error = messages.find(|message| message.message_type == wgpu::CompilationMessageType::Error);
    let line = error.as_ref().and_then(|error| error.location).map_or(1, |place| place.line_number as usize);
    let start = code.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let detail = error.map_or(complaint, |error| error.message);
    Err(Diagnostic { detail: detail.into(), ..Diagnostic::new(code, start..start, GPU_REFUSES.into()) }
        .into())
}
