import { BORE_DEPTH, type Bores, type Colour, type Tally } from '../../rules/foldalatti/bores.ts';
import { byHole, type Facing, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import type { BlockView, SeenPeg } from '../../rules/foldalatti/view.ts';
import { luck, seedFor } from './luck.ts';

/** A quarter turn of the block wears the memory as much as this many turns. */
const WEAR_OF_TURNING = 0.75;

interface Trace {
  readonly colour: SeenPeg;
  /** The wear at which the peg is forgotten. */
  readonly fadesAt: number;
}

const NO_TRACE: Trace = { colour: 'unknown', fadesAt: 0 };

/** What one player recalls of the pegs. It is fed views, so it holds nothing that was not there for all to see. */
export class Memory {
  private readonly span: number;
  private readonly seed: number;
  private readonly traces: Record<Hole, Trace[]> = byHole(() => []);
  private wear = 0;
  private turns = 0;
  private facing: Facing = 0;

  /** A peg is remembered for `span` turns on average after it was last seen, and for twice that at most. */
  constructor(span: number, seed: number) {
    this.span = span;
    this.seed = seed;
  }

  /** To be called after every move. */
  see({ bores, latestPush, facing, standing }: BlockView): void {
    const turns = standing?.turns ?? 0;
    if (latestPush && turns > this.turns) {
      const { hole, colour, fallen } = latestPush;
      // A falling peg draws the eye to its bore, and whatever is still known of that bore is rehearsed.
      const below = this.traces[hole].map((trace, depth) =>
        fallen ? this.traceOf(this.recalled(trace), hole, depth + 1) : trace,
      );
      this.traces[hole] = [this.traceOf(colour, hole, 0), ...below].slice(0, BORE_DEPTH);
    }
    this.wear += turns - this.turns + (facing === this.facing ? 0 : WEAR_OF_TURNING);
    this.turns = turns;
    this.facing = facing;
    for (const hole of HOLES) {
      const traces = this.traces[hole];
      this.traces[hole] = bores[hole].map((peg, depth) =>
        peg === 'unknown' ? (traces[depth] ?? NO_TRACE) : this.traceOf(peg, hole, depth),
      );
    }
  }

  recall(): Record<Hole, SeenPeg[]> {
    return byHole((hole) => this.traces[hole].map((trace) => this.recalled(trace)));
  }

  private recalled({ colour, fadesAt }: Trace): SeenPeg {
    return fadesAt >= this.wear ? colour : 'unknown';
  }

  private traceOf(colour: SeenPeg, hole: Hole, depth: number): Trace {
    const draw = (this.turns * HOLES.length + HOLES.indexOf(hole)) * (BORE_DEPTH + 1) + depth;
    return { colour, fadesAt: this.wear + 2 * this.span * luck(this.seed, draw) };
  }
}

/** Fills the gaps in a recollection by chance, with the pegs that the hands and the losses leave unaccounted for. */
export function guessBores(recalled: Record<Hole, readonly SeenPeg[]>, inBlock: Tally, seed: number): Bores {
  const pegs = HOLES.flatMap((hole) => recalled[hole]);
  let gaps = pegs.filter((peg) => peg === 'unknown').length;
  let reds = inBlock.red - pegs.filter((peg) => peg === 'red').length;
  const guess = (): Colour => {
    const isRed = luck(seedFor(seed, reds), gaps) * gaps < reds;
    gaps -= 1;
    reds -= Number(isRed);
    return isRed ? 'red' : 'black';
  };
  return byHole((hole) => recalled[hole].map((peg) => (peg === 'unknown' ? guess() : peg)));
}
