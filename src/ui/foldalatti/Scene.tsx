import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { holeAt } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { BlockScene } from '../../scene/foldalatti/BlockScene.tsx';
import { useGameState, useHint } from '../games/activeGame.ts';
import { explain } from '../messages/explanation.ts';
import { handRulesFor } from './handRules.ts';
import { looksOf } from './inside/blockLooks.ts';
import { isRodOffered, isTipped, nextColour } from './selectors.ts';
import type { BlockProps } from './uiState.ts';
import { useLit } from './useLit.ts';

/** Hands the scene what may be seen, and what people are doing with the block. */
export function Scene({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const { view, legal, pointing, hidden } = state;
  const hint = useHint(game);
  const { inside, posture, slowPush } = looksOf(state, ui);
  const pointed = parsePush(pointing ?? advisedMove(hint) ?? '');
  const underPointer = ui.aim && holeAt(ui.aim, view.facing);
  const mayPush = !view.standing || legal.some((move) => parsePush(move)?.hole === underPointer);
  const refuseBelow = useMemo(() => (hidden ? () => explain(t('block.refusal.below')) : null), [hidden, t]);
  const heldOrResting = ui.rodHeld ? 'held' : 'resting';
  return (
    <BlockScene
      feed={game.presenter.feed}
      tipped={isTipped(state, ui)}
      xray={inside === 'xray'}
      posture={posture}
      slowPush={slowPush}
      rod={isRodOffered(state, ui) ? 'offered' : heldOrResting}
      aim={pointed?.hole ?? (mayPush ? underPointer : null)}
      colour={parsePush(pointing ?? '')?.colour ?? nextColour(view, ui)}
      lit={useLit(game)}
      hand={handRulesFor(game, t)}
      onBelowRefused={refuseBelow}
    />
  );
}
