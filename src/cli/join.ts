import { createInterface } from 'node:readline';
import { type Invitation, parseInvitationHash, siteOf } from '../online/links.ts';
import type { Answer } from '../online/protocol.ts';
import { ANSWER_TIME, UNREACHABLE, type Unreachable } from '../online/socket.ts';
import { SocketConnection } from '../online/socketConnection.ts';
import { makeToken } from '../online/tokens.ts';
import type { Update } from '../referee/update.ts';
import { shorten } from '../rules/record/problem.ts';
import { MOST_MOVES } from '../rules/record/record.ts';
import { replayAnswer } from './answers.ts';
import { onlineInEnglish } from './english.ts';
import { Refusal } from './refusal.ts';

export interface JoinOptions {
  readonly seat?: string;
  readonly name?: string;
  readonly watch?: boolean;
}

function readLink(link: string): Invitation & { readonly site: string } {
  const url = URL.parse(link.trim());
  const invitation = url && /^https?:$/.test(url.protocol) && parseInvitationHash(url.hash);
  if (!url || !invitation) {
    throw new Refusal(onlineInEnglish({ why: 'brokenLink' }));
  }
  return { ...invitation, site: siteOf(url.href) };
}

/** A server that was never there is more likely a wrong address than a break, so only this wait has an end. */
function openedInTime(connection: SocketConnection): Promise<Answer | Unreachable> {
  return new Promise((resolve) => {
    const giveUp = (): void =>
      resolve(connection.channel.is === 'storage' ? { ok: false, why: 'storage' } : UNREACHABLE);
    const timer = setTimeout(giveUp, ANSWER_TIME);
    void connection.opened.then(resolve).finally(() => clearTimeout(timer));
  });
}

function print(line: object): void {
  console.log(JSON.stringify(line));
}

function lineOf(seats: readonly string[], move: string | null, update: Update): object {
  const { moveCount, toMove, legal, events, setup } = update;
  const record = toMove === null ? update.record : null;
  const summary = record && replayAnswer(record);
  const result = summary && 'result' in summary ? summary.result : null;
  const view = update.heldView ?? update.view;
  return {
    seats,
    moveCount,
    move,
    toMove,
    legal,
    result,
    players: setup.seats,
    events,
    view,
    ...(record && { record }),
  };
}

async function sendMoves(connection: SocketConnection, lines: AsyncIterable<string>): Promise<void> {
  for await (const line of lines) {
    const { seats, latest } = connection;
    const move = shorten(line.trim().toLowerCase());
    if (move === '' || !latest) {
      continue;
    }
    const seat = seats.find((own) => own === latest.toMove) ?? seats[0] ?? '';
    const answer = await connection.move(seat, move, latest.moveCount);
    if (!answer.ok && connection.channel.is !== 'ended') {
      print({ error: onlineInEnglish(answer, latest.setup) });
    }
  }
}

/** Prints until the game is over, or can take no more moves. Updates from before the seat was taken are a watcher's, and are left out. */
function printUpdates(connection: SocketConnection, needsSeat: boolean): Promise<Answer> {
  let isSeated = !needsSeat;
  return new Promise((resolve) => {
    connection.subscribe((message) => {
      isSeated ||= connection.seats.length > 0;
      if (message.type === 'update' && isSeated) {
        const { moveCount, toMove } = message.update;
        print(lineOf(connection.seats, connection.latestMove, message.update));
        void connection.send({ type: 'shown', moveCount });
        if (toMove === null) {
          resolve({ ok: true });
        } else if (moveCount >= MOST_MOVES) {
          resolve({ ok: false, why: 'full' });
        }
      }
    });
    connection.watch(({ type }) => {
      const { channel } = connection;
      if (channel.is === 'ended') {
        resolve(channel.refusal);
      } else if (type === 'channel') {
        const news = { open: 'Connected.', connecting: 'Reconnecting…', storage: onlineInEnglish({ why: 'storage' }) };
        console.error(`foldalatti: ${news[channel.is]}`);
      }
    });
  });
}

function insist(answer: Answer | Unreachable): void {
  if (!answer.ok) {
    throw new Refusal(`Cannot join: ${onlineInEnglish(answer)}`);
  }
}

/** Takes a seat, or watches, until the game is over. */
export async function join(link: string, { seat, name, watch }: JoinOptions): Promise<void> {
  if (watch && seat !== undefined) {
    throw new Refusal('Give --seat or --watch, not both.');
  }
  const { site, game, ticket } = readLink(link);
  const connection = new SocketConnection(site, { game, ticket, key: makeToken() });
  const input = createInterface({ input: process.stdin });
  // Asked for at once, so that lines which come before the seat does are kept.
  const lines = input[Symbol.asyncIterator]();
  try {
    insist(await openedInTime(connection));
    const { toMove, moveCount = 0 } = connection.latest ?? {};
    const needsSeat = !watch && toMove !== null && moveCount < MOST_MOVES;
    const ended = printUpdates(connection, needsSeat);
    connection.release();
    if (needsSeat) {
      const wanted = seat?.toLowerCase();
      insist(await connection.act(ticket ? { type: 'redeem', ticket } : { type: 'sit', seat: wanted, name }));
    }
    void sendMoves(connection, lines);
    insist(await ended);
  } finally {
    connection.close();
    input.close();
    process.stdin.destroy();
  }
}
