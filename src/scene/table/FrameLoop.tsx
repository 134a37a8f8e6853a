import { invalidate, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { useSettings } from '../../device/settings.ts';
import { rig } from './cameraControl.ts';
import type { Size } from './freeArea.ts';
import { Governor, type Screen } from './governor.ts';
import type { Graphics } from './graphics.ts';
import { setLighting } from './lighting.ts';
import { useDisposed } from './materials.ts';
import { requestFrame, runPhase, useMotion } from './motion.ts';
import { Painter } from './painter.ts';
import { reportFromScene, useTable } from './tableState.ts';
import { useTheme } from './theme.ts';

/** The step of the first frame after a rest, and the longest of any: a slow device skips, but not a whole fall. */
const STEP = { first: 1 / 60, longest: 1 / 10 } as const;
const HIGHEST_RATIO = 2;
const OVERSAMPLED_AREA = 1920 * 1200;

function screenOf({ width, height }: Size, graphics: Graphics): Screen {
  const area = width * height;
  const full = Math.min(window.devicePixelRatio, HIGHEST_RATIO);
  // A graphics card can afford a still picture at twice the size, which also smooths grain and print.
  return { area, full, still: graphics === 'hardware' && area <= OVERSAMPLED_AREA ? HIGHEST_RATIO : full };
}

/** Draws frames while anything moves, then one sharp frame, then none. */
export function FrameLoop({ graphics }: { readonly graphics: Graphics }): null {
  const get = useThree((state) => state.get);
  const [loop] = useState(() => ({ governor: new Governor(graphics), framesInMotion: 0, waited: false }));
  const painter = useDisposed(useMemo(() => new Painter(graphics), [graphics]));
  const theme = useTheme();

  useLayoutEffect(() => {
    setLighting(theme);
    requestFrame();
  }, [theme]);
  // three uploads meshes and textures again by itself.
  useEffect(() => {
    const canvas = get().gl.domElement;
    canvas.addEventListener('webglcontextrestored', requestFrame);
    return () => canvas.removeEventListener('webglcontextrestored', requestFrame);
  }, [get]);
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
    const still = !advancing && !rig.held && rig.isFramed;
    const ratio = still ? screen.still : governor.ratioInMotion(screen);
    const rough = !still && ratio < 1;
    const again = runPhase('drawing', seconds, rough) || advancing;
    const moving = again || rig.held;
    const earned = moving && governor.tier === 'fine' ? before.tier : governor.tier;
    const { quality } = useSettings.getState();
    const tier = quality === 'auto' ? earned : quality;
    // The page answers the end of a move with changes of its own. Waiting a frame saves drawing the costly still twice.
    loop.waited = !moving && before.moving && !loop.waited;
    const postponed = loop.waited || tier !== before.tier;
    if (!postponed) {
      if (gl.getPixelRatio() !== ratio) {
        gl.setPixelRatio(ratio);
      }
      painter.draw(gl, scene, camera, tier, rough ? 'rough' : still ? 'still' : 'moving');
    }

    loop.framesInMotion = again ? framesInMotion + 1 : 0;
    const surface = rig.isFramed && (!postponed || before.surface === 'ready') ? 'ready' : 'loading';
    const report = { moving: moving || postponed, tier, surface } as const;
    if (report.moving !== before.moving || tier !== before.tier || surface !== before.surface) {
      reportFromScene(report);
    }
    if (again || postponed) {
      invalidate();
    }
  }, 1);

  return null;
}
