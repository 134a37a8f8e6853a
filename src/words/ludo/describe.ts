import type { TFunction } from 'i18next';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { countAt, type Seat, START, YARD } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { rulesInForce } from '../../rules/ludo/houseRules.ts';
import { isSharedHouse, type Track, trackOf } from '../../rules/ludo/track.ts';
import type { SeenDie } from '../../rules/ludo/view.ts';
import { seatName } from '../wording.ts';
import { kindOf, numbersOf } from './moveWords.ts';

export function describeDie(t: TFunction, { value, used }: SeenDie): string {
  return t(used ? 'ludo.dice.spent' : 'ludo.dice.shows', { value });
}

export function describePawns(t: TFunction, track: Track, colour: Seat, places: readonly number[]): string[] {
  const waiting = countAt(places, YARD);
  const home = places.filter((place) => isSharedHouse(track, place)).length;
  return [
    ...(waiting > 0 ? [t('ludo.position.inYard', { count: waiting })] : []),
    ...places
      .filter((place) => place !== YARD && !isSharedHouse(track, place))
      .sort((one, other) => one - other)
      .map((place) =>
        t(`ludo.position.on${kindOf(track, place)}`, {
          ...numbersOf(track, colour, place),
          count: track.house - place,
        }),
      ),
    ...(home > 0 ? [t('ludo.position.inHouse', { count: home })] : []),
  ];
}

export function describe(t: TFunction, { setup, shown: { view } }: PresenterState<LudoTypes>): string[] {
  const { options, pawns, dice, phase } = view;
  const track = trackOf(options);
  return [
    ...(phase === 'move' ? dice.map((die) => describeDie(t, die)) : []),
    ...options.players.map((colour) =>
      [
        t(`ludo.position.plays.${colour}`, { name: seatName(t, setup, colour), ...numbersOf(track, colour, START) }),
        ...describePawns(t, track, colour, pawns[colour]),
      ].join(' '),
    ),
    t(`ludo.position.board${track.squares}`),
    ...rulesInForce(options).map((rule) => t(`ludo.rule.${rule}.about`)),
    ...(options.safeSquares ? [t('ludo.position.safeSquares')] : []),
  ];
}
