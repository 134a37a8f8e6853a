// What the tests and the bench of fairness share: long games, and clients that say no more than they are told to.
import { copyFileSync, cpSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { io } from 'socket.io-client';
import { PROTOCOL, SOCKET_PATH } from '../../src/online/protocol.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { GAMES } from '../../src/rules/games.ts';
import { hashOf } from '../../src/server/games/keys.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { playRandomly, withoutLastPawn } from '../rules/randomMoves.ts';
import { makeFolder } from './servers.ts';

/** It holds both seats of every game that `storeGames` makes. */
export const OWNER = 'O'.repeat(22);

export function longRecord(moveCount) {
  const options = { players: ['red', 'blue'] };
  const moves = playRandomly(GAMES.ludo, options, moveCount, withoutLastPawn);
  return { format: 1, game: 'ludo', options, first: 'red', moves };
}

/** Puts games into a folder that no server is using, as if each move had been sent. Gives their ids. */
export async function storeGames(folder, { count = 1, moveCount = 0, playedAt = Date.now() }) {
  const { moves, ...record } = longRecord(moveCount);
  const key = hashOf(OWNER);
  const entries = [
    { type: 'created', record: { ...record, moves: [] }, seed: 1, inviter: key, keys: { red: key, blue: key } },
    ...moves.map((move) => ({ type: 'move', move, id: makeToken(10) })),
  ].map((entry) => JSON.stringify(entry));
  const games = Array.from({ length: count }, () => makeToken());
  // Written elsewhere and copied, as libsql keeps a file open until its statements are collected as garbage.
  const [file, draft] = [join(folder, 'games.sqlite'), join(makeFolder(), 'games.sqlite')];
  if (existsSync(file)) {
    copyFileSync(file, draft);
  }
  const database = await openSqlite(draft, console.error);
  const atOnce = Math.ceil(50_000 / entries.length);
  for (let from = 0; from < count; from += atOnce) {
    const rows = games
      .slice(from, from + atOnce)
      .flatMap((game) => entries.map((entry, number) => ({ game, number, entry })));
    await database.write({ rows, seen: [], now: playedAt });
  }
  await database.close();
  cpSync(draft, file);
  rmSync(dirname(draft), { recursive: true });
  return games;
}

/** A socket from this address, if the server trusts a proxy. It keeps each event that it is sent. */
export function socketFrom(site, address) {
  const { origin, pathname } = new URL(site);
  const options = { transports: ['websocket'], auth: { protocol: PROTOCOL }, forceNew: true, reconnection: false };
  const socket = io(origin, { ...options, path: pathname + SOCKET_PATH, extraHeaders: { 'X-Forwarded-For': address } });
  const heard = [];
  socket.onAny((event, value) => heard.push({ event, value }));
  return Object.assign(socket, {
    heard,
    latest: (name) => heard.findLast(({ event }) => event === name)?.value,
    ask: (event, message) => socket.emitWithAck(event, message),
    create: (record, seats = [], key = OWNER) => socket.emitWithAck('create', { record, key, seats }),
    stopReading: () => socket.io.engine.transport.ws.pause(),
  });
}
