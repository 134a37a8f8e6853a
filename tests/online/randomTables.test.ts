import { expect, test } from 'vitest';
import { pick as pickBy, seeded } from '../../scripts/ludo/playOut.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { sampled } from '../sample.ts';
import { eventually, invite, ludoRecord, visit } from './devices.ts';
import { serveForFile } from './sharedServer.ts';

const { server } = await serveForFile({ limits: { requests: 1000, messages: 1e6 } });

const SHORT = { board: 40, pawns: 2, headStart: true };
const FOUR = ['red', 'green', 'yellow', 'blue'];
const HIDDEN = blockRecord({ mode: 'capture' }, 'a1 b1', { view: 'memory' });
const RECORDS = [
  HIDDEN,
  ludoRecord([], { options: { ...SHORT, players: FOUR }, seats: { green: { level: 1 }, blue: { level: 1 } } }),
  blockRecord({ mode: 'finalBelow' }, '', { view: 'memory' }),
  ludoRecord([], { options: { ...SHORT, players: FOUR.slice(0, 3) } }),
  HIDDEN,
];

/** A browser, which keeps its key and what it has shown from one visit to the next, as the page does. */
function browserAt(site, game) {
  const browser = {
    key: makeToken(),
    pushesShown: [],
    shownMoves: [],
    page: null,
    async open() {
      const page = await visit(site, game, { key: browser.key, shownMoves: browser.shownMoves });
      const show = ({ move, hidden, moveCount }) => {
        if (move && hidden) {
          browser.pushesShown.push(moveCount);
        }
        void page.connection.send({ type: 'shown', moveCount });
        browser.shownMoves = page.connection.shownMoves.all;
      };
      page.updates.forEach(show);
      // Subscribing repeats the latest update, before this is the browser's page.
      page.connection.subscribe(({ update }) => browser.page === page && show(update));
      browser.page = page;
      return browser;
    },
    close() {
      browser.page?.connection.close();
      browser.page = null;
    },
  };
  return browser;
}

const seatsOf = ({ page }) => page.connection.roster.seats;
const playing = (browser) => seatsOf(browser).filter(({ mine, holder }) => mine && holder !== 'resigned');

/** Whatever a page offers, and a few things that it does not, which must do no harm. */
function choicesOf({ page }, pick) {
  const { roster, latest } = page.connection;
  const { seat } = pick(roster.seats);
  const act = (type, about = seat) => [type, () => page.act({ type, seat: about })];
  const answer = (request, yes) => [yes ? 'yes' : 'no', () => page.act({ type: 'answer', request, yes })];
  return [
    ...(latest.legal.length > 0 ? Array(3).fill(['move', () => page.play(pick(latest.legal))]) : []),
    ...roster.requests.flatMap(({ number }) => [answer(number, true), answer(number, true), answer(number, false)]),
    ...roster.seats.filter(({ replaceable }) => replaceable).map((state) => act('handOver', state.seat)),
    ...roster.seats.filter(({ reclaimable }) => reclaimable).map((state) => act('takeBack', state.seat)),
    act('nudge', latest.toMove ?? seat),
    act('ask'),
    act(pick(['thinking', 'takeBack', 'handOver'])),
  ];
}

/** One person who stays, with nobody else's help, by what their page offers. */
async function finishAlone(browser) {
  const { connection, act, play } = browser.page;
  while (connection.latest.toMove !== null) {
    const { toMove, legal, moveCount, nextMover } = connection.latest;
    const mover = browser.page.seat(toMove);
    if (legal.length > 0) {
      expect(await play(legal[moveCount % legal.length])).toEqual({ ok: true });
    } else if (nextMover === 'computer') {
      await new Promise((resolve) => {
        const stop = connection.watch(() => resolve(stop()));
      });
    } else {
      server.pass(120);
      await act({ type: 'nudge', seat: mover.seat });
      server.pass(60);
      expect(await act({ type: 'handOver', seat: mover.seat })).toEqual({ ok: true });
    }
  }
}

test('at random tables, whoever stays can bring the game to its end, and no device is shown a hidden push twice', async () => {
  const done = new Set();

  for (let seed = 1; seed <= sampled(10, 150); seed += 1) {
    const random = seeded(seed);
    const below = (limit) => Math.floor(random() * limit);
    const pick = (items) => pickBy(items, random);
    const record = RECORDS[seed % RECORDS.length];
    const game = await invite(server.site, record);
    const people = (record.options.players ?? ['red', 'black']).filter((seat) => !record.seats?.[seat]?.level);
    const browsers = Array.from({ length: people.length + 2 }, () => browserAt(server.site, game));
    for (const [index, browser] of browsers.entries()) {
      await browser.open();
      await (people[index] && browser.page.act({ type: 'sit', seat: people[index] }));
    }
    for (let step = 0; step < 120; step += 1) {
      const browser = pick(browsers);
      const whim = below(100);
      if (!browser.page) {
        await browser.open();
      } else if (whim < 12) {
        browser.close();
      } else if (whim < 24) {
        server.pass(pick([30, 60, 120]));
      } else if (whim < 25 && people.length > 2) {
        await browser.page.act({ type: 'resign', seat: pick(people) });
      } else {
        const [name, run] = pick(choicesOf(browser, pick));
        done.add((await run()).ok && name);
      }
    }

    // Everybody looks in once more. Then one stays, and the others leave or lay their phones down.
    for (const browser of browsers) {
      browser.close();
      await browser.open();
    }
    const players = browsers.filter((browser) => playing(browser).length > 0);
    const stayer = players.length > 0 ? pick(players) : undefined;
    for (const browser of browsers.filter((other) => stayer && other !== stayer && below(2) === 0)) {
      browser.close();
    }
    await (stayer && finishAlone(stayer));
    await eventually(() => (stayer ?? browsers[0]).page.connection.latest.toMove).toBe(null);
    for (const browser of browsers) {
      expect(browser.pushesShown, `seed ${seed}`).toEqual([...new Set(browser.pushesShown)]);
      browser.close();
    }
  }
  expect([...done]).toEqual(expect.arrayContaining(['move', 'ask', 'yes', 'no', 'nudge', 'handOver', 'takeBack']));
});
