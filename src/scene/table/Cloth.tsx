import { useThree } from '@react-three/fiber';
import { type ReactElement, useMemo, useRef } from 'react';
import { MathUtils, type Mesh } from 'three';
import { rig } from './cameraControl.ts';
import { printTexture } from './clothPrint.ts';
import { setOpacity, useDisposed } from './materials.ts';
import { useMotion } from './motion.ts';
import { type ZoneTextures, zoneMaterial } from './tableFinish.ts';
import { useTable } from './tableState.ts';
import { ZONES, type Zone, zoneGeometry } from './tableTop.ts';
import { ringTexture, weaveTexture } from './textures.ts';

/** How much of the table is there, for a camera this high above it: it fades before it would be in the way. */
export function tablePresence(cameraHeight: number): number {
  return MathUtils.smoothstep(cameraHeight, 0.05, 0.8);
}

/** Solid, it comes after the pieces, so that what they hide is not shaded. Fading, it comes before all that lies on it. */
const ORDER = { solid: 1, fading: -9, veil: -8 } as const;

function ZoneMesh({ zone, pattern, print }: ZoneTextures & { readonly zone: Zone }): ReactElement {
  const get = useThree((state) => state.get);
  const tier = useTable((state) => state.tier);
  const mesh = useRef<Mesh>(null);
  const geometry = useDisposed(useMemo(() => zoneGeometry(zone), [zone]));
  const sharp = useDisposed(
    useMemo(() => zoneMaterial(zone, tier, false, { pattern, print }), [zone, tier, pattern, print]),
  );
  const plain = useDisposed(
    useMemo(() => zoneMaterial(zone, tier, true, { pattern, print }), [zone, tier, pattern, print]),
  );

  useMotion('drawing', (_, rough) => {
    const material = rough && tier === 'cheap' && (zone === 'field' || zone === 'border') ? plain : sharp;
    setOpacity(material, tablePresence(get().camera.position.y), zone === 'veil');
    if (mesh.current) {
      mesh.current.material = material;
      mesh.current.position.z = rig.table.z;
      mesh.current.scale.set(rig.table.scale, 1, rig.table.scale);
      mesh.current.renderOrder = ORDER[zone === 'veil' ? zone : material.transparent ? 'fading' : 'solid'];
    }
    return false;
  });

  return <mesh ref={mesh} geometry={geometry} material={sharp} />;
}

/** The table and its cloth, placed under the set that is framed. */
export function Cloth(): ReactElement {
  const weave = useDisposed(useMemo(weaveTexture, []));
  const print = useDisposed(useMemo(printTexture, []));
  return (
    <>
      {ZONES.map((zone) => (
        <ZoneMesh key={zone} zone={zone} pattern={zone === 'wood' ? ringTexture() : weave} print={print} />
      ))}
    </>
  );
}
