import { afterTurn } from '../../src/players/foldalatti/after.ts';
import { searchEach } from '../../src/players/foldalatti/search/search.ts';
import { type Bore, letterOf, opponentOf } from '../../src/rules/foldalatti/bores.ts';
import { HOLES, type Hole, mirrorOf, placeOf } from '../../src/rules/foldalatti/holes.ts';
import { legalMoves } from '../../src/rules/foldalatti/legal.ts';
import { MODES } from '../../src/rules/foldalatti/modes.ts';
import type { BlockState } from '../../src/rules/foldalatti/state.ts';
import { goalMet } from '../../src/rules/foldalatti/verdicts.ts';

const GLANCE_NODES = 100;

/** How good each move looks to someone who sees only the move itself. */
function appealOf(state: BlockState): Map<string, number> {
  if (!MODES[state.options.mode].solo) {
    return searchEach(state, 1, GLANCE_NODES);
  }
  const holesRight = ({ bores, options }: BlockState): number => goalMet(bores, 'red', options).counted.under.length;
  return new Map(legalMoves(state).map((move) => [move, holesRight(afterTurn(state, move))]));
}

/** Two points for each wrong move that looks better at a glance than every answer, and one if it looks as good. */
export function temptationOf(state: BlockState, answers: readonly string[]): number {
  const appeal = appealOf(state);
  const toBeat = Math.max(...answers.map((answer) => appeal.get(answer) ?? 0));
  return [...appeal]
    .filter(([move]) => !answers.includes(move))
    .reduce((sum, [, worth]) => sum + 1 + Math.sign(worth - toBeat), 0);
}

/**
 * The same for two positions that are one turned, mirrored, rearranged or with its colours swapped. In Encircle,
 * where only the top face counts, it is that face however it lies.
 */
export function likenessOf({ bores, options }: BlockState): string {
  const names = [(bore: Bore): Bore => bore, (bore: Bore): Bore => bore.map(opponentOf)].flatMap((coloured) => {
    const written = (hole: Hole): string => coloured(bores[hole]).map(letterOf).join('');
    if (!MODES[options.mode].encircles) {
      return HOLES.map(written).sort().join();
    }
    return [HOLES, HOLES.map(mirrorOf)].flatMap((holes) =>
      [0, 1, 2, 3].map((turns) => holes.map((hole) => written(placeOf(hole, turns)).charAt(0)).join()),
    );
  });
  return names.sort()[0] ?? '';
}
