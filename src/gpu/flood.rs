//! Jump flooding by a compute shader, which is faster than the fragment shader that WebGL2 has to use.

use wgpu::TextureUsages;

use super::Gpu;
use super::device::READBACK_FORMAT;
use crate::noise::raster::{SHADER, Uniforms};

const ENTRY_POINT: &str = include_str!("../../shaders/flood.wgsl");
/// The binding of the image that `shaders/flood.wgsl` writes.
const TARGET_BINDING: u32 = 4;
/// A workgroup covers a square of this many pixels a side.
const WORKGROUP_SIDE: u32 = 8;

/// Some limits, raised just enough for the compute shader, if the adapter can run it.
pub(super) fn raised_limits(adapter: &wgpu::Adapter, base: &wgpu::Limits) -> Option<wgpu::Limits> {
    let flags = adapter.get_downlevel_capabilities().flags;
    let usages = adapter.get_texture_format_features(READBACK_FORMAT).allowed_usages;
    if !flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
        || !usages.contains(TextureUsages::STORAGE_BINDING)
    {
        return None;
    }
    // Only the raised limits are compared, because one that a browser does not list reads as 0.
    let offered = adapter.limits();
    let within = |needed: u32, most: u32| (needed <= most).then_some(needed);
    let invocations = WORKGROUP_SIDE * WORKGROUP_SIDE;
    let workgroups = base.max_texture_dimension_2d.div_ceil(WORKGROUP_SIDE);
    Some(wgpu::Limits {
        max_storage_textures_per_shader_stage: within(1, offered.max_storage_textures_per_shader_stage)?,
        max_compute_workgroup_size_x: within(WORKGROUP_SIDE, offered.max_compute_workgroup_size_x)?,
        max_compute_workgroup_size_y: within(WORKGROUP_SIDE, offered.max_compute_workgroup_size_y)?,
        max_compute_workgroup_size_z: within(1, offered.max_compute_workgroup_size_z)?,
        max_compute_invocations_per_workgroup: within(
            invocations,
            offered.max_compute_invocations_per_workgroup,
        )?,
        max_compute_workgroups_per_dimension: within(
            workgroups,
            offered.max_compute_workgroups_per_dimension,
        )?,
        ..base.clone()
    })
}

impl Gpu {
    /// Whether jump flooding uses the compute shader. It is public for the tests and the benchmark alone.
    #[doc(hidden)]
    pub fn floods_by_compute(&self) -> bool {
        self.flood_pipeline.is_some()
    }

    /// The same device, flooding as it would under WebGL2. It is public for the tests and the benchmark alone.
    #[doc(hidden)]
    pub fn without_compute(mut self) -> Self {
        self.flood_pipeline = None;
        self
    }

    /// The compute shader's pipeline, if the device can run it.
    pub(super) fn compute_flood(&self) -> Option<&wgpu::ComputePipeline> {
        Some(self.flood_pipeline.as_ref()?.get_or_init(|| self.compile_flood()))
    }

    fn compile_flood(&self) -> wgpu::ComputePipeline {
        let source = format!("{SHADER}\n{ENTRY_POINT}\nconst WORKGROUP_SIDE = {WORKGROUP_SIDE}u;\n");
        let module = self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("flood"),
            layout: None,
            module: &module,
            entry_point: Some("flood_by_compute"),
            compilation_options: Default::default(),
            cache: None,
        })
    }

    /// Runs one pass over every pixel of a target, which must be a storage texture.
    pub(super) fn dispatch_flood(
        &self,
        pipeline: &wgpu::ComputePipeline,
        uniforms: &Uniforms,
        inputs: &[(u32, &wgpu::Texture)],
        target: &wgpu::Texture,
    ) {
        let mut textures = inputs.to_vec();
        textures.push((TARGET_BINDING, target));
        let group =
            self.bind_group(&pipeline.get_bind_group_layout(0), bytemuck::bytes_of(uniforms), &textures);
        let [columns, rows] = [target.width(), target.height()].map(|side| side.div_ceil(WORKGROUP_SIDE));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(columns, rows, 1);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}
