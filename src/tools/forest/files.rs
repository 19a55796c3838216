//! The plants as JSON and as a table.

use super::planting::{LAYERS, Planting, SPECIES};
use crate::formats::{Asset, Data, Format, Geometry, Record};
use crate::kit::{Exportable, State};

impl Exportable for Planting {
    fn result(&self) -> Record {
        let record = |layer: usize| {
            let mut fields = vec![
                ("name", SPECIES[layer].name.into()),
                ("radius", Data::Number(self.layers[layer].radius)),
                ("points", Data::Points(self.plants[layer][..].into())),
            ];
            fields.extend(
                self.landscape
                    .heights(&self.plants[layer])
                    .map(|heights| ("heights", Data::Numbers(heights))),
            );
            Data::Record(fields)
        };
        vec![
            ("layers", Data::List((0..LAYERS).map(record).collect())),
            ("bounds", Data::Bounds(self.ground.bounds)),
        ]
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        let mut features = Vec::new();
        for (plants, species) in self.plants.iter().zip(SPECIES) {
            let heights = self.landscape.heights(plants);
            for (index, &plant) in plants.iter().enumerate() {
                let mut properties = vec![("layer", Data::from(species.name))];
                properties.extend(heights.as_ref().map(|heights| ("height", Data::Number(heights[index]))));
                features.push((Geometry::Point(plant), properties));
            }
        }
        Some(Asset::Features(features))
    }
}
