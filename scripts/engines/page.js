// The half of in-three.js that runs in the browser.

import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(400, 300);

/**
 * A model's parts, each as a `Part` of parts.py, and its picture as a data address.
 * @param {string} address
 */
export async function inspect(address) {
  const isObj = address.endsWith(".obj");
  const model = isObj ? await new OBJLoader().loadAsync(address) : (await new GLTFLoader().loadAsync(address)).scene;
  model.updateMatrixWorld();
  /** @type {Map<THREE.Object3D, THREE.Mesh[]>} */
  const nodes = new Map();
  model.traverse((mesh) => {
    if (!(mesh instanceof THREE.Mesh)) return;
    // A glTF node of several materials becomes a group of meshes. Only nodes keep their names as they were written.
    const node = isObj || mesh.userData.name ? mesh : (mesh.parent ?? mesh);
    nodes.set(node, [...(nodes.get(node) ?? []), mesh]);
  });
  const parts = Array.from(nodes, ([node, meshes]) => describe(node, meshes));
  const box = new THREE.Box3().setFromObject(model);
  // Shards are drawn a little apart, so that their broken faces show.
  for (const node of nodes.keys()) if (node.name.startsWith("shard")) node.position.multiplyScalar(1.15);
  return { parts, picture: render(model, box) };
}

/**
 * @param {THREE.Object3D} node
 * @param {THREE.Mesh[]} meshes
 */
function describe(node, meshes) {
  const corners = meshes.flatMap(({ geometry: { index, attributes }, matrixWorld }) =>
    Array.from({ length: (index ?? attributes.position).count }, (_, k) =>
      new THREE.Vector3().fromBufferAttribute(attributes.position, index ? index.getX(k) : k).applyMatrix4(matrixWorld),
    ),
  );
  let area = 0;
  let volume = 0;
  for (let k = 0; k < corners.length; k += 3) {
    const [a, b, c] = corners.slice(k, k + 3).map((corner) => corner.clone().sub(corners[0]));
    const normal = b.sub(a).cross(c.sub(a));
    area += normal.y / 2;
    volume += normal.dot(a) / 6;
  }
  const { min, max } = new THREE.Box3().setFromPoints(corners);
  return {
    name: node.userData.name ?? node.name,
    parent: node.parent?.userData.name ?? null,
    origin: node.getWorldPosition(new THREE.Vector3()).toArray(),
    box: [min.toArray(), max.toArray()],
    triangles: corners.length / 3,
    materials: meshes.flatMap((mesh) => mesh.material).map(describeMaterial),
    has_uvs: meshes.some((mesh) => mesh.geometry.hasAttribute("uv")),
    has_colours: meshes.some((mesh) => mesh.geometry.hasAttribute("color")),
    area_facing_up: area,
    volume,
  };
}

/** @param {THREE.Material} material */
function describeMaterial(material) {
  const images = Object.values(material).flatMap((value) => (value instanceof THREE.Texture ? [value.source] : []));
  const isSeeThrough = material.transparent || material.alphaTest > 0;
  return { name: material.name, alpha: isSeeThrough ? material.opacity : 1, images: new Set(images).size };
}

/**
 * @param {THREE.Object3D} model
 * @param {THREE.Box3} box
 */
function render(model, box) {
  const { center, radius } = box.getBoundingSphere(new THREE.Sphere());
  const camera = new THREE.PerspectiveCamera(30, 4 / 3, radius / 5, radius * 20);
  camera.position.set(0.5, 0.8, 1).setLength(3.4 * radius).add(center);
  camera.lookAt(center);
  const sun = new THREE.DirectionalLight("white", 2.5);
  sun.position.set(-1, 1.5, 1);
  const scene = new THREE.Scene().add(model, sun, new THREE.AmbientLight("white", 0.3));
  scene.background = new THREE.Color("#404040");
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
}
