import { pick } from '../../scripts/ludo/playOut.ts';
import { afterTurn } from '../../src/players/foldalatti/after.ts';
import { holesUnderneath, opponentOf } from '../../src/rules/foldalatti/bores.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { isHole } from '../../src/rules/foldalatti/holes.ts';
import { MODES } from '../../src/rules/foldalatti/modes.ts';

const ATTENTION = 0.7;
const CURIOSITY = 0.25;
/** No look is worth it before a few bores are full. */
const FIRST_LOOK = 18;

/** What the mode's rules tell a player to watch. */
function standingOf({ options, bores, hand, lost }, colour) {
  const { look, finalCount, emptyHandLoses } = MODES[options.mode];
  if (look || finalCount) {
    return holesUnderneath(bores, colour).length - holesUnderneath(bores, opponentOf(colour)).length;
  }
  return emptyHandLoses ? hand[colour] : lost[opponentOf(colour)];
}

function isGain(state, move) {
  const change = standingOf(afterTurn(state, move), state.mover) - standingOf(state, state.mover);
  // A push costs a peg, so a hand that stays as full is a gain.
  return MODES[state.options.mode].emptyHandLoses ? change === 0 : change > 0;
}

/**
 * A stand-in for a young child; no child was measured. It knows the tops and the two bores last pushed into, and never
 * thinks of the reply. It mostly takes a gain that it knows of, now and then looks, and else covers an opposing peg.
 */
export const childLike = (random) => () => ({
  watch() {},
  choose(state) {
    const legal = foldalatti.legal(state);
    const pushes = legal.filter(isHole);
    const isKnown = (hole) => state.options.mode === 'encircle' || Object.values(state.latestPush).includes(hole);
    const gains = pushes.filter((hole) => isKnown(hole) && isGain(state, hole));
    if (gains.length > 0 && random() < ATTENTION) {
      return pick(gains, random);
    }
    if (legal.includes('look') && state.turns >= FIRST_LOOK && random() < CURIOSITY) {
      return 'look';
    }
    const covers = pushes.filter((hole) => state.bores[hole][0] === opponentOf(state.mover));
    const moves = [random() < ATTENTION ? covers : [], pushes, legal].find((some) => some.length > 0);
    return pick(moves, random);
  },
});
