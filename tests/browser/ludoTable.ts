import { makeLinkHash } from '../../src/rules/record/link.ts';
import { press, status } from './block.ts';
import { expect, followLink, openRecord, seedDice, settled } from './fixtures.ts';

export const TWO = ['red', 'yellow'];

export const NEW_GAME = { format: 1, game: 'ludo', options: { players: TWO }, first: 'red', moves: [] };

export const NAMES = { red: 'Red', green: 'Green', yellow: 'Yellow', blue: 'Blue' };

export const pawnButtons = (page) => page.getByRole('button', { name: /^(Move the pawn|Enter)/ });

export const movablePawns = (view) => new Set(view.moves.map(({ pawn }) => pawn)).size;

/** Opens the game just before its roll, and rolls. */
export async function rollIn(page, { record, dice }) {
  await seedDice(page, dice);
  await openRecord(page, record);
  await press(page, 'Roll');
}

export const withMoves = (record, ...moves) => ({ ...record, moves: [...record.moves, ...moves] });

/** Puts another game on the table, with no reload, and waits for what it says. */
export async function goTo(page, record, words) {
  await followLink(page, await makeLinkHash(record));
  await expect(status(page)).toContainText(words);
  await settled(page);
}
