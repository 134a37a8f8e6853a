import type { TFunction } from 'i18next';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { GameUi } from '../games/gameUi.ts';

export interface Sentence {
  /** The same for as long as the sentence stays, so that a screen reader says it once. */
  readonly key: string;
  readonly text: string;
  /** It is about an earlier move than the latest. */
  readonly isEarlier: boolean;
}

/** What the status line tells: the earlier moves in short, and the latest in full. */
export function sentencesTold(t: TFunction, gameUi: GameUi, { setup, earlier, shown }: PresenterState): Sentence[] {
  const moves = [...earlier, shown];
  return moves.flatMap((move, index) => {
    const isEarlier = move !== shown;
    const texts = isEarlier ? gameUi.recap(t, setup, move, moves.slice(index + 1)) : gameUi.tell(t, setup, move);
    return [...new Set(texts)].map((text) => ({ key: `${move.moveCount} ${text}`, text, isEarlier }));
  });
}
