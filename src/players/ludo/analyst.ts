import { ludo } from '../../rules/ludo/game.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { resignationIn } from '../../rules/record/replay.ts';
import type { Outlook } from '../analysis.ts';
import type { Analyst } from '../analyst.ts';
import { runSteps, type Steps } from '../steps.ts';
import { chancesIn, ofPlayers, type Weighed } from './chances.ts';
import { positionOf, positionsOf } from './position.ts';
import { type LudoReview, reviewGame } from './review.ts';

function* weighAll(states: readonly LudoState[]): Steps<Weighed[]> {
  const weighed: Weighed[] = [];
  for (const state of states) {
    weighed.push({ state, chances: chancesIn(state) });
    yield;
  }
  return weighed;
}

/** The last position once more, as a resignation leaves it if there is one. */
function endOf(record: GameRecord): Weighed {
  const last = positionOf(record);
  const state = resignationIn(ludo, last.options, last, record)?.state ?? last;
  return { state, chances: chancesIn(state) };
}

/** Resigning changes the last position, and adds none. */
function outlooksOf(positions: readonly Weighed[], end: Weighed): Outlook[] {
  return positions.map(({ state, chances }, index) => ({
    chances: ofPlayers(state.options, index === positions.length - 1 ? end.chances : chances),
  }));
}

function* outlooks(record: GameRecord, from: number): Steps<Outlook[]> {
  const end = endOf(record);
  return outlooksOf(yield* weighAll(positionsOf(record).slice(from)), end);
}

function* review(record: GameRecord): Steps<LudoReview> {
  const end = endOf(record);
  const positions = yield* weighAll(positionsOf(record));
  return { game: 'ludo', outlooks: outlooksOf(positions, end), ...reviewGame(record.moves, positions, end) };
}

export const ludoAnalyst: Analyst = {
  outlooks: (record, from, signal) => runSteps(outlooks(record, from), signal),
  review: (record, signal) => runSteps(review(record), signal),
};
