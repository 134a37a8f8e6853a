import { pick, seeded } from '../../../scripts/ludo/playOut.ts';
import { after, afterTurn } from '../../../src/players/foldalatti/after.ts';
import { playerFor } from '../../../src/players/foldalatti/player.ts';
import { solitaireHint } from '../../../src/players/foldalatti/solitaire.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { MODE_NAMES } from '../../../src/rules/foldalatti/modes.ts';

export const SOLVED_MODES = ['capture', 'majority', 'finalBelow', 'finalBoth', 'topAndBottom'];
export const TWO_PLAYER_MODES = MODE_NAMES.filter((mode) => mode !== 'solitaire');

/** A seat is a function from a colour and a seed to a player. */
export const atLevel = (level, nodes?) => (colour, seed) => playerFor(level, colour, seed, nodes);

export const atRandom = (random) => () => ({ watch() {}, choose: (state) => pick(foldalatti.legal(state), random) });

export const weakSeat = (seed) => [atRandom(seeded(seed)), atLevel(1), atLevel(2)][seed % 3];

/** Random, but it puts the end off, so that its games come to the turn limit. */
export const dawdling = (random) => () => ({
  watch() {},
  choose(state) {
    const legal = foldalatti.legal(state);
    const goingOn = legal.filter((move) => !afterTurn(state, move).ending);
    const gentle = goingOn.filter((move) => after(state, move).lost === state.lost);
    const moves = [random() < 0.9 ? gentle : [], goingOn, legal].find((some) => some.length > 0);
    return pick(moves, random);
  },
});

/** A whole game, which red starts. `states` holds the position before each move, and the last one. */
export function playGame(options, red, black, seed = 0) {
  const players = { red: red('red', seed), black: black('black', seed) };
  const moves = [];
  let state = foldalatti.start(foldalatti.readOptions(options).value, 'red');
  const states = [state];
  while (!state.ending) {
    players.red.watch(state);
    players.black.watch(state);
    moves.push(players[state.mover].choose(state));
    state = after(state, moves.at(-1));
    states.push(state);
  }
  return {
    record: { format: 1, game: 'foldalatti', options, first: 'red', moves },
    states,
    result: state.ending.result,
  };
}

/** A Solitaire of at most so many moves. This share of them is the hint's, and the others are random. */
export function playSolitaire(options, most, random, skill = 0) {
  const moves = [];
  const states = [foldalatti.start(foldalatti.readOptions(options).value, 'solo')];
  for (let state = states[0]; !state.ending && moves.length < most; state = states.at(-1)) {
    moves.push(random() < skill ? solitaireHint(state).move : pick(foldalatti.legal(state), random));
    states.push(after(state, moves.at(-1)));
  }
  return { record: { format: 1, game: 'foldalatti', options, moves }, states };
}

export const cutTo = (record, length) => ({ ...record, moves: record.moves.slice(0, length) });

/** The positions of a game in which a turn is due after the opening, each with its record. */
export function turnsOf({ record, states }) {
  return states
    .map((state, index) => ({ state, record: cutTo(record, index) }))
    .filter(({ state }) => !state.ending && state.phase === 'turn' && state.turns >= 9);
}

/** Every two-player mode, plain and under each variation, with few and many pegs and with other patterns. */
export const OPTION_MIXES = TWO_PLAYER_MODES.flatMap((mode) => [
  { mode, turnLimit: 60 },
  { mode, turnLimit: 61, noRepeat: true, pegs: 18 },
  { mode, turnLimit: 60, turning: true },
  { mode, turnLimit: 63, noRepeat: true, turning: true, pegs: 30 },
  ...(mode.startsWith('pattern')
    ? [
        { mode, turnLimit: 60, pattern: [['a1', 'b1', 'a2', 'b2']] },
        {
          mode,
          turnLimit: 60,
          pegs: 18,
          pattern: [
            ['a1', 'c3'],
            ['a1', 'b1', 'c1', 'b2', 'b3'],
          ],
        },
      ]
    : []),
]);
