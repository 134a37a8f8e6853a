import { invalidate, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { rig } from './cameraControl.ts';
import { Governor } from './governor.ts';
import type { Graphics } from './graphics.ts';
import { runMotions, stir, useMotion } from './motion.ts';
import { useTable } from './tableState.ts';

/** The step of the first frame after a rest, and the longest of any: a slow device skips, but not a whole fall. */
const STEP = { first: 1 / 60, longest: 1 / 10 } as const;
const HIGHEST_RATIO = 2;

/** Draws frames while anything moves, then one sharp frame, then none. */
export function FrameLoop({ graphics }: { readonly graphics: Graphics }): null {
  const get = useThree((state) => state.get);
  const [loop] = useState(() => ({ governor: new Governor(graphics), framesInMotion: 0 }));

  useEffect(
    () =>
      useTable.subscribe((now, before) => {
        if (now.insets !== before.insets || now.quality !== before.quality) {
          stir();
        }
      }),
    [],
  );

  useMotion('camera', (seconds) => {
    const { camera, size } = get();
    const { insets, reducedMotion } = useTable.getState();
    const step = reducedMotion ? Number.POSITIVE_INFINITY : seconds;
    return camera instanceof PerspectiveCamera && rig.advance(camera, size, insets, step);
  });

  useFrame(({ gl, scene, camera, size }, elapsed) => {
    const { governor, framesInMotion } = loop;
    const again = runMotions(framesInMotion === 0 ? STEP.first : Math.min(elapsed, STEP.longest));
    const moving = again || rig.held;
    const before = useTable.getState();
    const screen = { area: size.width * size.height, full: Math.min(window.devicePixelRatio, HIGHEST_RATIO) };
    // The first frames of a motion still pay for the sharp one before them.
    if (framesInMotion > 2) {
      governor.record(elapsed, before.tier, screen);
    }
    const ratio = moving ? governor.ratioInMotion(screen) : screen.full;
    if (gl.getPixelRatio() !== ratio) {
      gl.setPixelRatio(ratio);
    }
    gl.render(scene, camera);

    loop.framesInMotion = again ? framesInMotion + 1 : 0;
    const earned = moving && governor.tier === 'fine' ? before.tier : governor.tier;
    const tier = before.quality === 'auto' ? earned : before.quality;
    const surface = rig.isFramed ? 'ready' : 'loading';
    const report = { moving: moving || tier !== before.tier, tier, surface } as const;
    if (report.moving !== before.moving || tier !== before.tier || surface !== before.surface) {
      useTable.setState(report);
    }
    if (again || tier !== before.tier) {
      invalidate();
    }
  }, 1);

  return null;
}
