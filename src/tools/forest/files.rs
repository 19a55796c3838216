//! The plants as JSON and as a table.

use super::planting::{LAYERS, Planting, SPECIES};
use crate::formats::{Asset, Data, Format, Geometry, Record};
use crate::kit::{Exportable, State};

impl Exportable for Planting {
    fn result(&self) -> Record {
        let record = |layer: usize| {
            Data::Record(vec![
                ("name", SPECIES[layer].name.into()),
                ("radius", Data::Number(self.layers[layer].radius)),
                ("points", Data::Points(self.plants[layer][..].into())),
            ])
        };
        vec![
            ("layers", Data::List((0..LAYERS).map(record).collect())),
            ("bounds", Data::Bounds(self.ground.bounds)),
        ]
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        let mut features = Vec::new();
        for (plants, species) in self.plants.iter().zip(SPECIES) {
            for &plant in plants {
                features.push((Geometry::Point(plant), vec![("layer", Data::from(species.name))]));
            }
        }
        Some(Asset::Features(features))
    }
}
