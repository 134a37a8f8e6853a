import { io, type Socket } from 'socket.io-client';
import type { GameTypes } from '../rules/game.ts';
import {
  type Action,
  type Answer,
  type ClientEvents,
  type Creation,
  MOST_MESSAGE_BYTES,
  type Peek,
  PROTOCOL,
  type Refused,
  type Roster,
  type ServerEvents,
  SOCKET_PATH,
  type Visit,
} from './protocol.ts';

export type ClientSocket<Types extends GameTypes = GameTypes> = Socket<ServerEvents<Types>, ClientEvents>;
export type Unreachable = { readonly ok: false; readonly why: 'unreachable' };

/** How long an answer may take before the connection counts as dead, in milliseconds. */
export const ANSWER_TIME = 8000;
export const UNREACHABLE: Unreachable = { ok: false, why: 'unreachable' };

/** `site` is the page's address, ending in a slash. */
export function openSocket<Types extends GameTypes>(site: string, reconnection: boolean): ClientSocket<Types> {
  const { origin, pathname } = new URL(site);
  return io(origin, {
    path: pathname + SOCKET_PATH,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL },
    forceNew: true,
    reconnection,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    timeout: ANSWER_TIME,
  });
}

/** The server's reason for turning a connection away, or null if it was not reached. */
export function refusalIn(error: Error & { data?: Refused }): Refused | null {
  return error.data?.why ? error.data : null;
}

async function askOnce<Value extends object>(
  site: string,
  question: (socket: ClientSocket) => Promise<Answer<Value>>,
): Promise<Answer<Value> | Unreachable> {
  const socket = openSocket(site, false);
  const turnedAway = new Promise<Refused | Unreachable>((resolve) => {
    socket.on('connect_error', (error) => resolve(refusalIn(error) ?? UNREACHABLE));
  });
  return Promise.race([turnedAway, question(socket).catch(() => UNREACHABLE)]).finally(() => socket.close());
}

export async function createGame(site: string, creation: Creation): Promise<Answer<{ game: string }> | Unreachable> {
  if (new Blob([JSON.stringify(creation)]).size > MOST_MESSAGE_BYTES) {
    return { ok: false, why: 'limit', limit: 'messageBytes', most: MOST_MESSAGE_BYTES };
  }
  return askOnce(site, (socket) => socket.timeout(2 * ANSWER_TIME).emitWithAck('create', creation));
}

export function peekGames(site: string, visits: readonly Visit[]): Promise<Answer<{ games: Peek[] }> | Unreachable> {
  return askOnce(site, (socket) => socket.timeout(2 * ANSWER_TIME).emitWithAck('peek', visits));
}

/** Does something in a game that is not on the table. Gives its roster afterwards. */
export function actOnce(
  site: string,
  visit: Visit,
  actionsFor: (roster: Roster) => readonly Action[],
): Promise<Answer<{ roster: Roster }> | Unreachable> {
  return askOnce(site, async (socket) => {
    let roster = null as Roster | null;
    socket.on('company', (told) => {
      roster = told;
    });
    let answer: Answer = await socket.timeout(2 * ANSWER_TIME).emitWithAck('open', visit);
    for (const action of roster ? actionsFor(roster) : []) {
      answer = answer.ok ? await socket.timeout(ANSWER_TIME).emitWithAck('act', action) : answer;
    }
    return answer.ok ? (roster ? { ok: true, roster } : { ok: false, why: 'notOpen' }) : answer;
  });
}
