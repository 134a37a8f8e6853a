// Each gives two seats at a new game. A seat has `move`, and calls `heard(moveCount, legal)` on each new position.
import { io } from 'socket.io-client';
import { openSocket } from '../../../src/online/socket.ts';
import { makeToken } from '../../../src/online/tokens.ts';

const PLAYERS = ['red', 'blue'];
const RECORD = { format: 1, game: 'ludo', options: { players: PLAYERS }, first: 'red', moves: [] };

async function ask(socket, event, message) {
  const answer = await socket.emitWithAck(event, message);
  if (!answer.ok) {
    throw new Error(`${event} was refused: ${answer.why}`);
  }
  return answer;
}

export async function ours(port, heard) {
  const sockets = PLAYERS.map(() => openSocket(`http://127.0.0.1:${port}/`, false));
  const { game } = await ask(sockets[0], 'create', { record: RECORD, key: makeToken(), seats: [] });
  return Promise.all(
    sockets.map(async (socket, index) => {
      const seat = PLAYERS[index];
      socket.on('update', ({ moveCount, legal }) => heard(index, moveCount, legal));
      await ask(socket, 'open', { game, key: makeToken() });
      await ask(socket, 'act', { type: 'sit', seat });
      const move = (move, after) =>
        socket.emit('act', { type: 'move', seat, move, after, id: makeToken(10) }, () => {});
      return { socket, move };
    }),
  );
}

/** The messages that boardgame.io's own client sends, without the cost of its reducer. */
export async function theirs(port, heard) {
  const match = makeToken();
  const seats = [];
  for (const playerID of ['0', '1']) {
    const socket = io(`http://127.0.0.1:${port}/ludo`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const tell = ({ G, ctx, _stateID }) =>
      heard(Number(playerID), _stateID, ctx.currentPlayer === playerID ? G.legal : []);
    socket.on('update', (_match, state) => tell(state));
    socket.emit('sync', match, playerID, undefined, 2);
    tell(await new Promise((resolve) => socket.once('sync', (_match, { state }) => resolve(state))));
    const move = (move, after) =>
      socket.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID } },
        after,
        match,
        playerID,
      );
    seats.push({ socket, move });
  }
  return seats;
}
