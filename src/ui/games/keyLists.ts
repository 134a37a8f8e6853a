import type { GameId } from '../../rules/game.ts';
import type { Texts } from '../../words/texts.ts';

/** What some keys do, by its text in `page.keys`, and the keys. */
export type KeyRow = readonly [does: keyof Texts['page']['keys'], ...keys: string[]];

/** Each game's own keys, for the list of shortcuts. */
export const KEY_LISTS: Readonly<Record<GameId, readonly KeyRow[]>> = {
  foldalatti: [
    ['holes', '1 … 9'],
    ['arrows', '← ↑ → ↓'],
    ['press', 'Enter'],
    ['rod', 'R'],
    ['tip', 'T'],
    ['xray', 'X'],
    ['cutaway', 'K'],
    ['lift', 'B'],
    ['slowPush', 'W'],
    ['clear', 'C'],
    ['colour', 'S'],
    ['look', 'L'],
    ['turn', 'Q', 'E'],
  ],
  ludo: [
    ['roll', 'R'],
    ['pawns', '← ↑ → ↓'],
    ['move', 'Enter'],
    ['cancel', 'Esc'],
  ],
};
