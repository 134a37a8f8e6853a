import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { AnalysisState } from '../../../analysis/analysisTable.ts';
import { useSettings } from '../../../device/settings.ts';
import type { Outlook } from '../../../players/analysis.ts';
import type { Review } from '../../../players/analyst.ts';
import type { Naming } from '../../../words/naming.ts';
import { SEAT_COLOURS, seatName } from '../../../words/wording.ts';
import { gameState } from '../../state/activeGame.ts';
import type { AnalysedGame } from '../../state/analysisUi.ts';

export interface AnalysisView extends AnalysisState {
  readonly review: Review | null;
  readonly isReviewing: boolean;
  /** Of the line that the table is on, as far as they are known. */
  readonly outlooks: readonly Outlook[];
  /** False for someone who wants to think first. */
  readonly showsAnswers: boolean;
}

/** Where the table stands, and what is known of its game. */
export function useAnalysis({ table, analysisUi }: AnalysedGame): AnalysisView {
  const state = useStore(table.store);
  const { review, outlooks } = useStore(table.whole.store);
  const wantsVerdicts = useSettings((settings) => settings.verdicts);
  return {
    ...state,
    review: review === 'thinking' ? null : review,
    isReviewing: review === 'thinking',
    outlooks: outlooks[table.lineIndex] ?? [],
    showsAnswers: wantsVerdicts || !analysisUi.hasVerdicts,
  };
}

export function nameSeat(t: TFunction, game: AnalysedGame, seat: string): string {
  const colour = SEAT_COLOURS.find((known) => known === seat);
  return colour ? seatName(t, gameState(game).setup, colour) : t('page.result.you');
}

/** Names the seats, and moves as they would be called at a point of the game that was played. */
export function useNaming(game: AnalysedGame): Naming {
  const { t } = useTranslation();
  const { rules, nameMove } = game.gameUi;
  return {
    seat: (seat) => nameSeat(t, game, seat),
    move(index, move) {
      const state = game.table.states[index];
      return (state && nameMove?.(t, move, rules.view(state, 'open'))) || '';
    },
  };
}
