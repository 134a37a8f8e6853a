import type { Settings } from '../device/settings.ts';
import { think } from '../device/think.ts';
import type { GameTypes } from '../rules/game.ts';
import type { Customs } from './customs.ts';
import { isFull, isOver, levelToMove, type Match } from './match.ts';

/** Milliseconds at normal speed: long enough to read why, to memorise a dealt peg, or to follow a pointing hand. */
const PAUSES = { forced: 500, dealt: 450, roll: 250, pointing: 600, replayed: 250 };

/** A move that no person makes. */
export interface OwnAccord {
  /** How long the move is pointed at before it is made. */
  readonly pause: number;
  choose(signal: AbortSignal): Promise<string>;
}

function fixed(move: string | null | undefined, pause: number): OwnAccord | null {
  return move ? { pause, choose: async () => move } : null;
}

export function replayedMove<Types extends GameTypes>(match: Match<Types>): OwnAccord | null {
  return fixed(match.margin.undone[0], PAUSES.replayed);
}

export function moveOfOwnAccord<Types extends GameTypes>(
  match: Match<Types>,
  customs: Customs<Types>,
  settings: Settings,
): OwnAccord | null {
  const { game, record, margin, state } = match;
  if (isOver(match) || isFull(record) || margin.holding) {
    return null;
  }
  if (record.moves.length < margin.dealt) {
    return fixed(margin.undone[0], PAUSES.dealt);
  }
  const level = levelToMove(match, state);
  if (level === undefined) {
    return fixed(customs.forced?.(state, settings), PAUSES.forced);
  }
  const [move, ...others] = game.legal(state);
  if (others.length === 0) {
    return fixed(move, move === 'roll' ? PAUSES.roll : PAUSES.pointing);
  }
  return {
    pause: PAUSES.pointing,
    choose: (signal) => think((api) => api.choose(record, level, margin.seed), signal),
  };
}
