import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo } from 'react';
import { type CameraPose, CameraRig, type CloseUp } from './cameraRig.ts';
import type { Framing } from './framing.ts';
import { freeSize } from './freeArea.ts';
import { steer } from './gestures.ts';
import { requestFrame } from './motion.ts';
import { reportFromScene, useTable } from './tableState.ts';

export type { CameraPose };

export const rig = new CameraRig();

/** Glides the camera to a pose; `home` is Reset view. */
export function moveCamera(pose: CameraPose): void {
  if (rig.isFramed) {
    rig.moveTo(pose);
    requestFrame();
  }
}

export function steerCamera(key: string): void {
  steer(rig, key);
  requestFrame();
}

/** Glides the camera to a point of interest, and keeps that in the middle until the next `moveCamera`. */
export function glideTo(closeUp: CloseUp): void {
  rig.glideTo(closeUp);
  requestFrame();
}

/** Width over height of the part of the table that the page leaves free. */
export function useFreeAspect(): number {
  const size = useThree((state) => state.size);
  const insets = useTable((state) => state.insets);
  const { width, height } = useMemo(() => freeSize(size, insets), [size, insets]);
  return width / height;
}

/** Puts a game before the camera; memoise the framing. The table is `ready` from the next frame on. */
export function useFraming(framing: Framing): void {
  useLayoutEffect(() => {
    rig.frame(framing);
    requestFrame();
  }, [framing]);
  useLayoutEffect(
    () => () => {
      rig.frame(null);
      reportFromScene({ surface: 'loading' });
    },
    [],
  );
}
