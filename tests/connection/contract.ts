import { afterEach, describe, expect, test } from 'vitest';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const CAPTURE = { mode: 'capture' };
const LUDO = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };

/**
 * What every connection promises. `connect(record)` gives one that holds every person's seat.
 * An `assisted` one allows undo, hints and a copy of the running game.
 */
export function describeConnection(name, connect, { assisted }) {
  const opened = [];

  async function open(record) {
    const connection = await connect(record);
    const updates = [];
    const unsubscribe = connection.subscribe((message) => message.type === 'update' && updates.push(message.update));
    const latest = () => updates.at(-1);
    const move = (move, seat = latest().toMove) =>
      connection.send({ type: 'move', seat, move, after: latest().moveCount });
    opened.push(connection);
    return { connection, updates, latest, move, unsubscribe };
  }

  describe(name, () => {
    afterEach(() => {
      for (const connection of opened.splice(0)) {
        connection.close();
      }
    });

    test('a listener gets the position at once, as plain JSON', async () => {
      const { connection, latest } = await open(blockRecord(CAPTURE, 'a1', { seats: { red: { name: 'Zoé' } } }));
      expect(connection.seats).toEqual(['red', 'black']);
      expect(latest()).toMatchObject({ moveCount: 1, toMove: 'black', setup: { options: CAPTURE, first: 'red' } });
      expect(latest().setup.seats.red.name).toBe('Zoé');
      expect(latest().legal).toHaveLength(8);
      expect(JSON.parse(JSON.stringify(latest()))).toEqual(latest());
    });

    test('a move’s update comes before its reply, with its events', async () => {
      const { latest, move } = await open(blockRecord(CAPTURE));
      expect(await move('b2')).toEqual({ ok: true });
      expect(latest()).toMatchObject({
        moveCount: 1,
        move: { text: 'b2', seat: 'red', by: 'person' },
        events: [{ type: 'pushed', hole: 'b2', colour: 'red' }],
      });
    });

    test('an illegal move, another seat’s and a doubled one are refused, and change nothing', async () => {
      const { connection, latest, move } = await open(blockRecord(CAPTURE, 'b2'));
      expect(await move('b2')).toMatchObject({ ok: false, why: 'rule' });
      expect(await move('a1', 'red')).toEqual({ ok: false, why: 'notYourTurn' });
      expect(await connection.send({ type: 'move', seat: 'black', move: 'a1', after: 0 })).toEqual({
        ok: false,
        why: 'late',
      });
      expect(latest().moveCount).toBe(1);
    });

    test('the referee rolls, and nobody may name the number', async () => {
      const { latest, move } = await open(LUDO);
      expect(await move('roll:6')).toEqual({ ok: false, why: 'notOffered' });
      expect(latest()).toMatchObject({ moveCount: 0, legal: ['roll'] });
      await move('roll');
      expect(latest().move.text).toMatch(/^roll:[1-6]$/);
    });

    test('a running hidden game’s update holds no buried colour and no record, and gives no hint', async () => {
      const one = await open(blockRecord(CAPTURE, `${OPENING} a1 a1 b1 b1 c1 c3`, { view: 'memory' }));
      expect(one.latest()).toMatchObject({ hidden: true, record: null, may: { hint: false, replay: false } });
      expect(one.latest().view.bores.a1.slice(1)).toEqual(['unknown', 'unknown']);
      expect(JSON.stringify(one.latest())).not.toContain('"moves"');
      expect(await one.connection.send({ type: 'hint' })).toEqual({ ok: false, why: 'notAllowed' });
    });

    test('a look gives a view to hold up, and the view after it hides the underside again', async () => {
      const { latest, move } = await open(
        blockRecord({ mode: 'patternBelow' }, `${OPENING} a1 a1`, { view: 'memory' }),
      );
      await move('look');
      expect(latest().heldView.bores.a1).toEqual(['red', 'unknown', 'red']);
      expect(latest().view.bores.a1).toEqual(['red', 'unknown', 'unknown']);
    });

    test('the update that ends a hidden game holds its record', async () => {
      const moves = `${OPENING} a1 a1 a1`;
      const { latest, move } = await open(blockRecord({ mode: 'majority' }, moves, { view: 'memory' }));
      await move('look');
      expect(latest()).toMatchObject({ toMove: null, hidden: false, legal: [], may: { replay: true, share: true } });
      expect(latest().record.moves.join(' ')).toBe(`${moves} look`);
    });

    test('a computer answers a move that has been shown', async () => {
      const { connection, latest, move } = await open(blockRecord(CAPTURE, '', { seats: { black: { level: 1 } } }));
      await move('b2');
      await connection.send({ type: 'shown', moveCount: 1 });
      await expect.poll(() => latest().moveCount, { timeout: 60_000 }).toBe(2);
      expect(latest()).toMatchObject({ move: { seat: 'black', by: 'computer' }, nextMover: 'person' });
    });

    test('undo, a hint and the record are given exactly where the update says so', async () => {
      const { connection, latest } = await open(blockRecord(CAPTURE, 'a1 b1'));
      expect(latest().may).toMatchObject({ undo: assisted, hint: assisted, share: assisted });
      const [hint, record] = [await connection.send({ type: 'hint' }), await connection.send({ type: 'record' })];
      expect(latest().legal.includes(hint.hint?.move)).toBe(assisted);
      expect(record.record?.moves).toEqual(assisted ? ['a1', 'b1'] : undefined);
      expect((await connection.send({ type: 'undo' })).ok).toBe(assisted);
      expect(latest().moveCount).toBe(assisted ? 1 : 2);
    });

    test('a listener that has stopped hears no more, and a closed connection plays nothing', async () => {
      const { connection, updates, move, unsubscribe } = await open(blockRecord(CAPTURE));
      unsubscribe();
      await move('a1');
      expect(updates.at(-1).moveCount).toBe(0);
      connection.close();
      expect((await connection.send({ type: 'move', seat: 'black', move: 'b1', after: 1 })).ok).toBe(false);
    });
  });
}
