//! Everything between the algorithms and the page: links, readers, tools, the shader and the command line.

mod animation;
mod check;
mod cli;
mod course;
mod delaunay;
mod generators;
mod golden;
mod layout;
mod lessons;
mod links;
mod materials;
mod own_data;
mod proofs;
mod raster;
mod readers;
mod reading;
mod refine;
mod support;
mod texture;
mod tools;
mod writing;
