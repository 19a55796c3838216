//! The meshes that `shatter` reads, and the models that it and `fracture` write.

use serde_json::Value;

use crate::folder::{Folder, list};

/// A box of 1 × 2 × 3 whose faces are quads, each with the whole of an image.
const BOX: &str =
    "v 0 0 0\nv 1 0 0\nv 1 2 0\nv 0 2 0\nv 0 0 3\nv 1 0 3\nv 1 2 3\nv 0 2 3\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
f 5/1 6/2 7/3 8/4\nf 2/1 1/2 4/3 3/4\nf 1/1 2/2 6/3 5/4\nf 8/1 7/2 3/3 4/4\nf 6/1 2/2 3/3 7/4\n";
const LID: &str = "f 1/1 5/2 8/3 4/4\n";

fn volume(result: &Value) -> f64 {
    list::<Value>(&result["shards"]).iter().map(|shard| shard["volume"].as_f64().unwrap()).sum()
}

/// Each triangle of a material, as its corners' places in the scene and in an image.
fn faces(glb: &[u8], material: &str) -> Vec<[([f32; 3], [f32; 2]); 3]> {
    let model = gltf::Gltf::from_slice(glb).unwrap();
    let mut faces = Vec::new();
    for node in model.nodes() {
        let pivot = node.transform().decomposed().0;
        for primitive in
            node.mesh().unwrap().primitives().filter(|part| part.material().name() == Some(material))
        {
            let reader = primitive.reader(|_| model.blob.as_deref());
            let places =
                reader.read_positions().unwrap().map(|at| [0, 1, 2].map(|axis| at[axis] + pivot[axis]));
            let corners = Vec::from_iter(places.zip(reader.read_tex_coords(0).unwrap().into_f32()));
            let indices = Vec::from_iter(reader.read_indices().unwrap().into_u32());
            faces.extend(
                indices.as_chunks::<3>().0.iter().map(|face| face.map(|corner| corners[corner as usize])),
            );
        }
    }
    assert!(!faces.is_empty(), "{material}");
    faces
}

#[test]
fn a_mesh_is_read_from_obj_glb_and_stl_and_a_hole_is_pointed_out() {
    let folder = Folder::new();
    folder.write("box.obj", [BOX, LID].concat());
    assert!((volume(&folder.json("shatter -i box.obj --n 9 --impact 0,1,1")) - 6.0).abs() < 1e-9);
    folder.bytes("shatter -i box.obj --n 1 -o box.glb");
    assert!((volume(&folder.json("shatter -i box.glb --n 9")) - 6.0).abs() < 1e-5);
    folder.write("slope.csv", "x,y,z\n0,0,0\n10,0,4\n10,5,4\n0,5,0\n");
    folder.bytes("terrain -i slope.csv -o block.stl");
    assert!((volume(&folder.json("shatter -i block.stl --n 9")) - 110.0).abs() < 1e-4);
    folder.write("open.obj", BOX);
    folder.assert_refuses("shatter -i open.obj", "hole at the edge from (0, ");
}

#[test]
fn outer_faces_keep_their_uvs_and_each_shard_has_a_collider() {
    let folder = Folder::new();
    folder.write("box.obj", [BOX, LID].concat());
    let glb = folder.bytes("shatter -i box.obj --n 9 --format glb");
    let front = Vec::from_iter(
        faces(&glb, "outside").into_iter().filter(|face| face.iter().all(|corner| corner.0[2] > 2.9999)),
    );
    assert!(front.len() > 2);
    for ([x, y, _], [u, v]) in front.into_iter().flatten() {
        assert!((u - x).abs() < 1e-5 && (v - (1.0 - y / 2.0)).abs() < 1e-5, "{x}, {y}: {u}, {v}");
    }
    assert!(faces(&glb, "inside").len() > 9);
    let model = gltf::Gltf::from_slice(&glb).unwrap();
    let shards = Vec::from_iter(model.scenes().flat_map(|scene| scene.nodes()));
    assert!(shards.len() == 9 && shards.iter().all(|shard| shard.children().count() == 1));
}

#[test]
fn every_face_of_a_panes_shards_has_an_area_in_the_image() {
    for pattern in ["cells", "glass"] {
        let glb = Folder::new().bytes(&format!("fracture --pattern {pattern} --format glb"));
        for [a, b, c] in faces(&glb, "shard").into_iter().map(|face| face.map(|corner| corner.1)) {
            assert_ne!((b[0] - a[0]) * (c[1] - a[1]), (b[1] - a[1]) * (c[0] - a[0]));
        }
    }
}

#[test]
fn the_shards_of_a_drawing_are_saved_where_it_had_the_shape() {
    let folder = Folder::new();
    folder.write("sign.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><rect x="20" y="10" width="60" height="30"/></svg>"#);
    let drawing = folder.text("fracture -i sign.svg --n 8 --format outlines");
    assert!(drawing.contains(r#"viewBox="0 0 200 100""#), "{drawing}");
    folder.write("shards.svg", drawing);
    let bounds = |file: &str| {
        let corners = crate::folder::points(&folder.json(&format!("ear-clipping -i {file}"))["points"]);
        tessellab::geometry::Bounds::around(corners).unwrap()
    };
    assert_eq!(bounds("shards.svg"), bounds("sign.svg"));
}

#[test]
fn a_link_takes_its_file_again_and_odd_files_are_told_of() {
    let folder = Folder::new();
    let whole = [BOX, LID].concat();
    folder.write("box.obj", &whole);
    assert_eq!(folder.json("open #/shatter?n=5&file=1 -i box.obj"), folder.json("shatter --n 5 -i box.obj"));
    folder.write(
        "two.obj",
        whole + "v 0.5 1 1\nv 4 1 1\nv 0.5 4 1\nv 0.5 1 4\nf 9 11 10\nf 9 10 12\nf 9 12 11\nf 10 11 12\n",
    );
    folder.assert_warns("shatter -i two.obj --n 3", "may overlap");
    let mut model = folder.json("shatter -i box.obj --n 1 --format gltf");
    model["meshes"][1]["primitives"][0]["attributes"]["POSITION"] = 99.into();
    folder.write("broken.gltf", model.to_string());
    folder.assert_refuses("shatter -i broken.gltf", "no accessor 99");
}
