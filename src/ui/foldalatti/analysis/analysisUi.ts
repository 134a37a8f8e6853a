import type { TFunction } from 'i18next';
import type { Outlook } from '../../../players/analysis.ts';
import type { BlockTypes } from '../../../rules/foldalatti/game.ts';
import { tellFlag, tellStory } from '../../../words/foldalatti/review.ts';
import type { Naming } from '../../../words/naming.ts';
import type { AnalysisUi, Band } from '../../state/analysisUi.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import type { BlockUiStore } from '../blockState.ts';
import { blockUi, describeOptions } from '../gameUi.ts';
import { holesOfMove } from '../selectors.ts';
import { nameMove } from '../tell.ts';
import { PlayOnDialog } from './PlayOnDialog.tsx';
import { Overlay, Standing, Tools } from './parts.tsx';

/** A win this many turns away fills half as much as one that has come. */
const HALF_WAY = 10;
const PROVEN: Band = { fill: 'proven', from: 0, to: 1 };

/** Red's wins rise from the middle and Black's hang from it, the further the nearer they are. Solitaire's rise from below. */
function bandsFor({ result = '', turns }: Outlook): Band[] {
  const share = 0.15 + (0.85 * HALF_WAY) / (HALF_WAY + (turns ?? Infinity));
  switch (result) {
    case 'draw':
      return [{ fill: 'draw', from: 0.44, to: 0.56 }];
    case 'solo':
      return [{ fill: 'green', from: 1 - share, to: 1 }];
    default:
      return [{ fill: result, from: 0.5, to: result === 'red' ? 0.5 - share / 2 : 0.5 + share / 2 }];
  }
}

function describeOutlook(t: TFunction, { result, turns = 0 }: Outlook, naming: Naming): string {
  if (!result || result === 'draw') {
    return t(`analysis.best.${result ? 'draw' : 'unknown'}`);
  }
  if (result === 'solo') {
    return turns > 0 ? t('learn.puzzle.solveIn', { count: turns }) : t('page.saves.solved');
  }
  return t('analysis.best.winner', { name: naming.seat(result) });
}

const { cutaway, xray, tip, slowPush } = BLOCK_ACTIONS;

export const blockAnalysisUi: AnalysisUi<BlockTypes, BlockUiStore> = {
  gameUi: blockUi,
  hasVerdicts: true,
  Overlay,
  Tools,
  Standing,
  moreTools: [cutaway, xray, tip, slowPush],
  PlayOnDialog,
  describeOptions,
  bandsOf: (outlooks) => outlooks.map((outlook) => (outlook.result ? [PROVEN, ...bandsFor(outlook)] : [])),
  describeOutlook,
  labelOf: (t, move, before) => nameMove(t, move, before) || t('analysis.pass'),
  tellStory,
  tellFlag,
  light: (ui, move) => ui.light(holesOfMove(move)),
};
