import { describe, expect, test } from 'vitest';
import { ludoThinking } from '../../../src/players/ludo/thinking.ts';
import { ludoPolicy } from '../../../src/referee/ludoPolicy.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { answerTap, lonePawn, movesToOffer, targetAt } from '../../../src/ui/ludo/taps.ts';
import { after, position } from '../../rules/ludo/positions.ts';

/** A phone's squares are about this many pixels wide. */
const SQUARE = 22;
const on = (kind, moves, square) => ({
  kind,
  moves,
  box: { left: SQUARE * square - 11, top: -11, width: 22, height: 22 },
});
const splitRoll = (places, roll) => after(position({ dice: 'split' }, places), `roll:${roll}`);
const offered = (state) => movesToOffer(ludo.view(state));

describe('a tap, with pawns on squares 11 and 15 and a three,', () => {
  const targets = [
    on('pawn', '11+3', 11),
    on('pawn', '15+3', 15),
    on('landing', '11+3', 14),
    on('landing', '15+3', 18),
  ];

  test.each([
    ['on a landing square plays its own move', 14, 0, '11+3'],
    ['a little beside a pawn moves it', 15, 26, '15+3'],
    ['85 px from any pawn plays nothing', 15, 85, undefined],
    ['beside a landing square plays nothing', 18, 20, undefined],
    ['that lies evenly between two moves plays neither', 14.5, 0, undefined],
  ])('%s', (_, square, clientY, moves) => {
    expect(targetAt(targets, { clientX: SQUARE * square, clientY })?.moves).toBe(moves);
  });
});

describe('with split dice', () => {
  const moves = offered(splitRoll({ red: [10, 9] }, '2,3'));
  const of = (pawn) => moves.filter((move) => move.pawn === pawn);

  test('a square that two pawns can reach plays neither', () => {
    expect(
      answerTap(
        'landing',
        moves.filter(({ to }) => to === 12),
        null,
      ),
    ).toEqual({ type: 'ask' });
  });

  test('while a pawn is picked, only its landing squares play', () => {
    expect([
      answerTap('landing', of(0).slice(0, 1), 0),
      answerTap(undefined, [], 0),
      answerTap('pawn', of(0), 0),
      answerTap('pawn', of(1).slice(0, 1), 0),
      answerTap('pawn', of(1), 0),
    ]).toEqual([{ type: 'play', move: '10+2' }, ...Array(3).fill({ type: 'dismiss' }), { type: 'pick', pawn: 1 }]);
  });

  test.each([
    ['a lone pawn that captures nothing on its way', [10], '10+5'],
    ['the last pawn, which any die takes home', [56, 56, 56, 55], '55+5'],
  ])('%s has one move, which is forced', (_, red, move) => {
    const state = splitRoll({ red }, '2,3');
    expect([offered(state).map(({ move }) => move), ludoPolicy.forced(state)]).toEqual([
      [move],
      { move, always: false },
    ]);
  });

  test('a lone pawn that can capture on its way keeps that choice, and need not be picked', () => {
    const state = splitRoll({ red: [12], green: [1] }, '2,3');
    expect([offered(state).map(({ move }) => move), ludoPolicy.forced(state)]).toEqual([
      ['12+2', '12+3', '12+5'],
      null,
    ]);
    expect([lonePawn(offered(state)), lonePawn(moves)]).toEqual([0, null]);
  });

  test('a hint names a move that is offered', () => {
    const record = { format: 1, game: 'ludo', options: { dice: 'split' }, first: 'red' };
    expect(ludoThinking.hint({ ...record, moves: ['roll:6,1', 'enter', '0+1', 'roll:2,3'] }).move).toBe('1+5');
  });
});
