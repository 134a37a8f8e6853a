import { invalidate } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { reportFromScene, useTable } from './tableState.ts';

/**
 * Moves something on by a frame, and says whether it needs another.
 * The `drawing` phase is told of a `rough` frame: one of few pixels, in which detail would be wasted.
 */
export type Motion = (seconds: number, rough: boolean) => boolean;

/** What happens in a frame, in this order: pieces move, the camera moves, and meshes and anchors follow both. */
type Phase = 'pieces' | 'camera' | 'drawing';

const motions: Record<Phase, Set<Motion>> = { pieces: new Set(), camera: new Set(), drawing: new Set() };

/** Asks for a frame, and reports the table as moving until a frame finds that nothing does. */
export function requestFrame(): void {
  if (!document.hidden && !useTable.getState().moving) {
    reportFromScene({ moving: true });
  }
  invalidate();
}

export function runPhase(phase: Phase, seconds: number, rough = false): boolean {
  return [...motions[phase]].map((motion) => motion(seconds, rough)).includes(true);
}

/** Runs in every frame that is drawn, and asks for one whenever its component renders. */
export function useMotion(phase: Phase, motion: Motion): void {
  const latest = useRef(motion);
  useLayoutEffect(() => {
    latest.current = motion;
    invalidate();
  });
  useLayoutEffect(() => {
    const run: Motion = (seconds, rough) => latest.current(seconds, rough);
    motions[phase].add(run);
    return () => void motions[phase].delete(run);
  }, [phase]);
}
