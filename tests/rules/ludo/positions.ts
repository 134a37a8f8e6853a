import { ludo } from '../../../src/rules/ludo/game.ts';
import { RULE_TABLE } from '../../../src/rules/ludo/ruleTable.ts';

/** Red to roll. Pawns that are not listed wait in the yard. */
export function position(options, places, mover = 'red') {
  const start = ludo.start(ludo.readOptions(options).value, mover);
  const pawns = Object.fromEntries(
    Object.entries(start.pawns).map(([seat, own]) => [seat, own.map((yard, pawn) => places[seat]?.[pawn] ?? yard)]),
  );
  const finished = start.options.players.filter((seat) => pawns[seat].every((place) => place === 56));
  return { ...start, pawns, finished };
}

export function after(state, ...moves) {
  return moves.reduce((before, move) => {
    const played = ludo.play(before, move);
    if (!played.ok) {
      throw new Error(`${move} breaks ${played.error}`);
    }
    return played.value.state;
  }, state);
}

const CHOICES = {
  players: [
    ['red', 'yellow'],
    ['blue', 'green', 'red'],
    ['red', 'green', 'yellow', 'blue'],
  ],
  ...Object.fromEntries(Object.entries(RULE_TABLE).map(([option, { values }]) => [option, values])),
};

/** Every valid mix of house rules, with two, three and four players. */
export const EVERY_MIX = Object.entries(CHOICES)
  .reduce(
    (mixes, [option, values]) => mixes.flatMap((mix) => values.map((value) => ({ ...mix, [option]: value }))),
    [{}],
  )
  .filter(({ players, teams, playOn }) => !teams || (players.length === 4 && !playOn))
  .map((mix) => ludo.readOptions(mix).value);
