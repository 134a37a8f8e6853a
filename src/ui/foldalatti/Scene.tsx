import type { TFunction } from 'i18next';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { makeRod } from '../../rules/foldalatti/freePlay.ts';
import { type Hole, holeAt } from '../../rules/foldalatti/holes.ts';
import { makePush, parsePush } from '../../rules/foldalatti/legal.ts';
import { BlockScene } from '../../scene/foldalatti/BlockScene.tsx';
import type { HandRules } from '../../scene/foldalatti/hand/handRules.ts';
import { explain } from '../kit/explanation.tsx';
import { useGameState, useHint } from '../state/activeGame.ts';
import { playPush, pressRod, whyNoPeg } from './actions.ts';
import type { BlockGame, BlockProps } from './blockState.ts';
import { isRodOffered, nextColour, postureOf, useLit } from './selectors.ts';

/** What a hand may do in this game, and the moves that its gestures stand for. */
function handRulesFor(game: BlockGame, t: TFunction): HandRules {
  const { presenter, ui } = game;
  const now = presenter.store.getState;

  const pushOf = (hole: Hole, colour: Colour): string => {
    const toMove = now().view.standing?.toMove;
    return makePush(hole, toMove === undefined || toMove === 'solo' ? colour : null);
  };

  const allows = (colour: Colour): boolean => {
    const objection = whyNoPeg(game, t, colour);
    explain(objection);
    return objection === null;
  };

  /** A drag is no slip of the finger, so one that ends while the move before is still being shown waits for that. */
  const playWhenReady = (move: string): void => {
    const { busy, view } = now();
    if (!busy || !view.standing) {
      playPush(game, move);
      return;
    }
    const stop = presenter.store.subscribe((state) => {
      if (!state.busy || state.view !== view) {
        stop();
      }
      if (!state.busy && state.view === view) {
        playPush(game, move);
      }
    });
  };

  return {
    lift: allows,
    accepts: (hole, colour) => {
      const { busy, legal, view } = now();
      return (
        whyNoPeg(game, t, colour) === null &&
        (busy ? !view.barred.includes(hole) : legal.includes(pushOf(hole, colour)))
      );
    },
    push: (hole, colour) => allows(colour) && playWhenReady(pushOf(hole, colour)),
    plunge: (hole) => (now().view.standing ? pressRod(game) : presenter.play(makeRod(hole))),
    pickUpPeg: () => ui.holdRod(false),
  };
}

/** Hands the scene what may be seen, and what people are doing with the block. */
export function Scene({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const { view, legal, pointing, proposed, hidden } = state;
  const hint = useHint(game);

  const pointed = parsePush(pointing ?? proposed ?? advisedMove(hint) ?? '');
  const underPointer = ui.aim && holeAt(ui.aim, view.facing);
  const mayPush = !view.standing || legal.some((move) => parsePush(move)?.hole === underPointer);
  const refuseBelow = useMemo(() => (hidden ? () => explain(t('block.refusal.below')) : null), [hidden, t]);
  const heldOrResting = ui.rod === 'held' ? 'held' : 'resting';
  return (
    <BlockScene
      feed={game.presenter.feed}
      posture={postureOf(state, ui)}
      onTurned={game.ui.turnByHand}
      rod={isRodOffered(state, ui) ? 'offered' : heldOrResting}
      aim={pointed?.hole ?? (mayPush ? underPointer : null)}
      colour={parsePush(pointing ?? '')?.colour ?? nextColour(view, ui)}
      lit={useLit(game)}
      hand={handRulesFor(game, t)}
      onBelowRefused={refuseBelow}
    />
  );
}
