import { useMemo } from 'react';
import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Matrix4,
  type Quaternion,
  Vector3,
} from 'three';
import { Decals } from './decals.ts';
import { useDisposed } from './materials.ts';
import { useTable } from './tableState.ts';

/** Many copies of a part in one draw call, none of them shown yet. */
export function useInstances(geometry: BufferGeometry, material: Material, capacity: number): InstancedMesh {
  const mesh = useMemo(() => {
    const made = new InstancedMesh(geometry, material, capacity);
    made.instanceMatrix.setUsage(DynamicDrawUsage);
    return Object.assign(made, { count: 0, frustumCulled: false, castShadow: true });
  }, [geometry, material, capacity]);
  return useDisposed(mesh);
}

/** `girth` makes each one thicker or thinner about its own upright axis. */
export function showInstances(
  mesh: InstancedMesh,
  poses: readonly { readonly position: Vector3; readonly rotation: Quaternion; readonly scale?: number }[],
  girth = 1,
): void {
  const matrix = new Matrix4();
  const size = new Vector3();
  mesh.count = Math.min(poses.length, mesh.instanceMatrix.count);
  mesh.visible = mesh.count > 0;
  for (const [index, { position, rotation, scale = 1 }] of poses.slice(0, mesh.count).entries()) {
    mesh.setMatrixAt(index, matrix.compose(position, rotation, size.set(girth, 1, girth).multiplyScalar(scale)));
  }
  mesh.instanceMatrix.needsUpdate = true;
}

export function useDecals(capacity: number): Decals {
  const paintsShadows = useTable((state) => state.tier === 'cheap');
  return useDisposed(useMemo(() => Object.assign(new Decals(capacity), { paintsShadows }), [capacity, paintsShadows]));
}
