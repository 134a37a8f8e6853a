import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { stateShown } from '../../rules/ludo/lookBack.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { tellDuties, tellHeldBack } from '../../words/ludo/reasons.ts';
import { seatName } from '../../words/wording.ts';
import { useDepartures } from '../screens/play/departures.ts';
import { useGameState } from '../state/activeGame.ts';
import { type LudoProps, useChoice } from './choosing.ts';

const TRIES = ['try1', 'try2', 'try3'] as const;
const PLACES = ['wins', 'place2', 'place3', 'place4'] as const;

/** Those who `resigned` while the game went on get no place, whatever their computers made of it. */
function ending(t: TFunction, setup: GameSetup, { options, result }: LudoView, resigned: readonly string[]): string {
  const nameOf = (seat: Seat): string => seatName(t, setup, seat);
  const [first] = result ?? [];
  if (first && resigned.includes(first)) {
    return t('online.result.wonByComputer', { name: nameOf(first) });
  }
  const names = (result ?? []).filter((seat) => !resigned.includes(seat)).map(nameOf);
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

function nextStep(
  t: TFunction,
  { setup, record, legal, shown: { view } }: PresenterState<LudoTypes>,
  picking: boolean,
  resigned: readonly string[],
): string {
  if (!view.toMove) {
    const loser = view.options.players.find((seat) => seat === record?.resigned);
    const why = loser ? `${t('online.prompt.resigned', { name: seatName(t, setup, loser) })} ` : '';
    return why + ending(t, setup, view, resigned);
  }
  const name = seatName(t, setup, view.toMove);
  const attempt = view.attempt && TRIES[view.attempt - 1];
  if (view.phase === 'roll' && attempt) {
    return t(`ludo.prompt.${attempt}`, { name });
  }
  if (view.phase === 'roll') {
    return t(view.colour === view.toMove ? 'ludo.prompt.roll' : 'ludo.prompt.rollForPartner', { name });
  }
  if (view.moves.length === 0) {
    return t('ludo.prompt.noMove');
  }
  if (legal.length === 0) {
    return t('ludo.prompt.moving', { name });
  }
  const state = stateShown(view, view.toMove);
  const reasons = [...tellDuties(t, state), ...tellHeldBack(t, state, view.colour ?? view.toMove)];
  return [...reasons, picking ? t('ludo.prompt.howFar') : choice(t, view)].join(' ');
}

export function Prompt({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  return <>{nextStep(t, useGameState(game), useChoice(game).chosen !== null, useDepartures().resigned)}</>;
}
