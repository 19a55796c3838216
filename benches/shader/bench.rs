//! Draws a full-screen quad, and times it.

use pollster::block_on;
use tessellab::noise::Uniforms;
use wgpu::util::DeviceExt;

pub struct Bench {
    device: wgpu::Device,
    queue: wgpu::Queue,
    image: wgpu::Texture,
    uniforms: Option<wgpu::Buffer>,
}

impl Bench {
    pub fn new(adapter: &wgpu::Adapter, [width, height]: [u32; 2], uniforms: Option<Uniforms>) -> Self {
        let wanted = wgpu::DeviceDescriptor {
            required_features: wgpu::Features::TIMESTAMP_QUERY,
            ..Default::default()
        };
        let (device, queue) =
            block_on(adapter.request_device(&wanted)).expect("the adapter must have timestamp queries");
        let image = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let uniforms = uniforms.map(|uniforms| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents: bytemuck::bytes_of(&uniforms),
                usage: wgpu::BufferUsages::UNIFORM,
            })
        });
        Self { device, queue, image, uniforms }
    }

    pub fn pipeline(&self, source: &str) -> wgpu::RenderPipeline {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let (entry_point, targets) = (None, &[Some(self.image.format().into())]);
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point,
                compilation_options: Default::default(),
                targets,
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Draws the image, and returns the milliseconds between the start and the end of the pass.
    pub fn draw(&self, pipeline: &wgpu::RenderPipeline) -> f64 {
        let clock = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        let query_set = &self.device.create_query_set(&clock);
        let group = self.uniforms.as_ref().map(|uniforms| {
            self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries: &[wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() }],
            })
        });
        let ticks = self.fetch(16, |encoder, buffer| {
            let view = &self.image.create_view(&Default::default());
            let target = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                timestamp_writes: Some(wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: Some(0),
                    end_of_pass_write_index: Some(1),
                }),
                ..Default::default()
            });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, group.as_ref(), &[]);
            pass.draw(0..4, 0..1);
            drop(pass);
            let resolved = self.buffer(16, wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC);
            encoder.resolve_query_set(query_set, 0..2, &resolved, 0);
            encoder.copy_buffer_to_buffer(&resolved, 0, buffer, 0, 16);
        });
        let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&ticks);
        (end - start) as f64 * f64::from(self.queue.get_timestamp_period()) / 1e6
    }

    /// The RGBA bytes of the last drawing.
    pub fn pixels(&self) -> Vec<u8> {
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * self.image.width()), ..Default::default() };
        self.fetch(u64::from(4 * self.image.width() * self.image.height()), |encoder, buffer| {
            encoder.copy_texture_to_buffer(
                self.image.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer, layout },
                self.image.size(),
            );
        })
    }

    /// Runs commands that fill a buffer, and returns its bytes.
    fn fetch(&self, size: u64, commands: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer)) -> Vec<u8> {
        let buffer = self.buffer(size, wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        commands(&mut encoder, &buffer);
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        buffer.get_mapped_range(..).unwrap().to_vec()
    }

    fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }
}
