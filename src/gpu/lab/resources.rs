//! The buffers, textures and bind groups of a student's shader, and one draw with them.

use super::refusal::refusing;
use super::{Fault, rewrite};
use crate::gpu::Gpu;
use crate::gpu::device::view_of;
use crate::shader_lab::{BAKED_SIZE, Binding, Inputs, Interface, Resource};
use crate::words::{Message, say, words};

words! {
    PART_COVERED = "The vertex shader does not cover the picture with 3, 4 or 6 vertices. It was given {0}.",
        "Köşe gölgelendiricisi resmi 3, 4 ya da 6 köşeyle kaplamıyor. {0} köşe verildi.";
}

/// New code is first drawn this small, where even a loop that runs to its limit takes little time.
pub const PROBE_SIZE: [u32; 2] = [16, 16];

/// The x, y, z and w of each corner of the quad, and its u and v.
const CORNERS: [[f32; 6]; 4] = [
    [-1.0, -1.0, 0.0, 1.0, 0.0, 0.0],
    [1.0, -1.0, 0.0, 1.0, 1.0, 0.0],
    [-1.0, 1.0, 0.0, 1.0, 0.0, 1.0],
    [1.0, 1.0, 0.0, 1.0, 1.0, 1.0],
];

pub struct Resources {
    pub format: wgpu::TextureFormat,
    corners: wgpu::Buffer,
    uniforms: wgpu::Buffer,
    /// The one that is baked into, and the one that is sampled.
    pub textures: [wgpu::Texture; 2],
    groups: Vec<wgpu::BindGroup>,
    layout: wgpu::PipelineLayout,
}

impl Resources {
    pub fn new(gpu: &Gpu, interface: &Interface, format: wgpu::TextureFormat) -> Result<Self, Fault> {
        let buffer = |size: u64, usage| {
            let usage = usage | wgpu::BufferUsages::COPY_DST;
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size,
                usage,
                mapped_at_creation: false,
            })
        };
        let corners = buffer(size_of_val(&CORNERS) as u64, wgpu::BufferUsages::VERTEX);
        gpu.queue.write_buffer(&corners, 0, bytemuck::cast_slice(&CORNERS));
        let uniforms = buffer(interface.size.into(), wgpu::BufferUsages::UNIFORM);
        let side = if interface.bakes() { BAKED_SIZE } else { 1 };
        let textures = [gpu.image([side; 2], format)?, gpu.image([side; 2], format)?];
        let (layouts, groups): (Vec<_>, Vec<_>) = interface
            .groups()
            .iter()
            .map(|bindings| bind_group(gpu, bindings, &uniforms, &textures[1]))
            .unzip();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &layouts.iter().map(Some).collect::<Vec<_>>(),
            ..Default::default()
        });
        Ok(Self { format, corners, uniforms, textures, groups, layout })
    }

    /// A shader that makes its quad from `vertex_index` does not say how many vertices it wants, so the usual
    /// numbers are tried until one covers the picture.
    pub async fn find_quad(
        &self,
        gpu: &Gpu,
        code: &str,
        shader: &wgpu::ShaderModule,
        interface: &mut Interface,
    ) -> Result<Option<Message>, Fault> {
        let mut best = None;
        for (vertices, is_strip) in [(3, true), (4, true), (6, false)] {
            interface.quad.vertices = vertices;
            interface.quad.is_strip = is_strip;
            let make = || self.pipeline(gpu, shader, interface, rewrite::COVER);
            let pipeline = refusing(gpu, code, Some(&interface.vertex), make).await?;
            let pixels = self.read(gpu, code, &pipeline, interface, &Inputs::default()).await?;
            let bare = pixels.iter().filter(|&&channel| channel == 0).count();
            if bare == 0 {
                return Ok(None);
            }
            if best.as_ref().is_none_or(|(least, _)| bare < *least) {
                best = Some((bare, interface.quad.clone()));
            }
        }
        interface.quad = best.unwrap_or_default().1;
        Ok(Some(say!(PART_COVERED, interface.quad.vertices as usize)))
    }

    pub fn pipeline(
        &self,
        gpu: &Gpu,
        module: &wgpu::ShaderModule,
        interface: &Interface,
        fragment: &str,
    ) -> wgpu::RenderPipeline {
        let attribute = |(place, &shader_location): (usize, &u32)| match place {
            0 => wgpu::VertexAttribute { format: wgpu::VertexFormat::Float32x4, offset: 0, shader_location },
            _ => wgpu::VertexAttribute { format: wgpu::VertexFormat::Float32x2, offset: 16, shader_location },
        };
        let attributes: Vec<_> = interface.quad.locations.iter().enumerate().map(attribute).collect();
        let corners = wgpu::VertexBufferLayout {
            array_stride: size_of_val(&CORNERS[0]) as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &attributes,
        };
        let buffers = Vec::from_iter((!attributes.is_empty()).then_some(Some(corners)));
        let topology = match interface.quad.is_strip {
            true => wgpu::PrimitiveTopology::TriangleStrip,
            false => wgpu::PrimitiveTopology::TriangleList,
        };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&interface.vertex),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(self.format.into())],
            }),
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// The pixels of a first, small picture.
    pub async fn read(
        &self,
        gpu: &Gpu,
        code: &str,
        pipeline: &wgpu::RenderPipeline,
        interface: &Interface,
        inputs: &Inputs,
    ) -> Result<Vec<u8>, Fault> {
        let target = gpu.image(PROBE_SIZE, self.format)?;
        refusing(gpu, code, None, || self.draw(gpu, pipeline, interface, inputs, &target)).await?;
        Ok(gpu.read(&target).await?)
    }

    pub fn draw(
        &self,
        gpu: &Gpu,
        pipeline: &wgpu::RenderPipeline,
        interface: &Interface,
        inputs: &Inputs,
        target: &wgpu::Texture,
    ) {
        gpu.queue.write_buffer(
            &self.uniforms,
            0,
            &interface.bytes(inputs, [target.width(), target.height()]),
        );
        let view = view_of(target);
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(pipeline);
        if !interface.quad.locations.is_empty() {
            pass.set_vertex_buffer(0, self.corners.slice(..));
        }
        (0..).zip(&self.groups).for_each(|(place, group)| pass.set_bind_group(place, group, &[]));
        pass.draw(0..interface.quad.vertices, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

fn bind_group(
    gpu: &Gpu,
    bindings: &[&Binding],
    uniforms: &wgpu::Buffer,
    baked: &wgpu::Texture,
) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let view = view_of(baked);
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entry = |&&Binding { binding, resource, .. }: &&Binding| {
        let (ty, resource) = match resource {
            Resource::Uniforms { offset, size } => (
                wgpu::BindingType::Buffer {
                    ty: Default::default(),
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                uniforms
                    .slice(u64::from(offset)..u64::from(offset + size))
                    .try_into()
                    .expect("a uniform has a size"),
            ),
            Resource::Baked => (
                wgpu::BindingType::Texture {
                    sample_type: Default::default(),
                    view_dimension: Default::default(),
                    multisampled: false,
                },
                wgpu::BindingResource::TextureView(&view),
            ),
            Resource::Sampler => (
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                wgpu::BindingResource::Sampler(&sampler),
            ),
        };
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        (
            wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None },
            wgpu::BindGroupEntry { binding, resource },
        )
    };
    let (kinds, entries): (Vec<_>, Vec<_>) = bindings.iter().map(entry).unzip();
    let layout = gpu
        .device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &kinds });
    let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &layout,
        entries: &entries,
    });
    (layout, group)
}
