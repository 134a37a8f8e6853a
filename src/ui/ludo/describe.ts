import type { TFunction } from 'i18next';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { countAt, HOUSE, isOnBoard, isOnTrack, type Seat, YARD } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { SeenDie } from '../../rules/ludo/view.ts';
import { seatName } from '../games/seats.ts';
import { rulesInForce } from './houseRules.ts';
import { numbersOf } from './moveWords.ts';

export function describeDie(t: TFunction, { value, used }: SeenDie): string {
  return t(used ? 'ludo.dice.spent' : 'ludo.dice.shows', { value });
}

function describePawns(t: TFunction, colour: Seat, places: readonly number[]): string[] {
  const [waiting, home] = [countAt(places, YARD), countAt(places, HOUSE)];
  return [
    ...(waiting > 0 ? [t('ludo.position.inYard', { count: waiting })] : []),
    ...places
      .filter(isOnBoard)
      .sort((one, other) => one - other)
      .map((place) =>
        t(isOnTrack(place) ? 'ludo.position.onTrack' : 'ludo.position.onPath', {
          ...numbersOf(colour, place),
          steps: HOUSE - place,
        }),
      ),
    ...(home > 0 ? [t('ludo.position.inHouse', { count: home })] : []),
  ];
}

export function describe(t: TFunction, { setup, shown: { view } }: PresenterState<LudoTypes>): string[] {
  const { options, pawns, dice, phase } = view;
  return [
    ...(phase === 'move' ? dice.map((die) => describeDie(t, die)) : []),
    ...options.players.map((colour) =>
      [
        t(`ludo.position.plays.${colour}`, { name: seatName(t, setup, colour) }),
        ...describePawns(t, colour, pawns[colour]),
      ].join(' '),
    ),
    t('ludo.position.board'),
    ...rulesInForce(options).map((rule) => t(`ludo.rule.${rule}.about`)),
    ...(options.safeSquares ? [t('ludo.position.safeSquares')] : []),
  ];
}
