import { randomInt } from 'node:crypto';
import type { Answer } from '../../online/protocol.ts';
import { rematchOf } from '../../referee/rematch.ts';
import { GAMES } from '../../rules/games.ts';
import type { GameRecord, Occupant } from '../../rules/record/record.ts';
import { playThrough } from '../../rules/record/replay.ts';
import type { Created } from './entries.ts';
import type { OnlineGame } from './onlineGame.ts';
import { cleanName } from './schemas.ts';

function drawSeed(): number {
  return randomInt(2 ** 31);
}

function occupantOf({ name = '', level }: Occupant): Occupant {
  return { ...(cleanName(name) && { name: cleanName(name) }), ...(level && { level }) };
}

/** The first entry of a game that the holder of this key invites others to. */
export function checkCreation(
  record: GameRecord,
  inviter: string,
  taken: readonly string[],
): Answer<{ created: Created }> {
  const game = GAMES[record.game];
  const played = playThrough(game, record);
  if (!played.ok) {
    return { ok: false, why: 'badRecord', problem: played.error };
  }
  const names = game.seats(played.value.options);
  const seats = Object.fromEntries(names.map((seat) => [seat, occupantOf(record.seats?.[seat] ?? {})]));
  if (names.length < 2) {
    return { ok: false, why: 'oneSeat' };
  }
  if (taken.some((seat) => !names.includes(seat) || seats[seat]?.level)) {
    return { ok: false, why: 'noSuchSeat' };
  }
  const keys = Object.fromEntries(taken.map((seat) => [seat, inviter]));
  return { ok: true, created: { type: 'created', record: { ...record, seats }, seed: drawSeed(), inviter, keys } };
}

/** Everybody has the same seat under the same key, so one press takes each of them there. That of someone who left is free. */
export function creationOfRematch({ created, seating, referee, keysLeft }: OnlineGame): Created {
  const { setup } = referee.updateFor({ seats: [], assisted: false });
  const seats = Object.fromEntries(
    seating.seats.map(({ seat, name }) => [seat, occupantOf({ name, level: created.record.seats?.[seat]?.level })]),
  );
  const keys = Object.fromEntries(
    seating.seats.flatMap(({ seat, key }) => (key && !keysLeft.has(key) ? [[seat, key]] : [])),
  );
  const record = { ...rematchOf(created.record, setup), seats };
  return { type: 'created', record, seed: drawSeed(), inviter: seating.inviter, keys };
}
