//! One tool's result as another's input.

use serde_json::{Value, json};
use tessellab::geometry::Point;

use crate::folder::{Folder, list, mesh_area, points};

#[test]
fn a_dungeons_navmesh_is_its_open_tiles_and_leads_from_the_start_to_the_exit() {
    let folder = Folder::new();
    let level = folder.json("dungeon --preset keep");
    folder.write("level.json", level.to_string());
    let rows: Vec<String> = list(&level["tiles"]);
    let open = rows.concat().chars().filter(|&tile| tile != '#').count();
    assert_eq!(mesh_area(&folder.json("navmesh -i level.json --agent-radius 0")), open as f64);

    let middle = |tile: &Value| {
        let tile: Vec<f64> = list(tile);
        Point::new(tile[0] + 0.5, -tile[1] - 0.5)
    };
    let path = points(&folder.json("navmesh -i level.json")["path"]);
    assert_eq!([path[0], path[path.len() - 1]], [middle(&level["start"]), middle(&level["exit"])]);

    folder.bytes("dungeon --floors 2 -o floors.json");
    folder.assert_warns("navmesh -i floors.json", "first of the dungeon’s 2 floors");
}

#[test]
fn a_forest_on_an_island_keeps_off_water_rivers_and_roads_and_has_heights() {
    let folder = Folder::new();
    let island = folder.json("island --n 1200 --seed 10");
    folder.write("island.json", island.to_string());
    let sites = points(&island["points"]);
    let ways = ["rivers", "roads"].map(|name| list::<Vec<usize>>(&island[name])).concat();
    let legs = Vec::from_iter(ways.iter().flat_map(|way| way.windows(2)));
    assert!(legs.len() > 20);
    for layer in list::<Value>(&folder.json("forest -i island.json")["layers"]) {
        let plants = points(&layer["points"]);
        assert!(plants.len() > 50 && list::<f64>(&layer["heights"]).len() == plants.len());
        for plant in plants {
            let nearest = (0..sites.len())
                .min_by(|&a, &b| sites[a].distance(plant).total_cmp(&sites[b].distance(plant)));
            let biome = &island["biome"][nearest.unwrap()];
            assert!(biome != "sea" && biome != "lake", "{plant:?}");
            assert!(
                legs.iter().all(|leg| plant.nearest_on(sites[leg[0]], sites[leg[1]]).distance(plant) > 1.0)
            );
        }
    }
    assert_eq!(folder.json("forest")["layers"][0].get("heights"), None);
}

#[test]
fn points_go_to_tools_of_points_and_polygons_to_tools_of_polygons() {
    let folder = Folder::new();
    for source in ["poisson", "lloyd", "stipple --n 200 --iterations 2"] {
        let result = folder.json(source);
        folder.write("points.json", result.to_string());
        for tool in ["delaunay", "voronoi"] {
            assert_eq!(
                folder.json(&format!("{tool} -i points.json"))["points"],
                result["points"],
                "{source}"
            );
        }
        folder.assert_refuses("navmesh -i points.json", "no outline of its own");
    }
    folder.write("room.wkt", "POLYGON((0 0,8 0,8 6,0 6,0 0),(2 2,2 3,4 3,4 2,2 2))");
    for source in
        ["ear-clipping", "refine", "navmesh --agent-radius 0", "fracture", "fracture --pattern glass"]
    {
        folder.bytes(&format!("{source} -i room.wkt -o polygon.json"));
        let area = mesh_area(&folder.json("ear-clipping -i polygon.json"));
        assert!((area - 46.0).abs() < 1e-6, "{source}: {area}");
    }
    folder.assert_refuses("dungeon -i polygon.json", "only the JSON that it has saved");
    folder.assert_refuses("shatter -i polygon.json", "not a mesh");
}

#[test]
fn many_paths_are_found_on_one_mesh_and_the_funnel_can_lose() {
    let folder = Folder::new();
    folder.write("room.wkt", "POLYGON((0 0,20 0,20 10,0 10,0 0),(9 2,9 3,10 3,10 2,9 2))");
    folder.write("pairs.json", "[[[8, 7], [9, 1]], [[1, 1], [9.5, 2.4]]]");
    let command = "navmesh -i room.wkt --agent-radius 0 --paths pairs.json";
    assert_eq!(folder.json(command)["paths"], json!([[[8.0, 7.0], [9.0, 1.0]], []]));
    assert!(points(&folder.json(&format!("{command} --search funnel"))["paths"][0]).len() > 2);
    let snapped = points(&folder.json(&format!("{command} --snap"))["paths"][1]);
    assert!(snapped[snapped.len() - 1].distance(Point::new(9.5, 2.0)) < 1e-6);
}
