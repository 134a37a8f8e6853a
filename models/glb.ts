import { type Accessor, Document, NodeIO, type TypedArray, VertexLayout } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import type { Manifold } from 'manifold-3d';
import { Color, Vector3 } from 'three';
import { type Axis, type Corner, cornersOf } from './surface.ts';

/** A corner's colour, which multiplies its material's: baked shade, or lacquer. */
export type Paint = (corner: Corner) => Color;

export interface Part {
  readonly name: string;
  readonly solid: Manifold;
  readonly paint?: Paint;
  /** The part is its own mirror image along these axes. Only one side is stored, and each axis halves the bytes. */
  readonly mirrors?: readonly Axis[];
}

/** Positions are whole numbers of this length, 0.05 mm: they pack to a third of the size of floats. */
const GRID = 0.0005;
const WHITE = new Color(1, 1, 1);

interface Vertices {
  readonly positions: number[];
  readonly normals: number[];
  readonly colours: number[];
  readonly indices: number[];
}

function verticesOf({ solid, paint, mirrors = [] }: Part): Vertices {
  const vertices: Vertices = { positions: [], normals: [], colours: [], indices: [] };
  const known = new Map<string, number>();
  for (const corner of cornersOf(solid, mirrors)) {
    const position = [...corner.point].map((length) => Math.round(length / GRID));
    const normal = [...corner.normal].map((part) => Math.round(part * 127));
    const colour = [...(paint?.(corner) ?? WHITE)].map((part) => Math.round(part * 255));
    const key = [position, normal, colour].join();
    const index = known.get(key) ?? known.size;
    if (index === known.size) {
      known.set(key, index);
      vertices.positions.push(...position);
      vertices.normals.push(...normal);
      vertices.colours.push(...colour);
    }
    vertices.indices.push(index);
  }
  return vertices;
}

/** The scales that make the rest of a part from the side that is stored. */
function mirrorImages(mirrors: readonly Axis[]): Vector3[] {
  const scales = [new Vector3(1, 1, 1)];
  for (const axis of mirrors) {
    scales.push(...scales.map((scale) => Object.assign(scale.clone(), { [axis]: -1 })));
  }
  return scales.slice(1);
}

/** One binary glTF file with a named mesh for each part. The same parts give the same bytes. */
export function makeGlb(parts: readonly Part[]): Promise<Uint8Array> {
  const document = new Document();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const accessor = (type: 'SCALAR' | 'VEC3', array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);

  for (const part of parts) {
    const { positions, normals, colours, indices } = verticesOf(part);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Int16Array(positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Int8Array(normals)).setNormalized(true))
      .setAttribute('COLOR_0', accessor('VEC3', new Uint8Array(colours)).setNormalized(true))
      .setIndices(accessor('SCALAR', new Uint16Array(indices)));
    const mesh = document.createMesh().addPrimitive(primitive);
    const node = document.createNode(part.name).setMesh(mesh).setScale([GRID, GRID, GRID]);
    for (const scale of mirrorImages(part.mirrors ?? [])) {
      node.addChild(document.createNode().setMesh(mesh).setScale(scale.toArray()));
    }
    scene.addChild(node);
  }
  // Attributes that lie apart gzip better than interleaved ones.
  return new NodeIO()
    .registerExtensions([KHRMeshQuantization])
    .setVertexLayout(VertexLayout.SEPARATE)
    .writeBinary(document);
}
