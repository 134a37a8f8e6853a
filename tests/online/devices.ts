import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { createGame } from '../../src/online/socket.ts';
import { SocketConnection } from '../../src/online/socketConnection.ts';
import { makeToken } from '../../src/online/tokens.ts';

export const ludoRecord = (players = ['red', 'blue'], more = {}) => ({
  format: 1,
  game: 'ludo',
  options: { players },
  first: 'red',
  moves: [],
  ...more,
});

export const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 20 });

export async function invite(site, record, key = makeToken(), seats = []) {
  const made = await createGame(site, { record, key, seats });
  expect(made).toMatchObject({ ok: true });
  return made.game;
}

/** A device at a game, with all that it has been told. */
export async function visit(site, game, { key = makeToken(), shownMoves = [], ...more } = {}) {
  const connection = new SocketConnection(site, { game, key, nudgeable: true, ...more }, shownMoves);
  onTestFinished(() => connection.close());
  const opened = await connection.opened;
  const updates = [];
  const news = [];
  connection.subscribe((message) => message.type === 'update' && updates.push(message.update));
  connection.release();
  connection.watch((item) => news.push(item));
  return {
    key,
    opened,
    connection,
    updates,
    news,
    act: (action) => connection.act(action),
    play: (move) => connection.move(connection.latest.toMove, move, connection.latest.moveCount),
    seat: (name) => connection.roster.seats.find(({ seat }) => seat === name),
  };
}

export async function sitAt(site, game, seat, name?) {
  const device = await visit(site, game);
  expect(await device.act({ type: 'sit', seat, name })).toEqual({ ok: true });
  return device;
}

/** A new device that has asked for a seat, with the number of its request. */
export async function askFor(site, game, seat, more?) {
  const device = await visit(site, game, more);
  expect(await device.act({ type: 'ask', seat })).toEqual({ ok: true });
  return { ...device, request: device.connection.roster.ownRequest.number };
}

/** Makes the device's first legal move whenever it has one. Notes each acknowledged move under its number. */
export function keepPlaying({ connection, updates }, acknowledged = new Map()) {
  const player = { acknowledged, refusals: [], isPlaying: true, sending: null };
  async function play() {
    while (player.isPlaying && connection.latest.legal.length > 0 && connection.channel.is !== 'ended') {
      const { toMove, legal, moveCount } = connection.latest;
      // So that a game outlasts the test, even on a fast machine.
      await sleep(Math.random() * 30);
      const answer = await connection.move(toMove, legal[0], moveCount);
      if (!answer.ok) {
        player.refusals.push(answer);
        return;
      }
      const update = updates.findLast((seen) => seen.moveCount === moveCount + 1 && seen.move);
      acknowledged.set(moveCount, update?.move.text);
    }
  }
  const wake = () => {
    player.sending ??= play().finally(() => {
      player.sending = null;
      if (player.isPlaying && player.refusals.length === 0 && connection.latest.legal.length > 0) {
        wake();
      }
    });
  };
  connection.watch(wake);
  wake();
  return player;
}
