import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { createGame, openSocket } from '../../src/online/socket.ts';
import { SocketConnection } from '../../src/online/socketConnection.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { describeConnection } from '../connection/contract.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { eventually, invite, ludoRecord, sitAt, visit } from './devices.ts';
import { serveForFile } from './sharedServer.ts';

const { server, site, serveWith } = await serveForFile();
const CAPTURE = { mode: 'capture' };
const OK = { ok: true };
const refused = (why) => ({ ok: false, why });

function rawSocket(at = site) {
  const socket = openSocket(at, false);
  onTestFinished(() => socket.close());
  return socket;
}

describeConnection(
  'the socket',
  async (record) => {
    const key = makeToken();
    const seats = (record.options.players ?? ['red', 'black']).filter((seat) => !record.seats?.[seat]?.level);
    const connection = new SocketConnection(site, { game: await invite(site, record, key, seats), key });
    await connection.opened;
    connection.release();
    return connection;
  },
  { assisted: false },
);

describe('seats', () => {
  test('opening claims nothing, nobody moves while a seat is free, and only its holder moves for a seat', async () => {
    const game = await invite(site, ludoRecord());
    const watcher = await visit(site, game);
    const red = await sitAt(site, game, undefined, ' <b>Zoé</b>\n\u202e');
    expect(red.seat('red')).toMatchObject({ name: '<b>Zoé</b>', mine: true, here: true });
    expect([red.connection.latest.legal, await red.play('roll')]).toEqual([[], refused('seatsFree')]);
    expect(await red.connection.send({ type: 'move', seat: 'red', move: 'roll', after: 0 })).toEqual(
      refused('seatsFree'),
    );
    const blue = await sitAt(site, game);
    await eventually(() => red.connection.latest.legal).toEqual(['roll']);
    expect(await blue.play('roll')).toEqual(refused('notYourSeat'));
    expect(await watcher.play('roll')).toEqual(refused('notYourSeat'));
    expect(await watcher.act({ type: 'sit' })).toEqual(refused('noFreeSeat'));
    expect(await watcher.act({ type: 'resign', seat: 'red' })).toEqual(refused('notYourSeat'));
    expect(await watcher.act({ type: 'offer', seat: 'red', ticket: makeToken() })).toEqual(refused('notYourSeat'));
    blue.connection.close();
    await eventually(() => red.seat('blue').here).toBe(false);
  });

  test('the inviter, and nobody else, can free another’s seat until play starts', async () => {
    const key = makeToken();
    const game = await invite(site, ludoRecord(), key, ['red']);
    const red = await visit(site, game, { key });
    const stranger = await sitAt(site, game, 'blue', 'Stranger');
    expect(await stranger.act({ type: 'free', seat: 'red' })).toEqual(refused('notAllowed'));
    expect(await red.act({ type: 'free', seat: 'blue' })).toEqual(OK);
    expect(red.seat('blue')).toMatchObject({ holder: 'free', name: null });
    await sitAt(site, game, 'blue');
    await red.play('roll');
    expect(await red.act({ type: 'free', seat: 'blue' })).toEqual(refused('notAllowed'));
  });

  test('a private link moves a seat once, and ends the old key', async () => {
    const game = await invite(site, ludoRecord());
    const [old] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'blue')];
    const ticket = makeToken();
    await old.act({ type: 'offer', seat: 'red', ticket });
    const [phone, late] = [await visit(site, game, { ticket }), await visit(site, game, { ticket })];
    expect([phone.connection.roster.offered, phone.connection.seats]).toEqual(['red', []]);
    expect(await phone.act({ type: 'redeem', ticket })).toEqual(OK);
    expect(await phone.act({ type: 'redeem', ticket })).toEqual(OK);
    expect(await late.act({ type: 'redeem', ticket })).toEqual(refused('usedTicket'));
    expect([await old.play('roll'), old.connection.seats]).toEqual([refused('notYourSeat'), []]);
    expect(await phone.play('roll')).toEqual(OK);
  });

  test('of three people, one who is long away can be handed to a computer, and takes the seat back', async () => {
    const game = await invite(site, ludoRecord(['red', 'green', 'blue']));
    const [red, green] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'green')];
    const [watcher] = [await visit(site, game), await sitAt(site, game, 'blue')];
    const handOver = { type: 'handOver', seat: 'red' };
    expect(await green.act(handOver)).toEqual(refused('notAllowed'));
    red.connection.close();
    await eventually(() => green.seat('red').here).toBe(false);
    server.pass(119.8);
    await eventually(() => green.seat('red').replaceable).toBe(true);
    expect(await watcher.act(handOver)).toEqual(refused('notAllowed'));
    expect(await green.act(handOver)).toEqual(OK);
    await eventually(() => green.connection.latest.toMove).toBe('green');
    const back = await visit(site, game, { key: red.key, have: 0 });
    expect(back.updates.flatMap(({ move }) => move?.text ?? [])).toEqual(green.connection.latest.record.moves);
    expect(await back.act({ type: 'takeBack', seat: 'red' })).toEqual(OK);
    expect([back.seat('red').holder, back.connection.latest.setup.seats.red]).toEqual(['person', {}]);
  });

  test('a seat that becomes long away just as everybody is being told is told again', async () => {
    const game = await invite(site, ludoRecord(['red', 'green', 'blue'], { first: 'green' }));
    const [red, green] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'green')];
    await sitAt(site, game, 'blue');
    const { audience, game: played } = server.service.rooms.loaded(game);
    // The last guest takes so long to be told that the time runs out meanwhile.
    const send = () => {
      while (!audience.waiting.isReplaceable(played.seating.named('red'))) {}
    };
    red.connection.close();
    await eventually(() => green.seat('red').here).toBe(false);
    audience.guests.add({ key: 'slow', ticket: null, send });
    server.pass(119.8);
    await eventually(() => green.seat('red').replaceable).toBe(true);
  });

  test('resigning ends a game of two sides, and two who ask for a rematch at once meet in one', async () => {
    const game = await invite(site, blockRecord(CAPTURE, 'a1', { view: 'memory' }));
    const both = [await sitAt(site, game, 'red', 'Anna'), await sitAt(site, game, 'black')];
    expect(await both[0].act({ type: 'rematch' })).toEqual(refused('notAllowed'));
    await both[0].act({ type: 'resign', seat: 'red' });
    expect(both[0].connection.latest.record).toMatchObject({ moves: ['a1'], resigned: 'red' });
    expect(both[0].connection.latest.view.standing.ending).toMatchObject({ result: 'black', reason: 'resigned' });
    await Promise.all(both.map(({ act }) => act({ type: 'rematch' })));
    const [one, other] = both.map(({ connection }) => connection.roster.rematch.game);
    expect(one).toBe(other);
    const again = await visit(site, one, { key: both[0].key });
    expect(again.seat('red')).toMatchObject({ mine: true, name: 'Anna' });
    expect(again.connection.latest).toMatchObject({ moveCount: 0, toMove: 'black', hidden: true });
  });

  test('with more than two sides, a computer takes over from whoever resigns, for good', async () => {
    const game = await invite(site, ludoRecord(['red', 'green', 'blue'], { seats: { blue: { level: 1 } } }));
    const [red, green] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'green')];
    await red.act({ type: 'resign', seat: 'red' });
    await eventually(() => green.connection.latest.legal).toEqual(['roll']);
    expect(await red.act({ type: 'takeBack', seat: 'red' })).toEqual(refused('notAllowed'));
    expect(green.connection.latest.record).not.toHaveProperty('resigned');
  });

  test('only players react, and only with the fixed reactions', async () => {
    const game = await invite(site, ludoRecord());
    const [red, watcher] = [await sitAt(site, game, 'red'), await visit(site, game)];
    expect(await watcher.act({ type: 'react', reaction: 'wow' })).toEqual(refused('notYourSeat'));
    expect(await red.act({ type: 'react', reaction: 'any words' })).toEqual(refused('badMessage'));
    await red.act({ type: 'react', reaction: 'wow' });
    await eventually(() => watcher.news).toContainEqual({ type: 'reaction', seat: 'red', reaction: 'wow' });
  });
});

describe('a hidden game', () => {
  const hidden = (moves, options = CAPTURE) => blockRecord(options, moves, { view: 'memory' });
  const movesIn = ({ updates }) => updates.flatMap(({ move }) => move?.text ?? []).join(' ');

  /** Every byte that a late watcher gets, who claims to have missed every move, and while one more is made. */
  async function bytesToWatcher(record, move) {
    const key = makeToken();
    const game = await invite(site, record, key, ['red', 'black']);
    const players = await visit(site, game, { key });
    const socket = rawSocket();
    await new Promise((resolve) => socket.on('connect', resolve));
    const packets = [];
    socket.io.engine.on('packet', ({ data }) => data && packets.push(data));
    await socket.emitWithAck('open', { game, key: makeToken(), have: 0 });
    expect(await players.play(move)).toEqual(OK);
    await socket.emitWithAck('peek', [{ game, key: makeToken() }]);
    return packets.join('\n').replaceAll(game, 'ID');
  }

  test('two with different secrets send a late watcher the same bytes, where two open ones do not', async () => {
    const [one, other] = ['a1 b1 c1 a2 b2 c2 a3 b3 c3', 'b1 a1 c1 a2 b2 c2 a3 b3 c3'].map((start) => `${start} a1 b1`);
    expect(await bytesToWatcher(hidden(one), 'c3')).toBe(await bytesToWatcher(hidden(other), 'c3'));
    const open = (moves) => bytesToWatcher(blockRecord(CAPTURE, moves), 'c3');
    expect(await open(one)).not.toBe(await open(other));
  });

  test('so do two that start from different positions', async () => {
    const from = (bore) => {
      const holes = Object.fromEntries(OPENING.split(' ').map((hole) => [hole, hole === 'a1' ? bore : 'r']));
      return bytesToWatcher(hidden('', { ...CAPTURE, start: { holes } }), 'c3');
    };
    expect(await from('rrb')).toBe(await from('rbr'));
  });

  test('from a start, each seat is shown the inside once, and a watcher never', async () => {
    const holes = Object.fromEntries(OPENING.split(' ').map((hole) => [hole, hole === 'a1' ? 'rbr' : 'b']));
    const game = await invite(site, hidden('', { ...CAPTURE, start: { holes } }));
    const insides = ({ updates }) => updates.flatMap(({ heldView }) => heldView?.bores.a1.join() ?? []);
    const [watcher, red] = [await visit(site, game), await sitAt(site, game, 'red')];
    await red.connection.send({ type: 'shown', moveCount: 0 });
    await red.act({ type: 'name', seat: 'red', name: 'Anna' });
    const black = await sitAt(site, game, 'black');
    await eventually(() => red.connection.latest.legal).toContain('b2');
    expect([red, black, watcher].map(insides)).toEqual([['red,black,red'], ['red,black,red'], []]);
    expect(insides(await visit(site, game, { key: red.key }))).toEqual([]);
    // Black's page never got as far as showing it.
    await red.play('b2');
    expect(insides(await visit(site, game, { key: black.key }))).toEqual(['red,black,red']);
    expect(await red.act({ type: 'name', seat: 'red', name: 'a message' })).toEqual(refused('late'));
  });

  test('a new seat sees the earlier pushes once, and after that only those that it missed', async () => {
    const game = await invite(site, hidden('a1 b1 c1'));
    const [red, black] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'black')];
    expect(movesIn(red)).toBe('a1 b1 c1');
    await red.connection.send({ type: 'shown', moveCount: 3 });
    await red.act({ type: 'sit', seat: 'red' });
    red.connection.close();
    await black.play('a2');
    server.service.rooms.close(game);
    const back = await visit(site, game, { key: red.key, have: 0 });
    expect(movesIn(back)).toBe('a2');
    await back.connection.send({ type: 'shown', moveCount: 4 });
    const ticket = makeToken();
    await back.act({ type: 'offer', seat: 'red', ticket });
    const phone = await visit(site, game, { have: 0 });
    await phone.act({ type: 'redeem', ticket });
    expect([movesIn(phone), phone.connection.latest.legal.length]).toEqual(['', 5]);
  });
});

describe('trust', () => {
  test('a message that does not fit its schema is refused, and harms nothing', async () => {
    const socket = rawSocket((await serveWith({ limits: { messages: 100_000 } })).site);
    const junk = [null, 7, 'text', [[]], { type: 'move' }, { type: 'sit', seat: {} }, { game: '../x', key: 'short' }];
    for (const event of ['act', 'open', 'create', 'peek', 'constructor']) {
      for (const message of junk) {
        expect(await socket.emitWithAck(event, message)).toEqual(refused('badMessage'));
      }
      socket.emit(event);
    }
    expect(await socket.emitWithAck('open', { game: makeToken(), key: makeToken() })).toEqual(refused('noGame'));
  });

  test('a record that cannot be played, or has one seat, makes no game', async () => {
    const create = (record, seats = []) => createGame(site, { record, key: makeToken(), seats });
    expect(await create(blockRecord(CAPTURE, 'a1 a1'))).toMatchObject({ problem: { code: 'illegalMove', number: 2 } });
    expect(await create({ ...blockRecord({ mode: 'solitaire' }), first: undefined })).toEqual(refused('oneSeat'));
    expect(await create(ludoRecord(), ['green'])).toEqual(refused('noSuchSeat'));
  });

  test('a socket from another origin is refused, and forwarded headers count only where a proxy is trusted', async () => {
    const connects = (at, extraHeaders) =>
      new Promise((resolve) => {
        const { origin, pathname } = new URL(at);
        const options = { transports: ['websocket'], auth: { protocol: PROTOCOL }, forceNew: true, extraHeaders };
        const socket = io(origin, { ...options, path: `${pathname}socket.io/`, reconnection: false });
        onTestFinished(() => socket.close());
        socket.on('connect', () => resolve(true)).on('connect_error', (error) => resolve(error.data?.limit ?? false));
      });
    const limits = { connections: 1 };
    const [direct, proxied] = [await serveWith({ limits }), await serveWith({ limits, trustProxy: true })];
    const forwarded = { Origin: 'https://games.test', 'X-Forwarded-Host': 'games.test' };
    expect(await connects(site, { Origin: new URL(site).origin })).toBe(true);
    expect(await connects(site, { Origin: 'http://127.0.0.1:1' })).toBe(false);
    expect(await connects(site, { Origin: 'null' })).toBe(false);
    expect([await connects(direct.site, forwarded), await connects(proxied.site, forwarded)]).toEqual([false, true]);
    const from = (at, address) => connects(at, { 'X-Forwarded-For': address });
    expect([await from(direct.site, 'one'), await from(direct.site, 'two')]).toEqual([true, 'connections']);
    expect([await from(proxied.site, 'one'), await from(proxied.site, 'two')]).toEqual([true, true]);
    expect(await from(proxied.site, 'made up, two')).toBe('connections');
  });

  test('a connection whose message was too large is still served', async () => {
    const socket = rawSocket();
    expect(await socket.emitWithAck('act', 'x'.repeat(300_000))).toMatchObject({ limit: 'messageBytes' });
    expect(await socket.emitWithAck('ping', null)).toEqual(OK);
  });

  test('past a limit, the refusal names it', async () => {
    const limits = {
      newGames: 5,
      watchers: 1,
      computerGames: 4,
      tableGames: 1,
      reactions: 1,
      messages: 150,
      seatChanges: 1,
    };
    const small = (await serveWith({ limits })).site;
    const past = (limit, most = limits[limit]) => ({ ok: false, why: 'limit', limit, most });
    const key = makeToken();
    const create = (level) =>
      createGame(small, { record: ludoRecord(undefined, { seats: { blue: { level } } }), key, seats: ['red'] });
    const { game } = await create(4);
    expect([await create(4), (await create(1)).ok]).toEqual([past('tableGames'), true]);
    expect([await create(1), (await create()).ok]).toEqual([past('computerGames'), true]);
    expect(await create()).toEqual(past('newGames'));
    expect([(await visit(small, game)).opened, (await visit(small, game)).opened]).toEqual([OK, past('watchers')]);
    const red = await visit(small, game, { key });
    const react = () => red.act({ type: 'react', reaction: 'hello' });
    expect([await react(), await react()]).toEqual([OK, past('reactions')]);
    const rename = (name) => red.act({ type: 'name', seat: 'red', name });
    expect([await rename('Anna'), await rename('Zoé')]).toEqual([OK, past('seatChanges')]);
    const socket = rawSocket(small);
    expect(await rawSocket(small).emitWithAck('act', 'x'.repeat(300_000))).toEqual(past('messageBytes', 256 * 1024));
    const answers = await Promise.all(Array.from({ length: 300 }, () => socket.emitWithAck('ping', null)));
    expect([answers[0], answers]).toEqual([OK, expect.arrayContaining([past('messages')])]);
  });
});
