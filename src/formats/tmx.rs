//! A map of tiles as TMX, the format of the Tiled editor.

use std::fmt::Write;

use super::TileMap;

/// The name of the tileset's image, which lies beside the map.
pub const TILESET: &str = "tessellab-tiles.png";

/// The map. Every name in it is the program's own, so none needs escaping.
pub fn write(map: &TileMap) -> Result<String, std::fmt::Error> {
    let TileMap { size: [columns, rows], tile_size: side, kinds, layers, .. } = map;
    let count = kinds.len();
    let objects = layers.iter().map(|layer| layer.2.len()).sum::<usize>();
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let tile = format!(r#"tilewidth="{side}" tileheight="{side}""#);
    let ids = format!(r#"nextlayerid="{}" nextobjectid="{}""#, layers.len() + 2, objects + 1);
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
    let row = |row: &[u8]| row.iter().map(|kind| (kind + 1).to_string()).collect::<Vec<_>>().join(",");
    let data = map.tiles.chunks(*columns as usize).map(row).collect::<Vec<_>>().join(",\n");
    writeln!(xml, " </tileset>")?;
    writeln!(xml, r#" <layer id="1" name="tiles" width="{columns}" height="{rows}">"#)?;
    writeln!(xml, "  <data encoding=\"csv\">\n{data}\n</data>\n </layer>")?;
    let mut ids = 1..;
    for (id, (name, class, objects)) in (2..).zip(layers) {
        writeln!(xml, r#" <objectgroup id="{id}" name="{name}">"#)?;
        for (object, id) in objects.iter().zip(&mut ids) {
            let [x, y, width, height] = object.area.map(|tiles| tiles * side);
            let name = &object.name;
            writeln!(
                xml,
                r#"  <object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
            )?;
        }
        writeln!(xml, " </objectgroup>")?;
    }
    Ok(xml + "</map>\n")
}
