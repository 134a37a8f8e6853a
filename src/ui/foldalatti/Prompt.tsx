import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { Verdict } from '../../rules/foldalatti/verdicts.ts';
import type { Standing } from '../../rules/foldalatti/view.ts';
import { useHandState } from '../../scene/foldalatti/hand/handState.ts';
import { seatName } from '../../words/wording.ts';
import { useGameState } from '../state/activeGame.ts';
import type { BlockGame, BlockProps, OnBlock } from './blockState.ts';
import { isRodOffered } from './selectors.ts';
import { tellEnding } from './tell.ts';

/** While the rod is held, the line that says so, and how to put it down. */
export function useRodLine(game: BlockGame): string | null {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const dragged = useHandState(({ holds }) => holds === 'rod');
  if (dragged) {
    return t(!state.view.standing || isRodOffered(state, ui) ? 'block.prompt.rodDragged' : 'block.prompt.rodIdle');
  }
  return ui.rod === 'held' ? t('block.prompt.rodHeld') : null;
}

/** A quiet reminder of what can be done with the bare block. */
export function BarePrompt({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const rodLine = useRodLine(game);
  return <>{rodLine ?? t('block.prompt.free')}</>;
}

function undecided(t: TFunction, { options: { mode } }: Standing, { scores, counted }: Verdict): string {
  if (mode === 'majority' || (mode === 'topAndBottom' && scores.red > 0)) {
    return t('block.verdict.level', { score: scores.red });
  }
  if (mode === 'solitaire' && counted.under.length === 0) {
    return t('block.verdict.nothingRight');
  }
  if (mode === 'topAndBottom' || mode === 'solitaire') {
    return t(`block.verdict.${mode}`);
  }
  return t('block.verdict.pattern');
}

function soloStep(t: TFunction, { turns, opening, setUp }: Standing, dealing: boolean): string {
  if (turns >= setUp) {
    return t('block.prompt.solve');
  }
  if (dealing) {
    return t('block.prompt.dealing', { count: setUp - turns });
  }
  const holesLeft = opening - turns;
  return holesLeft > 0
    ? t('block.prompt.setUpHoles', { count: holesLeft })
    : t('block.prompt.setUpAnywhere', { count: setUp - turns });
}

function turnStep(t: TFunction, { setup, shown }: PresenterState<OnBlock>, standing: Standing, colour: Colour): string {
  const { phase, turns, options, opening } = standing;
  const { look } = MODES[options.mode];
  const name = seatName(t, setup, colour);
  const byComputer = setup.seats[colour]?.level !== undefined;
  const handEmpty = shown.view.hand?.[colour] === 0;
  if (phase !== 'turn') {
    return t(byComputer ? 'block.prompt.computer' : `block.prompt.${phase}`, { name });
  }
  if (turns < opening) {
    return t(byComputer ? 'block.prompt.computerOpening' : 'block.prompt.opening', { name, count: opening - turns });
  }
  if (handEmpty && !look) {
    return t('block.prompt.mustPass', { name });
  }
  if (byComputer) {
    return t('block.prompt.computer', { name });
  }
  if (handEmpty) {
    return t('block.prompt.mustLook', { name });
  }
  return t(look ? 'block.prompt.pushOrLook' : 'block.prompt.push', { name });
}

export function GamePrompt({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const rematch = useStore(game.ui, (ui) => ui.rod === 'clearing');
  const rodLine = useRodLine(game);
  const { standing } = state.shown.view;
  if (!standing || rodLine) {
    return <>{rodLine}</>;
  }
  const { ending, verdict, toMove } = standing;
  if (ending) {
    return <>{rematch ? t('block.prompt.rematch') : tellEnding(t, state.setup, standing, ending)}</>;
  }
  if (state.holding) {
    return <>{verdict ? undecided(t, standing, verdict) : t('learn.inside')}</>;
  }
  if (toMove === 'solo' || toMove === null) {
    return <>{soloStep(t, standing, state.shown.moveCount < state.setup.dealt)}</>;
  }
  return <>{turnStep(t, state, standing, toMove)}</>;
}
