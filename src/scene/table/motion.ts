import { invalidate } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { useTable } from './tableState.ts';

/** Moves something on by a frame, and says whether it needs another. */
export type Motion = (seconds: number) => boolean;

/** What happens in a frame, in this order: pieces move, the camera moves, and meshes and anchors follow both. */
const PHASES = ['pieces', 'camera', 'drawing'] as const;
type Phase = (typeof PHASES)[number];

const motions: Record<Phase, Set<Motion>> = { pieces: new Set(), camera: new Set(), drawing: new Set() };

/** Asks for a frame, and reports the table as moving until a frame finds that nothing does. */
export function stir(): void {
  if (!document.hidden && !useTable.getState().moving) {
    useTable.setState({ moving: true });
  }
  invalidate();
}

export function runMotions(seconds: number): boolean {
  let moving = false;
  for (const phase of PHASES) {
    for (const motion of motions[phase]) {
      moving = motion(seconds) || moving;
    }
  }
  return moving;
}

/** Runs in every frame that is drawn, and asks for one whenever its component renders. */
export function useMotion(phase: Phase, motion: Motion): void {
  const latest = useRef(motion);
  useLayoutEffect(() => {
    latest.current = motion;
    invalidate();
  });
  useLayoutEffect(() => {
    const run: Motion = (seconds) => latest.current(seconds);
    motions[phase].add(run);
    return () => void motions[phase].delete(run);
  }, [phase]);
}
