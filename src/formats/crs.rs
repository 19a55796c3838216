use serde::{Deserialize, Serialize};

/// A coordinate reference system, as a file names it. Coordinates are never converted: the name only travels
/// with them, so that a GIS can place an export over its input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crs(String);

const MAX_NAME_BYTES: usize = 2_000;

impl Crs {
    /// The system of a name such as `urn:ogc:def:crs:EPSG::32635`, unless it is empty or unreasonably long.
    pub fn named(name: &str) -> Option<Self> {
        (1..=MAX_NAME_BYTES).contains(&name.len()).then(|| Self(name.to_owned()))
    }

    /// The system with an EPSG code.
    pub fn epsg(code: u32) -> Self {
        // EPSG 4326 puts the latitude first, but the files that give this code put it second.
        Self(match code {
            4326 => "urn:ogc:def:crs:OGC:1.3:CRS84".to_owned(),
            _ => format!("urn:ogc:def:crs:EPSG::{code}"),
        })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether its coordinates are degrees. Most such systems have an EPSG code in the four thousands.
    pub fn is_geographic(&self) -> bool {
        let code = self.0.rsplit([':', '/']).next().unwrap_or_default();
        code.starts_with("CRS") || code.parse().is_ok_and(|code: u32| (4_000..5_000).contains(&code))
    }
}
