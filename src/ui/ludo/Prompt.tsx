import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { SessionState } from '../../match/sessionState.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { SessionProps } from '../face.ts';
import { seatName } from '../seats.ts';
import { useSession } from '../sitting.ts';
import { useChoosing } from './choosing.ts';

const PLACES = ['wins', 'place2', 'place3', 'place4'] as const;

function ending(t: TFunction, record: GameRecord, { options }: LudoView, result: readonly Seat[]): string {
  const names = result.map((seat) => seatName(t, record, seat));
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

function nextStep(t: TFunction, { record, shown: { view } }: SessionState<LudoTypes>, asked: boolean): string {
  if (!view.toMove) {
    return ending(t, record, view, view.result ?? []);
  }
  const name = seatName(t, record, view.toMove);
  if (view.phase === 'roll') {
    return t(view.colour === view.toMove ? 'ludo.prompt.roll' : 'ludo.prompt.rollForPartner', { name });
  }
  if (view.moves.length === 0) {
    return t('ludo.prompt.noMove');
  }
  return asked ? choice(t, view) : t('ludo.prompt.moving', { name });
}

export function Prompt({ session }: SessionProps<LudoTypes>): ReactElement {
  const { t } = useTranslation();
  const state = useSession(session);
  const picking = useChoosing((choosing) => choosing.picked !== null);
  const asked = state.legal.length > 0;
  return <>{picking && asked ? t('ludo.prompt.howFar') : nextStep(t, state, asked)}</>;
}
