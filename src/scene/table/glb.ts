import { BufferAttribute, BufferGeometry, Float32BufferAttribute } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

// Reads the files that models/glb.ts writes, and no other glTF. three's own loader would add 20 kB to the first load.

interface Node {
  readonly name?: string;
  readonly mesh: number;
  readonly scale: readonly [number, number, number];
  /** A part's mirror images. */
  readonly children?: readonly number[];
}

interface Accessor {
  readonly bufferView: number;
  readonly byteOffset?: number;
  readonly count: number;
}

interface Primitive {
  readonly attributes: Readonly<Record<'POSITION' | 'NORMAL' | 'COLOR_0', number>>;
  readonly indices: number;
}

interface Contents {
  readonly nodes: readonly Node[];
  readonly meshes: readonly { readonly primitives: readonly Primitive[] }[];
  readonly accessors: readonly Accessor[];
  readonly bufferViews: readonly { readonly byteOffset?: number }[];
}

const JSON_LENGTH_AT = 12;
const JSON_AT = 20;
const CHUNK_HEADER = 8;
/** Each vertex's three numbers are padded to four. */
const STRIDE = 4;

function entry<Entry>(list: readonly Entry[], index: number): Entry {
  const found = list[index];
  if (found === undefined) {
    throw new Error('The model file is damaged.');
  }
  return found;
}

/** Each named part with its mirror images, as one geometry in true lengths. */
export function readParts(file: ArrayBuffer): Map<string, BufferGeometry> {
  const jsonLength = new DataView(file).getUint32(JSON_LENGTH_AT, true);
  const contents: Contents = JSON.parse(new TextDecoder().decode(new Uint8Array(file, JSON_AT, jsonLength)));

  const locate = (accessor: number): { start: number; count: number } => {
    const { bufferView, byteOffset = 0, count } = entry(contents.accessors, accessor);
    const viewStart = entry(contents.bufferViews, bufferView).byteOffset ?? 0;
    return { start: JSON_AT + jsonLength + CHUNK_HEADER + viewStart + byteOffset, count };
  };

  const attribute = (
    accessor: number,
    Numbers: typeof Int16Array | typeof Int8Array | typeof Uint8Array,
    one: number,
  ): BufferAttribute => {
    const { start, count } = locate(accessor);
    const stored = new Numbers(file, start, count * STRIDE).filter((_, index) => index % STRIDE < 3);
    return new Float32BufferAttribute(
      Float32Array.from(stored, (value) => value / one),
      3,
    );
  };

  const geometryOf = ({ mesh, scale, children = [] }: Node): BufferGeometry => {
    const { attributes, indices } = entry(entry(contents.meshes, mesh).primitives, 0);
    const { start, count } = locate(indices);
    const stored = new BufferGeometry()
      .setAttribute('position', attribute(attributes.POSITION, Int16Array, 1))
      .setAttribute('normal', attribute(attributes.NORMAL, Int8Array, 127))
      .setAttribute('color', attribute(attributes.COLOR_0, Uint8Array, 255))
      .setIndex(new BufferAttribute(new Uint16Array(file, start, count), 1))
      .scale(...scale);
    const images = children.map((child) => {
      const [x, y, z] = entry(contents.nodes, child).scale;
      const image = stored.clone().scale(x, y, z);
      if (x * y * z < 0) {
        image.index?.array.reverse();
      }
      return image;
    });
    const geometry = mergeGeometries([stored, ...images]);
    geometry.computeBoundingBox();
    geometry.computeBoundingSphere();
    return geometry;
  };

  return new Map(contents.nodes.flatMap((node) => (node.name ? [[node.name, geometryOf(node)]] : [])));
}
