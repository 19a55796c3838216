//! Drawing with wgpu, in the browser and natively.

#[cfg(feature = "web-gpu")]
mod browser;
mod device;
pub mod export;
mod flood;
#[cfg(any(feature = "web-gpu", all(feature = "cli", test)))]
mod lab;
mod material;
mod noise;
#[cfg(any(feature = "web-gpu", test))]
mod pace;
mod raster;
pub mod translate;
#[cfg(feature = "web-gpu")]
mod waiting;

pub use device::{Gpu, GpuError};
pub use raster::Diagram;
