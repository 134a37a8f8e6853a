import type { Cue } from '../../presenter/cues.ts';
import type { Script } from './script.ts';

/** A game's pieces, as the cue player directs them. */
export interface Performer<View, Event> {
  /** A hand holds something. That is followed in real time, at any speed and under reduced motion too. */
  readonly handled?: boolean;
  /** Puts back what a hand holds, since it was picked up for a position that is gone. */
  breakOff?(): void;
  /** Drops whatever moves and shows the view. `skipped` are the events that led to it and are not acted out. */
  snap(view: View, skipped: readonly Event[]): void;
  /** Acts a cue out. When the script returns, the cue counts as shown and the next one starts. */
  act(cue: Cue<View, Event>): Script;
  /** Moves whatever runs beside the scripts, and says whether any of it is still moving. */
  advance(seconds: number): boolean;
}

/** Each waiting cue adds this much to the pace. */
const HURRY = 1.2;
/** Further behind than this, the oldest cues are skipped. */
const LONGEST_QUEUE = 6;

/** Plays cues in order, and catches up when they come faster than they can be shown. */
export class CuePlayer<View, Event> {
  readonly #performer: Performer<View, Event>;
  readonly #onShown: (serial: number) => void;
  /** The first is the one being acted. */
  #queue: Cue<View, Event>[] = [];
  #script: Script | null = null;

  constructor(performer: Performer<View, Event>, onShown: (serial: number) => void) {
    this.#performer = performer;
    this.#onShown = onShown;
  }

  take(cue: Cue<View, Event>): void {
    this.#performer.breakOff?.();
    if (cue.kind === 'snap') {
      this.#queue = [cue];
      this.skip(1);
    } else {
      this.#queue.push(cue);
    }
  }

  /** Shows the outcome of the oldest cues at once; of all, unless told how many. */
  skip(count: number = this.#queue.length): void {
    const skipped = this.#queue.splice(0, count);
    const last = skipped.at(-1);
    if (last) {
      this.#script = null;
      const events = skipped.flatMap((cue) => (cue.kind === 'act' ? cue.events : []));
      this.#performer.snap(last.view, events);
      this.#onShown(last.serial);
    }
  }

  /** Whether anything is left to move. */
  advance(seconds: number): boolean {
    this.skip(Math.max(0, this.#queue.length - LONGEST_QUEUE));
    const hurried = seconds * (1 + HURRY * Math.max(0, this.#queue.length - 1));
    for (let cue = this.#queue[0]; cue; cue = this.#queue[0]) {
      this.#script ??= this.#performer.act(cue);
      if (!this.#script.next(hurried).done) {
        break;
      }
      this.#script = null;
      this.#queue.shift();
      this.#onShown(cue.serial);
    }
    return this.#performer.advance(hurried) || this.#queue.length > 0;
  }
}
