import type { TFunction } from 'i18next';
import { MODE_NAMES } from '../../rules/foldalatti/modes.ts';
import type { Game, GameId } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import { rulesInForce } from '../../rules/ludo/houseRules.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { SEAT_COLOURS, seatName } from './seats.ts';

/** A game in a few words, for a list. */
export interface RecordCaption {
  readonly title: string;
  readonly players: readonly string[];
  readonly details: readonly string[];
}

type Describe = (t: TFunction, options: GameRecord['options']) => Omit<RecordCaption, 'players'>;

const DESCRIBERS: Readonly<Record<GameId, Describe>> = {
  foldalatti(t, options) {
    const mode = MODE_NAMES.find((name) => name === options.mode);
    return { title: t(mode ? `block.mode.${mode}.name` : 'page.game.foldalatti.name'), details: [] };
  },
  ludo(t, options) {
    const read = readLudoOptions(options);
    const details = read.ok ? rulesInForce(read.value).map((rule) => t(`ludo.rule.${rule}.name`)) : [];
    return { title: t('page.game.ludo.name'), details };
  },
};

export function describeRecord(t: TFunction, record: GameRecord): RecordCaption {
  const game: Game = GAMES[record.game];
  const options = game.readOptions(record.options);
  const seats = options.ok ? game.seats(options.value) : [];
  const players = SEAT_COLOURS.filter((seat) => seats.includes(seat)).map((seat) => seatName(t, record, seat));
  return { ...DESCRIBERS[record.game](t, record.options), players };
}
