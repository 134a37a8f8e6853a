import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openSocket } from '../../src/online/socket.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { askFor, eventually, invite, keepPlaying, ludoRecord, sitAt, visit } from './devices.ts';

/** About a thousand moves. */
const LONG_GAME = { players: ['red', 'green', 'yellow', 'blue'], playOn: true, finish: 'bounce' };

/** Several games play on while `disturb` runs. Then every move is accounted for. */
export async function playThroughFaults(sites, disturb) {
  const games = await Promise.all(
    [{}, {}, {}, { blue: { level: 3 } }].map(async (seats) => {
      const game = await invite(sites[0], ludoRecord([], { options: LONG_GAME, seats }));
      const people = LONG_GAME.players.filter((seat) => !seats[seat]);
      const devices = await Promise.all(people.map((seat, index) => sitAt(sites[index % sites.length], game, seat)));
      return { game, people, devices, acknowledged: new Map() };
    }),
  );
  const players = games.flatMap(({ devices, acknowledged }) => devices.map((one) => keepPlaying(one, acknowledged)));
  const latest = () => games.map(({ devices }) => devices[0].connection.latest);
  async function allMoveOn() {
    const before = latest();
    await eventually(() => latest().every((now, index) => now.moveCount > before[index].moveCount + 4)).toBe(true);
  }
  await allMoveOn();
  await disturb(
    allMoveOn,
    games.flatMap(({ devices }) => devices),
  );
  for (const player of players) {
    player.isPlaying = false;
  }
  await Promise.all(players.map(({ sending }) => sending));
  expect(players.flatMap(({ refusals }) => refusals)).toEqual([]);

  for (const { game, people, devices, acknowledged } of games) {
    const { connection, updates } = await visit(sites.at(-1), game);
    await eventually(() => connection.latest.nextMover).toBe('person');
    const { moves } = updates.at(-1).record;
    // None is lost: each acknowledged move stands under its number, with the roll that its sender was told.
    expect([...acknowledged.keys()].map((number) => moves[number])).toEqual([...acknowledged.values()]);
    for (const device of devices) {
      await eventually(() => device.connection.latest.moveCount).toBe(moves.length);
      const told = device.updates.flatMap(({ move }) => move ?? []);
      // None is doubled: everybody was told each move once, and people made exactly those that they sent.
      expect(told.map(({ text }) => text)).toEqual(moves);
      expect(told.filter(({ seat }) => people.includes(seat))).toHaveLength(acknowledged.size);
    }
  }
}

/** What must hold for real server processes on any database. `servers()` gives one, or several that share it. */
export function testFaults(servers, kills) {
  const sites = () => servers().map(({ site }) => site);
  const siteFor = (index) => sites()[index % sites().length];

  test('SIGKILL at random moments loses no acknowledged move, and doubles none', async () => {
    await playThroughFaults(sites(), async (allMoveOn) => {
      for (let kill = 0; kill < kills; kill += 1) {
        const server = servers()[kill % servers().length];
        await sleep(Math.random() * 40);
        await server.stop('SIGKILL');
        await server.start();
        await allMoveOn();
      }
    });
  });

  const pass = (seconds) => Promise.all(servers().map((server) => server.pass(seconds)));

  /** Kills every server while this is on its way, before or after its commit. Gives its answer. */
  async function killedDuring(act) {
    const answer = act();
    await sleep(Math.random() * 6);
    await Promise.all(servers().map((server) => server.stop('SIGKILL')));
    await Promise.all(servers().map((server) => server.start()));
    return answer;
  }

  test('a request, and the yes to it, each outlive a kill, and the first key can still take the seat back', async () => {
    const game = await invite(siteFor(0), blockRecord({ mode: 'capture' }, 'a1 b1', { view: 'memory' }));
    const [red, black] = [await sitAt(siteFor(0), game, 'red'), await sitAt(siteFor(1), game, 'black')];
    await red.play('c1');
    await red.connection.send({ type: 'shown', moveCount: 3 });
    await red.act({ type: 'offer', seat: 'red', ticket: 'T'.repeat(22) });
    red.connection.close();
    await black.play('a2');
    const asker = await visit(siteFor(0), game);
    expect(await killedDuring(() => asker.act({ type: 'ask', seat: 'red' }))).toEqual({ ok: true });
    await eventually(() => black.connection.roster.requests).toEqual([asker.connection.roster.ownRequest]);
    const request = asker.connection.roster.ownRequest.number;
    expect(await killedDuring(() => black.act({ type: 'answer', request, yes: true }))).toEqual({ ok: true });
    await eventually(() => asker.connection.latest.legal).toContain('b2');
    expect(asker.updates.flatMap(({ move }) => move?.text ?? [])).toEqual(['a2']);
    expect([await asker.play('b2'), (await asker.act({ type: 'resign', seat: 'red' })).why]).toEqual([
      { ok: true },
      'borrowedSeat',
    ]);
    const owner = await visit(siteFor(1), game, { key: red.key });
    expect(await owner.act({ type: 'takeBack', seat: 'red' })).toEqual({ ok: true });
    expect(owner.updates.flatMap(({ move }) => move?.text ?? [])).toEqual(['a2', 'b2']);
  });

  test('of a yes and a no that race, one holds', async () => {
    const game = await invite(siteFor(0), ludoRecord());
    const [red] = [await sitAt(siteFor(0), game, 'red'), await sitAt(siteFor(1), game, 'blue')];
    const [twin, { request, connection }] = [
      await visit(siteFor(1), game, { key: red.key }),
      await askFor(siteFor(0), game, 'red'),
    ];
    const answers = await Promise.all(
      [red, twin].map(({ act }, at) => act({ type: 'answer', request, yes: at === 0 })),
    );
    expect(answers.map(({ why }) => why ?? 'won').sort()).toEqual(['late', 'won']);
    await eventually(() => connection.roster.ownRequest.state).toBe(answers[0].ok ? 'granted' : 'refused');
  });

  test('a nudge and a hand-over outlive a kill, which never shortens the wait', async () => {
    const game = await invite(siteFor(0), blockRecord({ mode: 'capture' }));
    const [red, black] = [await sitAt(siteFor(0), game, 'red'), await sitAt(siteFor(1), game, 'black')];
    const act = (type) => black.act({ type, seat: 'red' });
    await pass(120);
    expect(await act('nudge')).toEqual({ ok: true });
    await pass(50);
    expect((await killedDuring(() => act('handOver'))).why).toBe('notAllowed');
    // Its answer comes once the game is loaded again, and so has a clock.
    await act('nudge');
    await pass(30);
    expect([(await act('handOver')).why, black.seat('red').waitedFor]).toEqual(['notAllowed', 'nudged']);
    await pass(30);
    expect(await act('handOver')).toEqual({ ok: true });
    // Its computer has had no time to move.
    await killedDuring(() => undefined);
    await eventually(() => red.connection.latest.move).toMatchObject({ seat: 'red', by: 'computer' });
    expect(await red.act({ type: 'takeBack', seat: 'red' })).toEqual({ ok: true });
    await eventually(() => black.seat('red')).toMatchObject({ holder: 'person', news: { what: 'takenBack' } });

    const actOnBlack = (type) => red.act({ type, seat: 'black' });
    await pass(120);
    expect(await actOnBlack('nudge')).toEqual({ ok: true });
    await pass(60);
    // If the kill came first, the minute starts again.
    if (!(await killedDuring(() => actOnBlack('handOver'))).ok) {
      await pass(60);
      expect(await actOnBlack('handOver')).toEqual({ ok: true });
    }
    await eventually(() => black.connection.latest.move).toMatchObject({ seat: 'black', by: 'computer' });
  });

  test('resignations outlive a kill, are told, and computers finish the game', async () => {
    const options = { players: ['red', 'green', 'blue'], board: 40, pawns: 2 };
    const game = await invite(siteFor(0), ludoRecord([], { options, seats: { blue: { level: 1 } } }));
    const [red, green] = [await sitAt(siteFor(0), game, 'red'), await sitAt(siteFor(1), game, 'green')];
    const resignations = () =>
      Promise.all([red.act({ type: 'resign', seat: 'red' }), green.act({ type: 'resign', seat: 'green' })]);
    expect(await killedDuring(resignations)).toEqual([{ ok: true }, { ok: true }]);
    await eventually(() => green.connection.latest.toMove).toBe(null);
    expect(green.connection.roster.seats.map(({ news }) => news?.what)).toEqual(['resigned', 'resigned', undefined]);
    expect(green.connection.latest.record).not.toHaveProperty('resigned');
  });

  test('of devices that race for one seat, one gets it', async () => {
    const game = await invite(siteFor(0), ludoRecord());
    const devices = await Promise.all([0, 1, 2, 3, 4, 5].map((index) => visit(siteFor(index), game)));
    const answers = await Promise.all(devices.map(({ act }) => act({ type: 'sit', seat: 'red' })));
    expect(answers.map(({ why }) => why ?? 'won').sort()).toEqual([...Array(5).fill('seatTaken'), 'won']);
    expect(devices.map(({ connection }) => connection.seats.length === 1)).toEqual(answers.map(({ ok }) => ok));
  });

  test('of two devices that race for one move, one makes it, and the other is told', async () => {
    const game = await invite(siteFor(0), blockRecord({ mode: 'capture' }));
    const red = await sitAt(siteFor(0), game, 'red');
    await red.act({ type: 'sit', seat: 'black' });
    const twin = await visit(siteFor(1), game, { key: red.key });
    for (const [after, holes] of ['a1 b1', 'c1 a2', 'b2 c2', 'a3 b3'].map((pair) => pair.split(' ')).entries()) {
      const seat = after % 2 ? 'black' : 'red';
      const answers = await Promise.all([red, twin].map((one, at) => one.connection.move(seat, holes[at], after)));
      expect(answers.map(({ why }) => why ?? 'won').sort()).toEqual(['late', 'won']);
      for (const { connection } of [red, twin]) {
        expect(connection.latest.record.moves.slice(after)).toEqual([holes[answers.findIndex(({ ok }) => ok)]]);
      }
    }
  });

  test('a repeated id gets the same answer, and rolls no second time', async () => {
    const game = await invite(siteFor(0), ludoRecord());
    const [red] = [await sitAt(siteFor(0), game, 'red'), await sitAt(siteFor(1), game, 'blue')];
    const twin = await visit(siteFor(1), game, { key: red.key });
    const roll = { type: 'move', seat: 'red', move: 'roll', after: 0, id: 'once' };
    expect(await Promise.all([red.act(roll), twin.act(roll), red.act(roll)])).toEqual(Array(3).fill({ ok: true }));
    expect((await visit(siteFor(0), game)).connection.latest.moveCount).toBe(1);
  });

  test('an old page that meets a newer server is told to update, and a newer page that the server is old', async () => {
    for (const [protocol, why] of [
      [0, 'oldClient'],
      [1e6, 'oldServer'],
    ]) {
      const socket = openSocket(siteFor(0), false);
      socket.auth = { protocol };
      expect((await new Promise((resolve) => socket.on('connect_error', resolve))).data).toEqual({ ok: false, why });
      socket.close();
    }
  });
}
