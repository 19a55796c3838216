//! An island's heightmaps and its terrain pack.

use std::io::{Cursor, Read};

use crate::folder::{Folder, decoded, list, points};
use crate::support::result;

fn levels(raw: &[u8], from_bytes: fn([u8; 2]) -> u16) -> Vec<u16> {
    raw.as_chunks().0.iter().copied().map(from_bytes).collect()
}

#[test]
fn the_pack_has_the_same_heights_twice_and_weights_that_add_up() {
    let pack = Folder::new().bytes("island --n 1000 --size 65 --format zip");
    let mut pack = zip::ZipArchive::new(Cursor::new(pack)).unwrap();
    let mut files = std::collections::BTreeMap::new();
    for index in 0..pack.len() {
        let mut file = pack.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        files.insert(String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes);
    }
    let pixels = |name: &str| decoded(files[name].clone()).1;
    assert_eq!(
        levels(&pixels("height.png"), u16::from_be_bytes),
        levels(&files["height.r16"], u16::from_le_bytes)
    );
    let weights =
        Vec::from_iter(files.keys().filter(|name| name.starts_with("biome-")).map(|name| pixels(name)));
    assert!(
        (0..65 * 65).all(|pixel| weights.iter().map(|weight| u32::from(weight[pixel])).sum::<u32>() == 255)
    );
    let water = pixels("water.png");
    assert!(water[0] == 255 && water.contains(&0));
    assert!(files["trees.csv"].split(|&byte| byte == b'\n').count() > 100);
}

#[test]
fn a_heightmap_has_no_cliff_at_its_border() {
    let heights = levels(
        &Folder::new().bytes("island --n 1000 --land 0.7 --size 257 --format r16"),
        u16::from_le_bytes,
    );
    for along in 0..257 {
        for [outer, inner] in [[along, along + 257], [along * 257, along * 257 + 1]] {
            assert!(heights[outer].abs_diff(heights[inner]) < 3_000, "{outer}");
        }
    }
}

#[test]
fn the_land_takes_the_shape_of_an_outline() {
    let folder = Folder::new();
    folder.write("corner.wkt", "POLYGON((0 0,10 0,10 3,3 3,3 10,0 10,0 0))");
    let island = folder.json("island --n 1000 -i corner.wkt");
    let biomes: Vec<String> = list(&island["biome"]);
    let land =
        Vec::from_iter(points(&island["points"]).into_iter().zip(biomes).filter(|cell| cell.1 != "sea"));
    assert!(land.len() > 250 && land.iter().all(|(site, _)| site.x < 450.0 || site.y < 450.0));
}

#[test]
fn holding_a_brush_changes_no_island_whichever_was_made_before() {
    for settings in
        ["seed=2", "seed=2&land=0.3", "seed=2&land=0.3&shape=atoll", "seed=3&land=0.3&shape=atoll"]
    {
        let link = format!("#/island?n=600&{settings}");
        assert!(result(&format!("{link}&tap=land"))["elevation"] == result(&link)["elevation"], "{settings}");
    }
}
