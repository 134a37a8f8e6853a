import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { askFor, eventually, invite, ludoRecord, sitAt, visit } from './devices.ts';
import { serveForFile } from './sharedServer.ts';

const { server, site, serveWith } = await serveForFile();
const OK = { ok: true };
const refused = (why) => ({ ok: false, why });

/** Red is to move. */
async function tableOfTwo(record = blockRecord({ mode: 'capture' }), at = site) {
  const game = await invite(at, record);
  return { game, red: await sitAt(at, game, 'red', 'Anna'), other: await sitAt(at, game, undefined, 'Béla') };
}

async function goAway(device, seat, witness) {
  device.connection.close();
  await eventually(() => witness.seat(seat).here).toBe(false);
}

const answer = (device, { request }, yes = true) => device.act({ type: 'answer', request, yes });
/** As the server has it now: an answer comes after all that was told before it. */
const current = async (device, seat) =>
  (await device.connection.act({ type: 'react', reaction: 'wow' })) && device.seat(seat);

describe('asking for a seat', () => {
  test('gives nothing, waits for someone to come, and shows both the same number', async () => {
    const { game, red, other } = await tableOfTwo();
    red.connection.close();
    other.connection.close();
    const asker = await askFor(site, game, 'red');
    expect(await asker.act({ type: 'ask', seat: 'red' })).toEqual(OK);
    expect([await asker.play('a1'), await answer(asker, asker)]).toEqual([
      refused('notYourSeat'),
      refused('notAllowed'),
    ]);
    const watcher = await visit(site, game);
    expect([watcher.connection.roster.requests, await answer(watcher, asker)]).toEqual([[], refused('notAllowed')]);
    const back = await visit(site, game, { key: other.key });
    await eventually(() => back.connection.roster.requests).toEqual([
      { number: asker.request, seat: 'red', state: 'waiting' },
    ]);
    expect([await answer(back, asker), await answer(back, asker), await answer(back, asker, false)]).toEqual([
      OK,
      OK,
      refused('late'),
    ]);
    await eventually(() => asker.connection.latest.legal).toContain('a1');
    expect(await asker.play('a1')).toEqual(OK);
    await eventually(() => watcher.seat('red')).toMatchObject({
      name: 'Anna',
      borrowed: true,
      news: { what: 'letIn' },
    });
  });

  test('only the holder answers for a seat that is attended, and that yes moves it for good', async () => {
    const { game, red, other } = await tableOfTwo();
    const asker = await askFor(site, game, 'red');
    expect([await answer(other, asker), await answer(other, asker, false)]).toEqual(
      Array(2).fill(refused('notAllowed')),
    );
    expect(await answer(red, asker)).toEqual(OK);
    expect(red.seat('red')).toMatchObject({
      mine: false,
      reclaimable: false,
      borrowed: false,
      news: { what: 'moved' },
    });
    expect(await red.act({ type: 'takeBack', seat: 'red' })).toEqual(refused('notYourSeat'));
    expect(await asker.act({ type: 'resign', seat: 'red' })).toEqual(OK);
  });

  test('the table hears of a seat that is gained on another’s turn', async () => {
    const { game, other } = await tableOfTwo();
    const asker = await askFor(site, game, 'black');
    const seatsAtUpdates = [];
    asker.connection.subscribe(() => seatsAtUpdates.push(asker.connection.seats));
    await answer(other, asker);
    await eventually(() => seatsAtUpdates).toEqual([[], ['black']]);
  });

  test('another player answers for a seat that is connected once it is idle', async () => {
    const { game, other } = await tableOfTwo();
    const asker = await askFor(site, game, 'red');
    server.pass(120);
    await eventually(() => other.connection.roster.requests).toHaveLength(1);
    expect(await answer(other, asker)).toEqual(OK);
  });

  test('a borrowed seat can only play, and the oldest key takes it back', async () => {
    const { game, red, other } = await tableOfTwo();
    await goAway(red, 'red', other);
    const first = await askFor(site, game, 'red');
    await answer(other, first);
    const second = await askFor(site, game, 'red');
    for (const action of [
      { type: 'resign', seat: 'red' },
      { type: 'free', seat: 'red' },
      { type: 'offer', seat: 'red', ticket: makeToken() },
      { type: 'answer', request: second.request, yes: true },
      { type: 'answer', request: second.request, yes: false },
    ]) {
      expect(await first.act(action), action.type).toEqual(refused('borrowedSeat'));
    }
    await goAway(first, 'red', other);
    await answer(other, second);
    const takeBack = { type: 'takeBack', seat: 'red' };
    expect(await (await visit(site, game, { key: first.key })).act(takeBack)).toEqual(refused('notYourSeat'));
    const owner = await visit(site, game, { key: red.key });
    expect(owner.seat('red')).toMatchObject({ mine: false, reclaimable: true });
    expect([await owner.act(takeBack), await owner.act(takeBack)]).toEqual([OK, OK]);
    expect(owner.seat('red')).toMatchObject({ mine: true, borrowed: false, news: { what: 'reclaimed' } });
    expect([await second.play('a1'), await owner.play('a1')]).toEqual([refused('notYourSeat'), OK]);
  });

  test('a player cannot ask for another’s seat, nor anybody for a computer’s', async () => {
    const { game, other } = await tableOfTwo(ludoRecord(['red', 'green', 'blue'], { seats: { blue: { level: 1 } } }));
    expect(await other.act({ type: 'ask', seat: 'red' })).toEqual(refused('notAllowed'));
    expect(await (await visit(site, game)).act({ type: 'ask', seat: 'blue' })).toEqual(refused('late'));
  });

  test('a refused device rests for ten minutes, and one that withdraws does not', async () => {
    const { game, red } = await tableOfTwo();
    const asker = await askFor(site, game, 'red');
    const ask = () => asker.act({ type: 'ask', seat: 'red' });
    expect([await answer(asker, asker, false), await ask()]).toEqual([OK, OK]);
    expect(await answer(red, asker)).toEqual(refused('late'));
    await answer(red, { request: asker.connection.roster.ownRequest.number }, false);
    expect([await ask(), asker.connection.roster.ownRequest.state]).toEqual([refused('refusedLately'), 'refused']);
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    onTestFinished(() => later.mockRestore());
    expect(await ask()).toEqual(OK);
  });

  test('an address gets only so many requests for one game, however they are sent', async () => {
    const small = await serveWith({ limits: { requests: 2 } });
    const [one, another] = [await tableOfTwo(undefined, small.site), await tableOfTwo(undefined, small.site)];
    const devices = await Promise.all([0, 1, 2, 3].map(() => visit(small.site, one.game)));
    const answers = await Promise.all(devices.map(({ act }) => act({ type: 'ask', seat: 'red' })));
    expect(answers.map(({ limit }) => limit ?? 'asked').sort()).toEqual(['asked', 'asked', 'requests', 'requests']);
    await askFor(small.site, another.game, 'red');
  });

  test('no crowd of watchers, requests or renamings keeps the owner out', async () => {
    const small = await serveWith({ limits: { requests: 100, watchers: 1, seatChanges: 2 } });
    const { game, red, other } = await tableOfTwo(undefined, small.site);
    await goAway(red, 'red', other);
    const crowd = [];
    for (let count = 0; count < 12; count += 1) {
      crowd.push(await askFor(small.site, game, 'red', { asks: true }));
    }
    expect((await visit(small.site, game)).opened).toMatchObject({ limit: 'watchers' });
    const owner = await askFor(small.site, game, 'red', { asks: true });
    await eventually(() => other.connection.roster.requests.map(({ number }) => number)).toEqual(
      [...crowd.slice(1), owner].map(({ request }) => request).reverse(),
    );
    expect((await visit(small.site, game, { key: owner.key })).opened).toEqual(OK);
    expect(await answer(other, owner)).toEqual(OK);
    await eventually(() => crowd.map(({ connection }) => connection.roster.ownRequest.state)).toEqual(
      Array(12).fill('lapsed'),
    );
    expect((await visit(small.site, game, { key: red.key })).opened).toEqual(OK);
  });

  test('in a hidden game the newcomer sees what the seat has not, and the owner’s own count stays', async () => {
    const movesIn = ({ updates }) => updates.flatMap(({ move }) => move?.text ?? []).join(' ');
    const { game, red, other } = await tableOfTwo(blockRecord({ mode: 'capture' }, OPENING, { view: 'memory' }));
    await red.connection.send({ type: 'shown', moveCount: 9 });
    await current(red, 'red');
    await goAway(red, 'red', other);
    await other.play('a1');
    const asker = await askFor(site, game, 'red');
    await answer(other, asker);
    await eventually(() => asker.connection.latest.legal).toContain('b2');
    expect(movesIn(asker)).toBe('a1');
    await asker.play('b2');
    await other.play('c3');
    await eventually(() => asker.connection.latest.moveCount).toBe(12);
    await asker.connection.send({ type: 'shown', moveCount: 12 });
    await current(asker, 'red');
    server.service.rooms.close(game);
    const owner = await visit(site, game, { key: red.key });
    expect(movesIn(owner)).toBe('');
    await owner.act({ type: 'takeBack', seat: 'red' });
    expect(movesIn(owner)).toBe('a1 b2 c3');
  });
});

describe('waiting', () => {
  const [nudge, handOver] = ['nudge', 'handOver'].map((type) => ({ type, seat: 'red' }));

  test('a connected seat is idle after two minutes, and can be replaced a minute after a nudge', async () => {
    const seats = { yellow: { level: 1 }, blue: { level: 1 } };
    const { game, red, other } = await tableOfTwo(ludoRecord(['red', 'green', 'yellow', 'blue'], { seats }));
    server.pass(110);
    expect([await other.act(nudge), await other.act(handOver)]).toEqual([refused('late'), refused('notAllowed')]);
    server.pass(500);
    expect([await other.act(handOver), other.seat('red').waitedFor]).toEqual([refused('notAllowed'), 'idle']);
    expect([await (await visit(site, game)).act(nudge), await red.act(nudge)]).toEqual(
      Array(2).fill(refused('notAllowed')),
    );
    expect(await other.act(nudge)).toEqual(OK);
    server.pass(50);
    expect([await other.act(nudge), await other.act(handOver)]).toEqual([OK, refused('notAllowed')]);
    expect((await current(red, 'red')).waitedFor).toBe('nudged');
    server.pass(9.8);
    await eventually(() => other.seat('red').replaceable).toBe(true);
    expect([await other.act(handOver), await other.act(handOver)]).toEqual([OK, OK]);
    await eventually(() => red.connection.latest.toMove).toBe('green');
    expect(red.seat('red')).toMatchObject({ holder: 'standIn', waitedFor: null, news: { what: 'handedOver' } });
  });

  test('“Still thinking”, or a move, starts the two minutes again', async () => {
    const { red, other } = await tableOfTwo();
    server.pass(120);
    await other.act(nudge);
    server.pass(60);
    expect(await red.act({ type: 'thinking', seat: 'red' })).toEqual(OK);
    server.pass(110);
    expect([await other.act(handOver), other.seat('red').waitedFor]).toEqual([refused('notAllowed'), null]);
    server.pass(10);
    expect(await other.act(nudge)).toEqual(OK);
    await red.play('a1');
    expect(red.connection.roster.seats.map(({ waitedFor }) => waitedFor)).toEqual([null, null]);
  });

  test('of two people, one who is away can be replaced with no nudge, and takes the seat back by moving', async () => {
    const { game, red, other } = await tableOfTwo();
    await goAway(red, 'red', other);
    server.pass(110);
    expect(await other.act(handOver)).toEqual(refused('notAllowed'));
    server.pass(10);
    expect(await other.act(handOver)).toEqual(OK);
    await eventually(() => other.connection.latest.toMove).toBe('black');
    const back = await visit(site, game, { key: red.key });
    expect(await back.connection.move('red', 'c3', 1)).toEqual(refused('notYourTurn'));
    expect(back.seat('red')).toMatchObject({ holder: 'person', news: { what: 'takenBack' } });
  });

  test('a program is never idle while it is connected', async () => {
    const key = makeToken();
    const game = await invite(site, ludoRecord(), key, ['red']);
    await visit(site, game, { key, nudgeable: undefined });
    const blue = await sitAt(site, game, 'blue');
    server.pass(1000);
    expect([await blue.act(nudge), await blue.act(handOver)]).toEqual([refused('late'), refused('notAllowed')]);
  });

  test('whoever has their place while the others play on keeps it', async () => {
    const record = recordLeadingTo({ red: [43, 39], green: [], yellow: [] }, { board: 40, pawns: 2, playOn: true });
    const home = { ...record, moves: [...record.moves, 'roll:3', '39+3'], seats: { yellow: { level: 1 } } };
    const { red, other } = await tableOfTwo(home);
    expect([red.seat('red').hasFinished, await red.act({ type: 'resign', seat: 'red' })]).toEqual([
      true,
      refused('late'),
    ]);
    await goAway(red, 'red', other);
    server.pass(1000);
    expect(await other.act(handOver)).toEqual(refused('notAllowed'));
  });

  test('nobody is idle in the lobby, however long it took', async () => {
    const game = await invite(site, ludoRecord());
    await sitAt(site, game, 'red');
    server.pass(1000);
    expect((await sitAt(site, game, 'blue')).seat('red').waitedFor).toBe(null);
  });
});

describe('names', () => {
  const name = (device, seat, text, draft?) => device.act({ type: 'name', seat, name: text, draft });

  test('one that is being typed when play starts can be finished, once', async () => {
    const { red, other } = await tableOfTwo();
    await name(other, 'black', 'And', true);
    await red.play('a1');
    expect([await name(other, 'black', 'Andr', true), await name(other, 'black', 'Andrea')]).toEqual([
      refused('late'),
      OK,
    ]);
    expect([await name(other, 'black', 'Hello'), await name(red, 'red', 'Hello')]).toEqual(
      Array(2).fill(refused('late')),
    );
  });

  test('a seat with no name, or one of unseen characters, can get one after it has moved', async () => {
    const game = await invite(site, blockRecord({ mode: 'capture' }));
    const [red] = [await sitAt(site, game, 'red', '\u3164\u200b'), await sitAt(site, game, 'black')];
    await red.play('a1');
    expect(red.seat('red')).toMatchObject({ name: null, mayName: true });
    expect([await name(red, 'red', 'Anna'), await name(red, 'red', 'Hello')]).toEqual([OK, refused('late')]);
  });
});
