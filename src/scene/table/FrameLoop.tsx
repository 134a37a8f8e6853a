import { invalidate, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { useSettings } from '../../device/settings.ts';
import { rig } from './cameraControl.ts';
import type { Size } from './framing.ts';
import { Governor, type Screen } from './governor.ts';
import type { Graphics } from './graphics.ts';
import { requestFrame, runPhase, useMotion } from './motion.ts';
import { useTable } from './tableState.ts';

/** The step of the first frame after a rest, and the longest of any: a slow device skips, but not a whole fall. */
const STEP = { first: 1 / 60, longest: 1 / 10 } as const;
const HIGHEST_RATIO = 2;
/** Software WebGL cannot afford antialiasing, so its still pictures are drawn larger instead, within this budget. */
const OVERSAMPLING = { ratio: 1.5, pixels: 1920 * 1080 } as const;

function screenOf({ width, height }: Size, graphics: Graphics): Screen {
  const area = width * height;
  const full = Math.min(window.devicePixelRatio, HIGHEST_RATIO);
  const oversampled = Math.min(OVERSAMPLING.ratio, Math.sqrt(OVERSAMPLING.pixels / area));
  return { area, full, still: graphics === 'software' ? Math.max(full, oversampled) : full };
}

/** Draws frames while anything moves, then one sharp frame, then none. */
export function FrameLoop({ graphics }: { readonly graphics: Graphics }): null {
  const get = useThree((state) => state.get);
  const [loop] = useState(() => ({ governor: new Governor(graphics), framesInMotion: 0 }));

  useEffect(() => useTable.subscribe((now, before) => now.insets !== before.insets && requestFrame()), []);
  useEffect(() => useSettings.subscribe((now, before) => now.quality !== before.quality && requestFrame()), []);

  useMotion('camera', (seconds) => {
    const { camera, size } = get();
    const { insets } = useTable.getState();
    const step = prefersReducedMotion() ? Number.POSITIVE_INFINITY : seconds;
    return camera instanceof PerspectiveCamera && rig.advance(camera, size, insets, step);
  });

  useFrame(({ gl, scene, camera, size }, elapsed) => {
    const { governor, framesInMotion } = loop;
    const seconds = framesInMotion === 0 ? STEP.first : Math.min(elapsed, STEP.longest);
    const before = useTable.getState();
    const screen = screenOf(size, graphics);
    // The first frames of a motion still pay for the sharp one before them.
    if (framesInMotion > 2) {
      governor.record(elapsed, before.tier, screen);
    }
    const advancing = [runPhase('pieces', seconds), runPhase('camera', seconds)].includes(true);
    const ratio = advancing || rig.held ? governor.ratioInMotion(screen) : screen.still;
    const again = runPhase('drawing', seconds, ratio < 1) || advancing;
    const moving = again || rig.held;
    if (gl.getPixelRatio() !== ratio) {
      gl.setPixelRatio(ratio);
    }
    gl.render(scene, camera);

    loop.framesInMotion = again ? framesInMotion + 1 : 0;
    const earned = moving && governor.tier === 'fine' ? before.tier : governor.tier;
    const { quality } = useSettings.getState();
    const tier = quality === 'auto' ? earned : quality;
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
