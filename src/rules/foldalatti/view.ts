import type { Sight } from '../game.ts';
import { BORE_DEPTH, type Bore, type Colour, NO_PEGS, opponentOf, type Tally } from './bores.ts';
import { encircledHoles } from './encircle.ts';
import { byHole, type Facing, HOLES, type Hole } from './holes.ts';
import { barOn } from './legal.ts';
import { MODES } from './modes.ts';
import { type BlockOptions, openingOf, setUpOf, withoutStart } from './options.ts';
import { seatOf } from './play.ts';
import type { BlockSeat, BlockState, Ending, Push } from './state.ts';
import { type HolesByFace, NO_HOLES, type Verdict } from './verdicts.ts';

export type SeenPeg = Colour | 'unknown';

/** How a game stands, as far as everybody at the table knows. */
export interface Standing {
  /** Never with `start`. */
  readonly options: BlockOptions;
  /** How many of the first turns are the opening, and Solitaire's set-up. From a start there are none. */
  readonly opening: number;
  readonly setUp: number;
  readonly toMove: BlockSeat | null;
  readonly phase: BlockState['phase'];
  readonly turns: number;
  /** The verdict of the look that is being held up. */
  readonly verdict: Verdict | null;
  readonly ending: Ending | null;
}

/** What may be seen. The scene and the page get this, and never the state. */
export interface BlockView {
  /** Top first. */
  readonly bores: Readonly<Record<Hole, readonly SeenPeg[]>>;
  readonly hand: Tally;
  /** Pegs of each colour that the opponent holds. */
  readonly captive: Tally;
  readonly out: Tally;
  readonly facing: Facing;
  /** The latest push and the peg that it dropped, to be marked. */
  readonly latestPush: Push | null;
  readonly barred: readonly Hole[];
  /** The pegs that count: an encircled group, or those of a verdict. */
  readonly lit: HolesByFace;
  /** Null in free play. */
  readonly standing: Standing | null;
}

export function seenIn(bore: Bore, sight: Sight): SeenPeg[] {
  return bore.map((colour, depth) =>
    depth === 0 || sight === 'open' || (sight === 'look' && depth === BORE_DEPTH - 1) ? colour : 'unknown',
  );
}

function litIn(state: BlockState, verdict: Verdict | null): HolesByFace {
  if (state.ending) {
    return state.ending.counted;
  }
  if (state.phase === 'rod') {
    return { top: encircledHoles(state.bores, opponentOf(state.mover)), under: [] };
  }
  return verdict?.counted ?? NO_HOLES;
}

export function viewBlock(state: BlockState, asked: Sight): BlockView {
  const { options, latest, lost, ending, phase, turns } = state;
  const sight = ending ? 'open' : asked;
  const verdict = latest?.type === 'looked' && sight !== 'memory' ? latest.verdict : null;
  const takesCaptives = MODES[options.mode].captivesToWin !== undefined;
  return {
    bores: byHole((hole) => seenIn(state.bores[hole], sight)),
    hand: state.hand,
    captive: takesCaptives ? lost : NO_PEGS,
    out: takesCaptives ? NO_PEGS : lost,
    facing: state.facing,
    latestPush: latest?.type === 'pushed' ? latest : null,
    barred: ending || phase !== 'turn' ? [] : HOLES.filter((hole) => barOn(state, hole)),
    lit: litIn(state, verdict),
    standing: {
      options: withoutStart(options),
      opening: openingOf(options),
      setUp: setUpOf(options),
      toMove: ending ? null : seatOf(state),
      phase,
      turns,
      verdict,
      ending,
    },
  };
}
