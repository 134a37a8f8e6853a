import type { Mover } from '../referee/update.ts';

/** One instruction to the scene: act these events out, and then show exactly this view. */
export interface Cue<View, Event> {
  /** Rises with every cue. */
  readonly serial: number;
  /** A snap drops whatever is queued or moving, and shows its view at once. */
  readonly kind: 'act' | 'snap';
  readonly events: readonly Event[];
  readonly view: View;
  /** Who made the move, if these events are one. */
  readonly by?: Mover;
}

/** The scene's whole connection to a game. */
export interface CueFeed<View, Event> {
  /** What a scene that has only now appeared snaps to. */
  latest(): Cue<View, Event>;
  /** Hears every later cue, in order. While nobody listens, a cue counts as shown at once. */
  subscribe(listener: (cue: Cue<View, Event>) => void): () => void;
  /** The scene reports that this cue, and all before it, have been shown. */
  shown(serial: number): void;
  /** How many times the normal speed it is to be acted at, right now. */
  speed(): number;
}
