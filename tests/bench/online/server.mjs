// One of the servers, on the compiled package. It reports its port, and then its memory and CPU time when asked.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [which, cache, folder] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(cache, 'lib', path)).href);

let service = null;
let latestLine = '';

function log(line) {
  latestLine = line;
}

async function serveWith(options) {
  const app = (await load('server/http.js')).createHttpServer({ site: folder });
  service = (await load('server/games/routes.js')).serveGames(app, { location: { folder }, log, ...options });
  await app.listen({ port: 0, host: '127.0.0.1' });
  return app.server.address().port;
}

const ours = () => serveWith({ limits: { newGames: 1e6, connections: 1e6, messages: 1e7, storedBytes: 1e9 } });
const usual = () => serveWith({ trustProxy: true });

/** Our Ludo rules as a game of boardgame.io's, with its default store, which is in memory. */
async function theirs() {
  const { Server, Origins } = createRequire(join(cache, 'peer/'))('boardgame.io/server');
  const { ludo } = await load('rules/index.js');
  const positionOf = (state) => ({ state, legal: ludo.legal(state) });
  const play = ({ G, random, events }, move) => {
    const played = ludo.play(G.state, move === 'roll' ? `roll:${random.D6()}` : move);
    if (played.ok && played.value.state.mover !== G.state.mover) {
      events.endTurn();
    }
    return played.ok ? positionOf(played.value.state) : 'INVALID_MOVE';
  };
  const game = {
    name: 'ludo',
    disableUndo: true,
    setup: () => positionOf(ludo.start(ludo.readOptions({ players: ['red', 'blue'] }).value, 'red')),
    moves: { play: { move: play, client: false } },
  };
  const { appServer } = await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({
    port: { port: 0, host: '127.0.0.1' },
  });
  return appServer.address().port;
}

process.send(await { ours, usual, theirs }[which]());
process.on('disconnect', () => process.exit());
process.on('message', async (question) => {
  if (question === 'remove') {
    await service.removeIdleGames();
  }
  if (question === 'memory') {
    globalThis.gc();
    globalThis.gc();
  }
  const { user, system } = process.cpuUsage();
  const peak = 1024 * process.resourceUsage().maxRSS;
  process.send({ ...process.memoryUsage(), cpu: (user + system) / 1000, peak, outcome: latestLine });
});
