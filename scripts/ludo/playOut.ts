import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Choice } from '../../src/players/ludo/choices.ts';
import type { Random } from '../../src/players/ludo/levels.ts';
import { type Seat, SIX } from '../../src/rules/ludo/board.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { makeRoll } from '../../src/rules/ludo/notation.ts';
import { diceCount, type LudoOptions } from '../../src/rules/ludo/options.ts';
import type { LudoState } from '../../src/rules/ludo/state.ts';

export type Chooser = (state: LudoState) => Choice;

export interface PlayedOut {
  readonly first: Seat;
  readonly moves: readonly string[];
  readonly result: readonly Seat[];
}

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) {
    throw new Error('There is nothing to pick from.');
  }
  return item;
}

export function randomRoll(options: LudoOptions, random: Random): string {
  return makeRoll(Array.from({ length: diceCount(options) }, () => 1 + Math.floor(random() * SIX)));
}

function roll(state: LudoState, random: Random): Pick<Choice, 'move' | 'after'> {
  const move = randomRoll(state.options, random);
  const rolled = ludo.play(state, move);
  if (!rolled.ok) {
    throw new Error(`The roll ${move} was refused: ${rolled.error}`);
  }
  return { move, after: rolled.value.state };
}

/** Plays a whole game, with the lot and the dice drawn from `random`. */
export function playOut(options: LudoOptions, choose: Chooser, random: Random): PlayedOut {
  const first = pick(options.players, random);
  const moves: string[] = [];
  let state = ludo.start(options, first);
  while (!state.result) {
    const { move, after } = state.dice.length === 0 ? roll(state, random) : choose(state);
    moves.push(move);
    state = after;
  }
  return { first, moves, result: state.result };
}
