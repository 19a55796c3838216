//! A device, and what every kind of drawing needs of it.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::sync::mpsc;

use wgpu::TextureUsages;

use super::flood;

/// The format of every image that is read back.
pub(super) const READBACK_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The cache holds this many pipelines, so that going back to an earlier setting compiles nothing.
const CACHED_PIPELINES: usize = 24;

/// Why no picture or file was made.
#[derive(Debug)]
pub enum GpuError {
    /// The machine has no adapter, not even a software one.
    NoAdapter,
    /// The image is too large. The number is the longest side that the adapter allows, in pixels.
    TooLarge(u32),
    /// The user has cancelled.
    Cancelled,
    /// The device or an encoder failed.
    Failed(String),
}

impl fmt::Display for GpuError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAdapter => f.write_str(
                "No GPU adapter was found. This tool needs Vulkan, Metal or Direct3D 12; \
                 on Linux, the package mesa-vulkan-drivers gives a software adapter.",
            ),
            Self::TooLarge(limit) => write!(f, "This GPU draws at most {limit} pixels a side."),
            Self::Cancelled => f.write_str("The job was cancelled."),
            Self::Failed(cause) => write!(f, "The GPU's job failed: {cause}"),
        }
    }
}

impl<Cause: std::error::Error> From<Cause> for GpuError {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause.to_string())
    }
}

/// A device that needs no more than WebGL2 offers, and uses compute shaders for jump flooding if it has them.
pub struct Gpu {
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    /// Its adapter.
    pub info: wgpu::AdapterInfo,
    /// The cache of compiled pipelines, the newest first.
    pipelines: RefCell<Vec<(PipelineKey, wgpu::RenderPipeline)>>,
    /// Whether nobody wants the answers of its jobs any more.
    is_abandoned: Cell<bool>,
    /// Present if the device can flood by a compute shader, which is compiled when it is first needed.
    pub(super) flood_pipeline: Option<OnceCell<wgpu::ComputePipeline>>,
}

/// All that a pipeline is made from, which is also its key in the cache.
#[derive(Clone, PartialEq)]
pub(super) struct PipelineKey {
    /// The shader, in WGSL.
    pub source: String,
    /// The names of its vertex and its fragment entry point.
    pub entry_points: [&'static str; 2],
    pub topology: wgpu::PrimitiveTopology,
    pub format: wgpu::TextureFormat,
    /// Whether a depth test keeps only the nearest fragment.
    pub depth_test: bool,
}

/// One draw into a cleared target.
pub(super) struct DrawCall<'a> {
    pub pipeline: &'a wgpu::RenderPipeline,
    /// The bytes at binding 0.
    pub uniforms: &'a [u8],
    /// The textures that the shader reads, by their bindings.
    pub textures: &'a [(u32, &'a wgpu::Texture)],
    pub vertices: u32,
    pub instances: u32,
}

impl Gpu {
    /// Opens an adapter's device, with its largest textures.
    pub async fn open(adapter: &wgpu::Adapter) -> Result<Self, GpuError> {
        let webgl2 = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let raised = flood::raised_limits(adapter, &webgl2);
        let flood_pipeline = raised.is_some().then(OnceCell::new);
        let required_limits = raised.unwrap_or(webgl2);
        let (device, queue) =
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }).await?;
        Ok(Self {
            device,
            queue,
            info: adapter.get_info(),
            pipelines: RefCell::default(),
            is_abandoned: Cell::new(false),
            flood_pipeline,
        })
    }

    /// Opens the default adapter, or the kind that `WGPU_BACKEND` names, without a window.
    #[cfg(feature = "cli")]
    pub fn native() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
        pollster::block_on(Self::open(&adapter.map_err(|_| GpuError::NoAdapter)?))
    }

    /// The pipeline for a key. It is compiled only if it is not in the cache.
    pub(super) fn pipeline(&self, key: PipelineKey) -> wgpu::RenderPipeline {
        let mut cache = self.pipelines.borrow_mut();
        if let Some((_, pipeline)) = cache.iter().find(|(other, _)| *other == key) {
            return pipeline.clone();
        }
        let pipeline = self.compile(&key);
        cache.insert(0, (key, pipeline.clone()));
        cache.truncate(CACHED_PIPELINES);
        pipeline
    }

    fn compile(&self, key: &PipelineKey) -> wgpu::RenderPipeline {
        let module = self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(key.source.as_str().into()),
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(key.entry_points[1]),
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some(key.entry_points[0]),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some(key.entry_points[1]),
                compilation_options: Default::default(),
                targets: &[Some(key.format.into())],
            }),
            primitive: wgpu::PrimitiveState { topology: key.topology, ..Default::default() },
            depth_stencil: key.depth_test.then(|| wgpu::DepthStencilState {
                format: wgpu::TextureFormat::Depth32Float,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// An image to draw to, read from and copy.
    pub fn image(&self, size: [u32; 2], format: wgpu::TextureFormat) -> Result<wgpu::Texture, GpuError> {
        self.image_with(size, format, TextureUsages::empty())
    }

    /// The same with more uses.
    pub(super) fn image_with(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        more_usages: TextureUsages,
    ) -> Result<wgpu::Texture, GpuError> {
        let limit = self.device.limits().max_texture_dimension_2d;
        if width.max(height) > limit {
            return Err(GpuError::TooLarge(limit));
        }
        let copied = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        Ok(self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT
                | more_usages
                | if format.has_depth_aspect() { TextureUsages::empty() } else { copied },
            view_formats: &[],
            texture_binding_view_dimension: None,
        }))
    }

    /// Replaces all of an image's pixels.
    pub(super) fn upload(&self, image: &wgpu::Texture, bytes: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes.len() as u32 / image.height()),
            ..Default::default()
        };
        self.queue.write_texture(image.as_image_copy(), bytes, layout, image.size());
    }

    /// Clears a target and draws into it, with a depth test if a depth buffer is given.
    pub(super) fn draw(&self, call: &DrawCall, target: &wgpu::Texture, depth: Option<&wgpu::Texture>) {
        let group = self.bind_group(&call.pipeline.get_bind_group_layout(0), call.uniforms, call.textures);
        let target = view_of(target);
        let depth = depth.map(view_of);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            depth_stencil_attachment: depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(1.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(call.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..call.vertices, 0..call.instances);
        // The pass borrows the encoder, and ends when it is dropped.
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }

    fn uniform_buffer(&self, bytes: &[u8]) -> wgpu::Buffer {
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("uniforms"),
            size: bytes.len() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        self.queue.write_buffer(&buffer, 0, bytes);
        buffer
    }

    /// Attaches the uniforms and the textures to the shader's bindings.
    pub(super) fn bind_group(
        &self,
        layout: &wgpu::BindGroupLayout,
        uniforms: &[u8],
        textures: &[(u32, &wgpu::Texture)],
    ) -> wgpu::BindGroup {
        let uniforms = self.uniform_buffer(uniforms);
        let views: Vec<_> = textures.iter().map(|&(binding, image)| (binding, view_of(image))).collect();
        let mut entries = vec![wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() }];
        entries.extend(views.iter().map(|(binding, view)| wgpu::BindGroupEntry {
            binding: *binding,
            resource: wgpu::BindingResource::TextureView(view),
        }));
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// An image's bytes, with the top row first.
    pub async fn read(&self, image: &wgpu::Texture) -> Result<Vec<u8>, GpuError> {
        let row = image.format().block_copy_size(None).unwrap_or(4) * image.width();
        // A copy into a buffer needs aligned rows. The padding is cut off again below.
        let padded_row = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("read back"),
            size: u64::from(padded_row) * u64::from(image.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            image.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            image.size(),
        );
        self.queue.submit([encoder.finish()]);
        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| sender.send(result).unwrap_or_default());
        self.wait_for(&mapped).await??;
        let bytes = buffer
            .get_mapped_range(..)?
            .chunks(padded_row as usize)
            .map(|padded| &padded[..row as usize])
            .collect::<Vec<_>>()
            .concat();
        buffer.destroy();
        Ok(bytes)
    }

    /// Waits until all work that has been submitted is done.
    pub async fn finish(&self) -> Result<(), GpuError> {
        let (sender, done) = mpsc::channel();
        self.queue.on_submitted_work_done(move || sender.send(()).unwrap_or_default());
        self.wait_for(&done).await
    }

    /// Ends every wait for this device, which a hung one would never answer.
    #[cfg(any(feature = "web-gpu", all(feature = "cli", test)))]
    pub(super) fn abandon(&self) {
        self.is_abandoned.set(true);
    }

    /// Polls the device until one of its callbacks has sent an answer.
    async fn wait_for<T>(&self, answer: &mpsc::Receiver<T>) -> Result<T, GpuError> {
        loop {
            if self.is_abandoned.get() {
                return Err(GpuError::Cancelled);
            }
            // A browser's thread may not block.
            self.device.poll(if cfg!(target_arch = "wasm32") {
                wgpu::PollType::Poll
            } else {
                wgpu::PollType::wait_indefinitely()
            })?;
            match answer.try_recv() {
                Err(mpsc::TryRecvError::Empty) => yield_to_event_loop().await,
                result => return Ok(result?),
            }
        }
    }
}

pub(super) fn view_of(image: &wgpu::Texture) -> wgpu::TextureView {
    image.create_view(&Default::default())
}

/// Lets a browser handle input and run the GPU's callbacks before going on. Natively it does nothing.
pub(super) async fn yield_to_event_loop() {
    #[cfg(feature = "web-gpu")]
    super::waiting::next_task().await;
}
