import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { eventually, visit } from './devices.ts';

const GAMES = {
  hidden: 'ZVDkXTRNFqCSu8KjCtn14e',
  ludo: 'KyvCVbgx168mewkgFjK0tR',
  resigned: 'Yje9CteFkImFRFleHp2odH',
  rematch: '04Sseu9Mznbf1wE0qouhHK',
};
/** The dumps hold the hashes of these. */
const [INVITER, GUEST, OLD_DEVICE, TICKET] = [...'ABDT'].map((letter) => letter.repeat(22));

/** A database with every kind of entry, dated today so that none of its games counts as idle. */
export const dumpOf = (dialect) =>
  `${readFileSync(new URL(`stored/schema1.${dialect}.sql`, import.meta.url), 'utf8')}
  UPDATE games SET active_at = ${Date.now()};`;

/** What a server has to make of that database. */
export async function expectStoredGames(site) {
  const black = await visit(site, GAMES.hidden, { key: GUEST });
  expect(black.seat('black')).toMatchObject({ mine: true, name: 'Béla' });
  expect(black.updates.flatMap(({ move }) => move?.text ?? [])).toEqual(['b2']);
  expect(await black.play('c2')).toEqual({ ok: true });
  const old = await visit(site, GAMES.hidden, { key: OLD_DEVICE, ticket: TICKET });
  expect([old.connection.seats, old.connection.roster.offered]).toEqual([[], 'red']);

  const red = await visit(site, GAMES.ludo, { key: INVITER });
  expect(red.connection.roster.seats.map(({ holder }) => holder)).toEqual(['person', 'person', 'standIn', 'computer']);
  expect(await red.play(red.connection.latest.legal[0])).toEqual({ ok: true });
  await eventually(() => red.connection.latest.toMove).toBe('green');

  const { latest, roster } = (await visit(site, GAMES.resigned)).connection;
  expect([latest.record.resigned, roster.rematch]).toEqual(['black', { game: GAMES.rematch, by: 'red' }]);
  expect((await visit(site, GAMES.rematch, { key: GUEST })).connection.latest.legal).toHaveLength(9);
}
