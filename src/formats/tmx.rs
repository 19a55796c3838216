//! A map of tiles as TMX, the format of the Tiled editor.

use std::fmt::Write;
use std::ops::RangeFrom;

use super::TileMap;

/// The name of the tileset's image, which lies beside the map.
pub const TILESET: &str = "tessellab-tiles.png";

/// The map. Every name in it is the program's own, so none needs escaping.
pub fn write(map: &TileMap) -> Result<String, std::fmt::Error> {
    write_floors(std::slice::from_ref(map))
}

/// One map of several floors, which have one size and one tileset. Each is a group of layers, and only the first is shown.
pub(crate) fn write_floors(floors: &[TileMap]) -> Result<String, std::fmt::Error> {
    let TileMap { size: [columns, rows], tile_size: side, kinds, .. } = &floors[0];
    let count = kinds.len();
    let is_grouped = floors.len() > 1;
    let layers = floors.iter().map(|floor| floor.layers.len() + 1 + usize::from(is_grouped)).sum::<usize>();
    let objects = floors.iter().flat_map(|floor| &floor.layers).map(|layer| layer.2.len()).sum::<usize>();
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let tile = format!(r#"tilewidth="{side}" tileheight="{side}""#);
    let ids = format!(r#"nextlayerid="{}" nextobjectid="{}""#, layers + 1, objects + 1);
    writeln!(
        xml,
        r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" {tile} infinite="0" {ids}>"#
    )?;
    writeln!(
        xml,
        r#" <tileset firstgid="1" name="tessellab" {tile} tilecount="{count}" columns="{count}">"#
    )?;
    writeln!(xml, r#"  <image source="{TILESET}" width="{}" height="{side}"/>"#, count as u32 * side)?;
    for (id, (name, solid)) in kinds.iter().enumerate() {
        write!(xml, r#"  <tile id="{id}" type="{name}">"#)?;
        if *solid {
            write!(
                xml,
                r#"<objectgroup draworder="index"><object id="1" x="0" y="0" width="{side}" height="{side}"/></objectgroup>"#
            )?;
        }
        writeln!(xml, "</tile>")?;
    }
    writeln!(xml, " </tileset>")?;
    let mut ids = Ids { layers: 1.., objects: 1.. };
    for (number, floor) in (1..).zip(floors) {
        if is_grouped {
            let id = ids.layers.next().unwrap_or(0);
            writeln!(xml, r#" <group id="{id}" name="floor {number}" visible="{}">"#, u8::from(number == 1))?;
        }
        write_layers(floor, &mut ids, &mut xml)?;
        xml += if is_grouped { " </group>\n" } else { "" };
    }
    Ok(xml + "</map>\n")
}

/// The ids that are still free.
struct Ids {
    layers: RangeFrom<u32>,
    objects: RangeFrom<u32>,
}

fn write_layers(map: &TileMap, ids: &mut Ids, xml: &mut String) -> std::fmt::Result {
    let [columns, rows] = map.size;
    let row = |row: &[u8]| row.iter().map(|kind| (kind + 1).to_string()).collect::<Vec<_>>().join(",");
    let data = map.tiles.chunks(columns as usize).map(row).collect::<Vec<_>>().join(",\n");
    let id = ids.layers.next().unwrap_or(0);
    writeln!(xml, r#" <layer id="{id}" name="tiles" width="{columns}" height="{rows}">"#)?;
    writeln!(xml, "  <data encoding=\"csv\">\n{data}\n</data>\n </layer>")?;
    for ((name, class, objects), id) in map.layers.iter().zip(&mut ids.layers) {
        writeln!(xml, r#" <objectgroup id="{id}" name="{name}">"#)?;
        for (object, id) in objects.iter().zip(&mut ids.objects) {
            let [x, y, width, height] = object.area.map(|tiles| tiles * map.tile_size);
            let name = &object.name;
            writeln!(
                xml,
                r#"  <object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
            )?;
        }
        writeln!(xml, " </objectgroup>")?;
    }
    Ok(())
}
