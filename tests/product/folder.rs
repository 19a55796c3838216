//! A temporary folder in which the command line is run.

use std::process::Command;

use serde_json::Value;
use tessellab::geometry::Point;

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// The standard output and the warnings of a command that must end with this status.
    #[track_caller]
    fn ending(&self, status: i32, command: &str) -> (Vec<u8>, String) {
        let mut program = Command::new(env!("CARGO_BIN_EXE_tessellab"));
        let output = program.args(command.split(' ')).current_dir(&self.0).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{command}: {errors}");
        (output.stdout, errors)
    }

    #[track_caller]
    pub fn bytes(&self, command: &str) -> Vec<u8> {
        self.ending(0, command).0
    }

    #[track_caller]
    pub fn text(&self, command: &str) -> String {
        String::from_utf8(self.bytes(command)).unwrap()
    }

    #[track_caller]
    pub fn json(&self, command: &str) -> Value {
        serde_json::from_slice(&self.bytes(command)).unwrap()
    }

    #[track_caller]
    pub fn assert_warns(&self, command: &str, words: &str) {
        let warnings = self.ending(0, command).1;
        assert!(warnings.contains(words), "{command}: {warnings}");
    }

    #[track_caller]
    pub fn assert_refuses(&self, command: &str, words: &str) {
        let error = self.ending(1, command).1;
        assert!(error.contains(words), "{command}: {error}");
    }
}

#[track_caller]
pub fn list<T: serde::de::DeserializeOwned>(value: &Value) -> Vec<T> {
    serde_json::from_value(value.clone()).unwrap()
}

#[track_caller]
pub fn points(value: &Value) -> Vec<Point> {
    list::<[f64; 2]>(value).into_iter().map(Point::from).collect()
}

/// The area of a result's `triangles`.
pub fn mesh_area(result: &Value) -> f64 {
    let points = points(&result["points"]);
    let area = |[a, b, c]: [usize; 3]| (points[b] - points[a]).cross(points[c] - points[a]) / 2.0;
    list(&result["triangles"]).into_iter().map(area).sum()
}

pub fn png_of(
    [width, height]: [u32; 2],
    colour: png::ColorType,
    depth: png::BitDepth,
    bytes: &[u8],
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.write_header().unwrap().write_image_data(bytes).unwrap();
    file
}

pub fn decoded(png: Vec<u8>) -> (png::OutputInfo, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap(), pixels)
}
