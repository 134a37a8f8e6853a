import type { ParseKeys } from 'i18next';
import { type Lit, line } from '../lessons/lesson.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { replay } from '../rules/record/replay.ts';

/** The key of a figure's sentence. */
export type Caption = Extract<ParseKeys, `guide.figure.${string}`>;

/** Some moves, and the sentence that is true of them. A roll is written with the number that it will show. */
export interface Beat {
  /** Left out where the page works the sentence out from the position. */
  readonly say?: Caption;
  readonly moves: readonly string[];
}

/** A position, and the moves that make its point. */
export interface Figure {
  /** Where it starts. A record of the block without a mode is the bare block, as in free play. */
  readonly record: GameRecord;
  readonly beats: readonly Beat[];
  /** The stop at which it is first shown, if that is not its start. */
  readonly opensAt?: number;
  /** Its slider stops after each beat, and not after each move. */
  readonly skips?: boolean;
  readonly lit?: Lit;
}

/** A rule that can be switched off: the same position without it and with it. */
export interface Switched {
  readonly off: Figure;
  readonly on: Figure;
}

/** A place of a figure's slider. */
export interface Stop {
  /** All of the record's. */
  readonly moves: readonly string[];
  readonly say: Caption | undefined;
}

export function beat(say: Caption, moves: string): Beat {
  return { say, moves: line(moves) };
}

/** The record as the beat of this number finds it. */
export function recordBefore({ record, beats }: Figure, index: number): GameRecord {
  return { ...record, moves: [...record.moves, ...beats.slice(0, index).flatMap(({ moves }) => moves)] };
}

/** Where a figure's record ends, with nothing hidden. */
export function lastView<Types extends GameTypes>(game: Game<Types>, record: GameRecord): Types['view'] {
  const replayed = replay(game, record);
  if (!replayed.ok) {
    throw new Error(`A figure's record was refused: ${JSON.stringify(replayed.error)}`);
  }
  return game.view(replayed.value.state, 'open');
}

/** The start has the first beat's sentence, and every other stop that of the move before it. */
export function stopsOf(figure: Figure): readonly [Stop, ...Stop[]] {
  const later = figure.beats.flatMap(({ say, moves }, index) => {
    const before = recordBefore(figure, index).moves;
    const stops = moves.map((_, made) => ({ say, moves: [...before, ...moves.slice(0, made + 1)] }));
    return figure.skips ? stops.slice(-1) : stops;
  });
  return [{ moves: figure.record.moves, say: figure.beats[0]?.say }, ...later];
}
