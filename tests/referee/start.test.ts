import { expect, test } from 'vitest';
import { recordOf } from '../../src/puzzles/puzzle.ts';
import { blockPolicy } from '../../src/referee/blockPolicy.ts';
import { openMatch } from '../../src/referee/match.ts';
import { playOnFrom } from '../../src/referee/playOn.ts';
import { Referee } from '../../src/referee/referee.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';

const VIEWER = { seats: ['red', 'black'], assisted: true };

function refereeFor(holes, more = { view: 'memory' }) {
  const record = { ...recordOf('capture', { holes }), ...more };
  return new Referee(openMatch(foldalatti, record).value, { policy: blockPolicy });
}

test('two hidden starts differ in the opening look and in nothing else, and undo does not bring it back', () => {
  const [one, other] = ['rrb bbr r b r b r b r', 'rbr brb r b r b r b r'].map((holes) => {
    const referee = refereeFor(holes);
    const { heldView, ...opening } = referee.updateFor(VIEWER);
    referee.apply('c3');
    const moved = referee.updateFor(VIEWER);
    referee.undo();
    return { inside: heldView.bores.a1, updates: [opening, moved, referee.updateFor(VIEWER)] };
  });
  expect(one.updates).toEqual(other.updates);
  expect(one.updates.map(({ moveCount }) => moveCount)).toEqual([0, 1, 0]);
  expect([one.inside, other.inside]).toEqual([
    ['red', 'red', 'black'],
    ['red', 'black', 'red'],
  ]);
});

test('a see-through start holds nothing up', () => {
  expect(refereeFor('r b r b r b r b r', {}).updateFor(VIEWER).heldView).toBeNull();
});

test('playing on gives the person the side to move, unless they already had a seat against a computer', () => {
  const seatsFrom = (seats) => {
    const referee = refereeFor('r b r b r b r b r', { seats, moves: ['a1', 'b1'] });
    return playOnFrom(referee.match.record, referee.updateFor(VIEWER).setup, 1, 'black');
  };
  expect(seatsFrom({ black: { name: 'Zoé' } })).toMatchObject({
    moves: ['a1'],
    seats: { red: { level: 2 }, black: { name: 'Zoé' } },
  });
  expect(seatsFrom({ black: { level: 4 } }).seats).toEqual({ red: {}, black: { level: 4 } });
});
