import { LocalConnection } from '../../src/connection/localConnection.ts';
import { rollDie } from '../../src/device/chance.ts';
import { thinkingFor } from '../../src/players/thinkingFor.ts';
import { NO_EXTRAS, openMatch } from '../../src/referee/match.ts';
import { POLICIES } from '../../src/referee/policies.ts';
import { Referee } from '../../src/referee/referee.ts';
import { GAMES } from '../../src/rules/games.ts';

/** The real computers, on this thread. */
const THINKER = {
  prepare: async () => {},
  choose: async (record, level, seed) => (await thinkingFor(record.game)).choose(record, level, seed),
  hint: async (record) => (await thinkingFor(record.game)).hint(record),
};

const NO_SAVER = {
  claim: () => true,
  save: () => true,
  discard() {},
  offerNewer: () => false,
  watch: () => () => {},
  copies: () => 0,
};

export function refereeOf(record, { extras, ...options } = {}) {
  const match = openMatch(GAMES[record.game], record, { ...NO_EXTRAS, ...extras }).value;
  return new Referee(match, { policy: POLICIES[record.game], rollDie, thinker: THINKER, ...options });
}

export function connectLocally(record, { saver = NO_SAVER, thinker = THINKER, ...options } = {}) {
  return new LocalConnection(refereeOf(record, { thinker, ...options }), thinker, saver);
}

/** Another connection as if across a network: everything goes as JSON text, in order, and comes late. */
export function loopback(far, delay = 3) {
  const carry = (value) => {
    const text = JSON.stringify(value);
    return new Promise((resolve) => setTimeout(() => resolve(JSON.parse(text)), delay));
  };
  const listeners = new Set();
  const latest = new Map();
  return new Promise((resolve) => {
    far.subscribe(async (sent) => {
      const message = await carry(sent);
      latest.set(message.type, message);
      for (const listener of listeners) {
        listener(message);
      }
      resolve({
        seats: far.seats,
        send: async (request) => carry(await far.send(await carry(request))),
        subscribe(listener) {
          listeners.add(listener);
          latest.forEach((kept) => void listener(kept));
          return () => listeners.delete(listener);
        },
        close() {
          listeners.clear();
          far.close();
        },
      });
    });
  });
}
