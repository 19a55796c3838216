//! Compute shaders beside fragment shaders: the product's two ways to flood, and a way to bake that it does not use.

use std::time::Instant;

use pollster::block_on;
use tessellab::geometry::nearest::Tree;
use tessellab::geometry::voronoi::Metric;
use tessellab::geometry::{Bounds, Point};
use tessellab::gpu::Gpu;
use tessellab::noise::raster::{Method, Raster};
use tessellab::random::Random;
use wgpu::util::DeviceExt;

use crate::bench::Bench;

const SIDE: u32 = 1024;

const BAKE: &str = "
@group(0) @binding(0) var<storage, read_write> image: array<u32>;
@compute @workgroup_size(8, 8)
fn bake(@builtin(global_invocation_id) id: vec3u) {
    let uv = (vec2f(id.xy) + 0.5) / f32(SIDE);
    image[id.y * SIDE + id.x] = pack4x8unorm(vec4f(texture_at(vec2f(uv.x, 1.0 - uv.y)), 1.0));
}";

struct Compute(wgpu::Device, wgpu::Queue);

impl Compute {
    fn new(adapter: &wgpu::Adapter) -> Self {
        let (device, queue) = block_on(adapter.request_device(&Default::default())).unwrap();
        Self(device, queue)
    }

    fn pipeline(&self, source: &str) -> wgpu::ComputePipeline {
        let source = wgpu::ShaderSource::Wgsl(format!("{source}\nconst SIDE = {SIDE}u;").into());
        self.0.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &self.0.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        })
    }

    fn buffer(&self, contents: &[u8]) -> wgpu::Buffer {
        let usage = wgpu::BufferUsages::STORAGE;
        self.0.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
    }

    /// Runs a pipeline over every pixel, and waits for it.
    fn run(&self, pipeline: &wgpu::ComputePipeline, buffers: &[&wgpu::Buffer]) {
        let bound = (0..).zip(buffers);
        let entries: Vec<_> = bound
            .map(|(binding, buffer)| wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() })
            .collect();
        let layout = &pipeline.get_bind_group_layout(0);
        let group =
            self.0.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
        let mut encoder = self.0.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(SIDE / 8, SIDE / 8, 1);
        drop(pass);
        self.1.submit([encoder.finish()]);
        self.0.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    }
}

/// Prints the least milliseconds of each of two ways, which take turns.
fn race(work: &str, fragment: &dyn Fn(), compute: &dyn Fn()) {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..5 {
        for (best, way) in best.iter_mut().zip([fragment, compute]) {
            let start = Instant::now();
            way();
            *best = best.min(1e3 * start.elapsed().as_secs_f64());
        }
    }
    let [fragment, compute] = best;
    println!(
        "{work}: fragment {fragment:.0} ms, compute {compute:.0} ms, {:.2}× as fast",
        fragment / compute
    );
}

pub fn baking(adapter: &wgpu::Adapter, name: &str, exported: &str) {
    let bench = Bench::new(adapter, [SIDE; 2], None);
    let painter = bench.pipeline(exported);
    let compute = Compute::new(adapter);
    let baker = compute.pipeline(&format!("{exported}{BAKE}"));
    let image = compute.buffer(&vec![0; (4 * SIDE * SIDE) as usize]);
    race(&format!("Baking {name}"), &|| _ = bench.draw(&painter), &|| compute.run(&baker, &[&image]));
}

pub fn flooding(adapter: &wgpu::Adapter) {
    let mut random = Random::new(1, "sites");
    let sites: Vec<Point> = (0..1000).map(|_| Point::new(random.unit(), random.unit())).collect();
    let raster = Raster::new(&sites, Bounds::new(0.0, 0.0, 1.0, 1.0), SIDE, Metric::Euclidean, Method::Flood);
    let tree = Tree::new(&raster.sites);
    let open = || block_on(Gpu::open(adapter)).unwrap();
    let by_fragment = open().without_compute();
    let by_compute = open();
    assert!(by_compute.floods_by_compute(), "the adapter must have compute shaders");
    let flood = |gpu: &Gpu| {
        let _owners = gpu.find_owners(&raster, &tree).unwrap();
        block_on(gpu.finish()).unwrap();
    };
    race("Jump flooding", &|| flood(&by_fragment), &|| flood(&by_compute));
}
