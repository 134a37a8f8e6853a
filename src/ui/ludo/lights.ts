import { create } from 'zustand';
import type { BoardPlace } from '../../scene/ludo/marks.ts';

export interface Lights {
  /** Squares, yards or the house, with whatever stands there. */
  readonly places: readonly BoardPlace[];
  /** A legal move, such as `12+4`: its pawn is pointed at, and its path shown. */
  readonly move: string | null;
}

const DARK: Lights = { places: [], move: null };

export const useLights = create<Lights>(() => DARK);

/** Lights things on the board from outside, as a lesson does, until the next call. `{}` puts all out. */
export function lightBoard(lights: Partial<Lights>): void {
  useLights.setState({ ...DARK, ...lights });
}
