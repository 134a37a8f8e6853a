import { pegsIn } from '../planes.ts';
import type { Position } from '../search/position.ts';
import { allBoards, BOARD_COUNT, boardOf, byBoard } from './boards.ts';

/** Five captives end the game, so each side has lost 0 to 4 pegs: 25 cases, the bits of one word. */
const SIDE = 5;

function bitOf(winnerLost: number, loserLost: number): number {
  return 1 << (SIDE * winnerLost + loserLost);
}

function casesWhere(holds: (winnerLost: number, loserLost: number) => boolean): number {
  const losses = [...Array(SIDE).keys()];
  return losses
    .flatMap((winner) => losses.filter((loser) => holds(winner, loser)).map((loser) => bitOf(winner, loser)))
    .reduce((cases, bit) => cases | bit, 0);
}

const EVERY_CASE = casesWhere(() => true);
const WINNER_LEADS = casesWhere((winner, loser) => winner < loser);
const LAST_CAPTIVE = casesWhere((_, loser) => loser === SIDE - 1);

/** By the mover's pegs outside the block, the cases in which some of them are still in the hand. */
const WINNER_HAS_PEG = Int32Array.from({ length: SIDE + 1 }, (_, outside) => casesWhere((winner) => winner < outside));
const LOSER_HAS_PEG = Int32Array.from({ length: SIDE + 1 }, (_, outside) => casesWhere((_, loser) => loser < outside));

/** For some number of turns left, two words a board: the cases that the mover wins, and those that the mover loses. */
type Layer = Int32Array;

const TURNS_BETWEEN_KEPT_LAYERS = 10;

/**
 * Capture when the turn limit comes before the fifth captive, so that whoever has lost fewer pegs wins. All the layers
 * would take too much room: every tenth is kept, and the others are worked out again when they are asked for.
 */
export class CaptureLimit {
  private readonly outside: Int8Array;
  private readonly kept: Layer[] = [];
  /** The last three layers worked out, each at its turns left modulo 3: enough for a move and its replies. */
  private readonly recent: Layer[] = [];
  private readonly recentTurns: number[] = [];

  constructor(pegs: number) {
    this.outside = byBoard((mine) => Math.max(0, Math.min(SIDE, pegs - pegsIn(mine))));
  }

  get bytes(): number {
    return [this.outside, ...this.kept.flat(), ...this.recent.flat()].reduce((sum, part) => sum + part.byteLength, 0);
  }

  /** With best play, above 0 if the mover wins, below 0 if the mover loses, and 0 for a draw. */
  leadOf({ mine, theirs, myLost, theirLost }: Position, turnsLeft: number): number {
    const layer = this.layerFor(turnsLeft);
    const board = boardOf(mine, theirs);
    const wins = (layer[2 * board] ?? 0) & bitOf(myLost, theirLost);
    const losses = (layer[2 * board + 1] ?? 0) & bitOf(theirLost, myLost);
    return Math.sign(wins - losses);
  }

  private layerFor(turnsLeft: number): Layer {
    const slot = turnsLeft % 3;
    const keptAt = turnsLeft / TURNS_BETWEEN_KEPT_LAYERS;
    const known = this.recentTurns[slot] === turnsLeft ? this.recent[slot] : this.kept[keptAt];
    if (known) {
      return known;
    }
    const layer = this.recent[slot] ?? new Int32Array(2 * BOARD_COUNT);
    this.recent[slot] = layer;
    if (turnsLeft === 0) {
      layer.fill(WINNER_LEADS);
    } else {
      this.fillFrom(this.layerFor(turnsLeft - 1), layer);
    }
    this.recentTurns[slot] = turnsLeft;
    if (turnsLeft > 0 && Number.isInteger(keptAt)) {
      this.kept[keptAt] = layer.slice();
    }
    return layer;
  }

  private fillFrom(later: Layer, layer: Layer): void {
    const { firstPush, pushes, swapped } = allBoards();
    // Until the last loop, a board's second word holds the cases that the mover does not lose.
    layer.fill(0);
    for (let board = 0; board < swapped.length; board++) {
      const wins = later[2 * board + 1] ?? 0;
      const survives = ~(later[2 * board] ?? 0);
      const end = firstPush[board + 1] ?? 0;
      for (let push = firstPush[board] ?? 0; push < end; push++) {
        const entry = pushes[push] ?? 0;
        const captives = (entry >> 1) & 1;
        const at = 2 * (entry >> 2);
        layer[at] = (layer[at] ?? 0) | (wins >> captives) | (LAST_CAPTIVE * captives);
        layer[at + 1] = (layer[at + 1] ?? 0) | (survives >> (SIDE * captives));
      }
    }
    for (let board = 0; board < swapped.length; board++) {
      const afterPass = 2 * (swapped[board] ?? 0);
      const winnerPushes = WINNER_HAS_PEG[this.outside[board] ?? 0] ?? 0;
      const loserPushes = LOSER_HAS_PEG[this.outside[board] ?? 0] ?? 0;
      const wins = ((layer[2 * board] ?? 0) & winnerPushes) | ((later[afterPass + 1] ?? 0) & ~winnerPushes);
      const losses = (~(layer[2 * board + 1] ?? 0) & loserPushes) | ((later[afterPass] ?? 0) & ~loserPushes);
      layer[2 * board] = wins & EVERY_CASE;
      layer[2 * board + 1] = losses & EVERY_CASE;
    }
  }
}
