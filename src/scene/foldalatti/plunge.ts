import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import type { FallenPeg } from '../../rules/foldalatti/state.ts';
import type { BlockBody } from './blockBody.ts';
import { PEG } from './dimensions.ts';
import type { LoosePeg } from './loosePeg.ts';
import type { LoosePegs } from './loosePegs.ts';

/** Faster than this, pegs would bounce about under the block. */
const FASTEST = 3.3;

/** One bore's pegs as the rod pushes them out, whether a hand or a script holds it. */
export class Plunge {
  readonly hole: Hole;
  /** How far the column has been pushed. */
  depth = 0;
  readonly #block: BlockBody;
  readonly #loose: LoosePegs;
  /** Top first. */
  readonly #pegs: readonly FallenPeg[];
  readonly #dropped: LoosePeg[] = [];
  #left: number;
  #undone = false;

  constructor(block: BlockBody, loose: LoosePegs, hole: Hole, pegs: readonly FallenPeg[]) {
    this.hole = hole;
    this.#block = block;
    this.#loose = loose;
    this.#pegs = pegs;
    this.#left = pegs.length;
  }

  /** Whether a peg has come out. */
  get begun(): boolean {
    return this.#left < this.#pegs.length;
  }

  get emptied(): boolean {
    return this.#left === 0;
  }

  /** The rod's tip is at this depth. Until a peg has come out, the column follows it back up too. */
  press(depth: number, speed: number): void {
    if (this.emptied) {
      return;
    }
    this.depth = Math.max(depth, this.begun ? this.depth : 0);
    for (const peg of this.#pegs.slice(0, this.#left).reverse()) {
      if (this.depth >= (BORE_DEPTH + 1 - this.#left) * PEG.length - 1e-6) {
        this.#left -= 1;
        this.#block.release(this.hole, peg.colour, (pose) => {
          if (!this.#undone) {
            this.#dropped.push(this.#loose.drop(peg, pose, Math.min(speed, FASTEST)));
          }
        });
      }
    }
    this.#show(this.emptied ? 0 : this.depth);
  }

  /** The pegs that are left have been dealt with elsewhere. */
  end(): void {
    this.#left = 0;
  }

  /** Puts every peg back into the bore. */
  undo(): void {
    for (const peg of this.#dropped) {
      this.#loose.put(peg, { kind: 'gone' });
    }
    if (this.#pegs.length === 0) {
      // It was given nothing to push, as in a game, so the bore is not its to redraw.
      return;
    }
    this.#undone = true;
    this.#left = this.#pegs.length;
    this.#show(0);
    this.end();
  }

  #show(depth: number): void {
    this.#block.bores[this.hole] = this.#pegs.slice(0, this.#left).map(({ colour }) => colour);
    this.#block.slide[this.hole] = depth / PEG.length;
  }
}
