import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { GAMES } from '../../src/rules/games.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { invite, ludoRecord, visit } from './devices.ts';
import { serveForFile } from './sharedServer.ts';

const { server } = await serveForFile({ limits: { messages: 100_000 } });

const RECORDS = [
  ...MODE_NAMES.filter((mode) => mode !== 'solitaire').map((mode) => [
    `${mode}, hidden,`,
    blockRecord({ mode }, '', { view: 'memory' }),
  ]),
  ['Ludo for two', ludoRecord([], { options: { ...PRESETS.family, players: ['red', 'yellow'] } })],
  ['Little ones', ludoRecord([], { options: PRESETS.littleOnes })],
  ['Uckers', ludoRecord([], { options: PRESETS.uckers })],
];

test.each(RECORDS)('%s is played to its end between two devices, as the rules would have it', async (_name, record) => {
  const rules = GAMES[record.game];
  const game = await invite(server.site, record);
  const devices = [await visit(server.site, game), await visit(server.site, game)];
  for (const [index, { seat }] of devices[0].connection.roster.seats.entries()) {
    await devices[index % 2].act({ type: 'sit', seat });
  }
  const moves = [];
  let { state } = replay(rules, record).value;
  const hasCaughtUp = ({ latest }) =>
    latest.moveCount === moves.length && (latest.nextMover !== null || latest.toMove === null);
  const caughtUp = ({ connection }) =>
    new Promise((resolve) => {
      const check = () => hasCaughtUp(connection) && resolve(stop());
      const stop = connection.watch(check);
      check();
    });

  await Promise.all(devices.map(caughtUp));
  while (rules.toMove(state) !== null) {
    const mover = devices.find(({ connection }) => connection.seats.includes(rules.toMove(state)));
    const legal = rules.legal(state);
    for (const device of devices) {
      expect(device.connection.latest.legal).toEqual(device === mover ? legal : []);
      expect(device.connection.latest.record === null).toBe(record.view === 'memory');
    }
    expect(await mover.play(legal[Math.floor(Math.random() * legal.length)]), moves.join(' ')).toEqual({ ok: true });
    moves.push(mover.connection.latestMove);
    state = rules.play(state, moves.at(-1)).value.state;
    await Promise.all(devices.map(caughtUp));
  }
  for (const { connection } of devices) {
    expect(connection.latest).toMatchObject({ toMove: null, record: { moves } });
  }
});
