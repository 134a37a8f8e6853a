import { foldalatti } from '../../../src/rules/foldalatti/game.ts';

/** A win that ends the game at turn n is worth this less n, a loss the opposite, and all else 0. */
export const WON = 20_000;
const ALIKE = ['capture', 'knockout', 'majority', 'finalBelow', 'finalBoth', 'topAndBottom'];

function keyOf({ options, bores, lost, turns, phase, passesInARow, latestPush, latest }) {
  const holes = Object.values(bores).map((bore) => bore.join(''));
  const where =
    ALIKE.includes(options.mode) && !options.noRepeat ? holes.sort() : [holes, latestPush.red, latestPush.black];
  return `${where} ${lost.red} ${lost.black} ${turns} ${phase} ${passesInARow} ${latest?.type === 'pushed'}`;
}

/**
 * Each legal move's worth for the mover, by trying every line through the public rules for `horizon` turns.
 * It shares no code with the computer players.
 */
export function worthOfMoves(start, horizon) {
  const known = new Map();

  function worth(state) {
    if (state.ending) {
      const { result } = state.ending;
      return result === 'draw' ? 0 : (result === start.mover ? 1 : -1) * (WON - state.turns);
    }
    if (state.phase === 'turn' && state.turns >= start.turns + horizon) {
      return 0;
    }
    const key = keyOf(state);
    if (!known.has(key)) {
      const worths = foldalatti.legal(state).map((move) => worth(foldalatti.play(state, move).value.state));
      known.set(key, state.mover === start.mover ? Math.max(...worths) : Math.min(...worths));
    }
    return known.get(key);
  }

  return new Map(foldalatti.legal(start).map((move) => [move, worth(foldalatti.play(start, move).value.state)]));
}

export const outcomeOfWorth = (worth) => ['loss', 'draw', 'win'][Math.sign(worth) + 1];

export const turnsLeftIn = ({ options, turns }) =>
  (options.mode.startsWith('final') ? 2 * options.pegs : options.turnLimit) - turns;
