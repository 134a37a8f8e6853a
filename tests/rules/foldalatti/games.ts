import fc from 'fast-check';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES } from '../../../src/rules/foldalatti/modes.ts';
import { replay } from '../../../src/rules/record/replay.ts';

export const OPENING = HOLES.join(' ');

/** A record from moves parted by spaces. Red starts. */
export function blockRecord(options, moves = '', more = {}) {
  return {
    format: 1,
    game: 'foldalatti',
    options,
    ...(options.mode !== 'solitaire' && { first: 'red' }),
    moves: moves.split(' ').filter(Boolean),
    ...more,
  };
}

export function stateAfter(options, moves) {
  const replayed = replay(foldalatti, blockRecord(options, moves));
  if (!replayed.ok) {
    throw new Error(JSON.stringify(replayed.error));
  }
  return replayed.value.state;
}

/** Plays until the picks or the game run out; each pick chooses among the sorted legal moves. */
export function playedGame(options, picks) {
  const record = blockRecord(options);
  const states = [stateAfter(options)];
  for (const pick of picks) {
    const legal = foldalatti.legal(states.at(-1)).sort();
    if (legal.length === 0) {
      break;
    }
    record.moves.push(legal[pick % legal.length]);
    states.push(foldalatti.play(states.at(-1), record.moves.at(-1)).value.state);
  }
  return { record, states };
}

const OPTIONS = {
  pegs: fc.integer({ min: 18, max: 30 }),
  turnLimit: fc.integer({ min: 60, max: 90 }),
  noRepeat: fc.boolean(),
  turning: fc.boolean(),
  pattern: fc.array(fc.shuffledSubarray([...HOLES], { minLength: 2 }), { minLength: 1, maxLength: 8 }),
  goal: fc.oneof(fc.constantFrom('same', 'mirror'), fc.stringMatching(/^[rb.]{4}[rb][rb.]{4}$/)),
};

const anyOptions = fc
  .constantFrom(...MODE_NAMES)
  .chain((mode) =>
    fc.record(
      { mode: fc.constant(mode), ...Object.fromEntries(MODES[mode].options.map((name) => [name, OPTIONS[name]])) },
      { requiredKeys: ['mode'], noNullPrototype: true },
    ),
  );

/** Games of every mode, under any options. */
export const anyGame = fc
  .tuple(anyOptions, fc.array(fc.noBias(fc.nat(999)), { minLength: 20, maxLength: 220, size: 'max' }))
  .map(([options, picks]) => playedGame(options, picks));
