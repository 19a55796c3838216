//! A box bursts into Voronoi shards and comes together again, in Bevy.

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::mesh::PrimitiveTopology;
use bevy::prelude::*;
use tessellab::generate::shatter::{Shard, Solid};

const IMPACT: Vec3 = Vec3::new(0.2, 0.3, 0.5);

/// Where a shard's centre of mass is while the box is whole.
#[derive(Component)]
struct Home(Vec3);

fn main() {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, set_up).add_systems(Update, burst).run();
}

fn set_up(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) -> Result {
    let outside = materials.add(Color::srgb(0.2, 0.4, 0.8));
    let inside = materials.add(Color::srgb(0.9, 0.8, 0.6));
    let solid = solid_of(&Cuboid::new(2.0, 2.0, 1.0).into())?;
    for shard in solid.shatter(&solid.sites(IMPACT.as_dvec3().into(), 0.7, 60, 1)) {
        let mut entity =
            commands.spawn((Home(vector(shard.pivot)), Transform::default(), Visibility::default()));
        for (is_outside, material) in [(true, &outside), (false, &inside)] {
            if let Some(mesh) = faces_of(&shard, is_outside) {
                entity.with_child((Mesh3d(meshes.add(mesh)), MeshMaterial3d(material.clone())));
            }
        }
    }
    let from = |x, y, z| Transform::from_xyz(x, y, z).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((DirectionalLight { illuminance: 3000.0, ..default() }, from(1.0, 3.0, 2.0)));
    // The default tone mapping needs another of Bevy's features.
    commands.spawn((Camera3d::default(), Tonemapping::None, from(3.0, 2.5, 7.0)));
    Ok(())
}

/// Any closed mesh will do. Vertices at the same place are joined.
fn solid_of(mesh: &Mesh) -> Result<Solid> {
    let corners = mesh.triangles()?.flat_map(|triangle| triangle.vertices);
    let vertices: Vec<[f64; 3]> = corners.map(|corner| corner.as_dvec3().into()).collect();
    let triangles: Vec<[u32; 3]> = (0..vertices.len() as u32).step_by(3).map(|k| [k, k + 1, k + 2]).collect();
    Ok(Solid::new(&vertices, &triangles)?)
}

/// The faces that were the box's, or the broken ones, round the shard's pivot.
fn faces_of(shard: &Shard, is_outside: bool) -> Option<Mesh> {
    let faces = (0..shard.triangles.len()).filter(|&face| shard.sources[face].is_some() == is_outside);
    let position = |corner: u32| vector(shard.vertices[corner as usize]) - vector(shard.pivot);
    let (positions, normals): (Vec<Vec3>, Vec<Vec3>) = faces
        .flat_map(|face| shard.triangles[face].map(|corner| (position(corner), vector(shard.normals[face]))))
        .unzip();
    (!positions.is_empty()).then(|| {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
    })
}

fn vector(coordinates: [f64; 3]) -> Vec3 {
    Vec3::from(coordinates.map(|along| along as f32))
}

fn burst(time: Res<Time>, mut shards: Query<(&Home, &mut Transform)>) {
    let apart = time.elapsed_secs().sin().max(0.0);
    for (&Home(home), mut transform) in &mut shards {
        let away = home - IMPACT;
        transform.translation = home + away * 1.2 * apart;
        transform.rotation = Quat::from_scaled_axis(away.cross(Vec3::Z) * 0.5 * apart);
    }
}
