import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { useGameState } from '../games/activeGame.ts';
import { seatName } from '../games/seats.ts';
import type { LudoProps } from './uiState.ts';

const PLACES = ['wins', 'place2', 'place3', 'place4'] as const;

function ending(t: TFunction, setup: GameSetup, { options }: LudoView, result: readonly Seat[]): string {
  const names = result.map((seat) => seatName(t, setup, seat));
  if (options.teams) {
    const [name = '', partner = ''] = names;
    return t('ludo.prompt.teamWins', { name, partner });
  }
  return names.map((name, index) => t(`ludo.prompt.${PLACES[index] ?? 'place4'}`, { name })).join(' ');
}

function choice(t: TFunction, { canPass, dice, colour, toMove }: LudoView): string {
  if (canPass) {
    return t('ludo.prompt.enterOrPass');
  }
  if (dice.some(({ used }) => used)) {
    return t('ludo.prompt.dieLeft');
  }
  return t(colour === toMove ? 'ludo.prompt.choose' : 'ludo.prompt.chooseForPartner');
}

function nextStep(t: TFunction, { setup, shown: { view } }: PresenterState<LudoTypes>, asked: boolean): string {
  if (!view.toMove) {
    return ending(t, setup, view, view.result ?? []);
  }
  const name = seatName(t, setup, view.toMove);
  if (view.phase === 'roll') {
    return t(view.colour === view.toMove ? 'ludo.prompt.roll' : 'ludo.prompt.rollForPartner', { name });
  }
  if (view.moves.length === 0) {
    return t('ludo.prompt.noMove');
  }
  return asked ? choice(t, view) : t('ludo.prompt.moving', { name });
}

export function Prompt({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const picking = useStore(game.ui, (ui) => ui.picked !== null);
  const asked = state.legal.length > 0;
  return <>{picking && asked ? t('ludo.prompt.howFar') : nextStep(t, state, asked)}</>;
}
