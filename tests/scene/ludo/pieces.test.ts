import Rapier from '@dimforge/rapier3d-compat';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { topFace } from '../../../src/scene/ludo/dieFaces.ts';
import { LAYOUTS } from '../../../src/scene/ludo/layouts.ts';
import { Pieces } from '../../../src/scene/ludo/pieces.ts';
import { onBoard } from '../../../src/scene/ludo/placing.ts';
import { slotOf } from '../../../src/scene/ludo/restingPawns.ts';
import { placePoint } from '../../../src/scene/ludo/squares.ts';
import { CuePlayer } from '../../../src/scene/table/cuePlayer.ts';
import { after, position } from '../../rules/ludo/positions.ts';

const FRAME = 1 / 60;

function lay(start, rapier = Rapier) {
  const generator = mersenne(7);
  const random = () => uniformFloat64(generator);
  const pieces = new Pieces(ludo.view(start), () => {}, random);
  let shown = false;
  const player = new CuePlayer(pieces, () => {
    shown = true;
  });
  pieces.rapier = rapier;
  pieces.snap(ludo.view(start));
  const table = {
    pieces,
    random,
    state: start,
    /** Acts a move out until all is still, and gives the seconds until it counted as shown. */
    play(move, onFrame = () => {}) {
      const { state, events } = ludo.play(table.state, move).value;
      table.state = state;
      shown = false;
      player.take({ serial: 0, kind: 'act', events, view: ludo.view(state) });
      let seconds = 0;
      while (player.advance(FRAME)) {
        seconds += shown ? 0 : FRAME;
        onFrame();
      }
      // The frame in which all comes to rest is drawn too.
      onFrame();
      return seconds;
    },
  };
  return table;
}

function drawn({ pawns }) {
  const rounded = (value) => Math.round(value * 1e4) + 0;
  return [...pawns.values()].map(({ pose, scale }) =>
    [...pose.position, Math.abs(pose.rotation.w), scale].map(rounded).join(),
  );
}

beforeAll(() => Rapier.init());

test.each([
  { ...PRESETS.uckers, safeSquares: true, safeStart: true, finish: 'bounce' },
  { dice: 'sum', ownSquare: 'stopShort', playOn: true },
  { ...PRESETS.family, dice: 'split', ownSquare: 'share', headStart: true, players: ['red', 'green'] },
])('after every move of a whole game the pieces lie as the rules say: %o', (options) => {
  const table = lay(position(options, {}));
  const die = () => 1 + Math.floor(6 * table.random());
  while (!table.state.result) {
    const legal = ludo.legal(table.state);
    table.play(legal[0] === 'roll' ? `roll:${die()},${die()}` : legal[Math.floor(table.random() * legal.length)]);
    expect(drawn(table.pieces)).toEqual(drawn(lay(table.state).pieces));
    expect(table.pieces.dice.map(({ rotation }) => topFace(rotation).value)).toEqual(table.state.rolled);
  }
});

test('a bouncing pawn hops on every square, into the house and out again', () => {
  const table = lay(after(position({ finish: 'bounce' }, { red: [53] }), 'roll:5'));
  const visited = [53];
  table.play('53+5', () => {
    const { position } = table.pieces.pawns.get(0).pose;
    const place = [53, 54, 55, 56].find(
      (near) => onBoard(placePoint(LAYOUTS[52], 'red', near)).distanceTo(position) < 0.04,
    );
    if (place && place !== visited.at(-1)) {
      visited.push(place);
    }
  });
  expect(visited).toEqual([53, 54, 55, 56, 55, 54]);
});

test.each([true, false])('a captured pawn falls over before it goes to its yard (physics: %s)', (physics) => {
  const table = lay(after(position({}, { red: [12], green: [2] }), 'roll:3'), physics ? Rapier : null);
  const victim = table.pieces.pawns.get(slotOf({ colour: 'green', pawn: 0 }));
  let layDown = false;
  table.play('12+3', () => {
    const { position, rotation } = victim.pose;
    layDown ||= Math.abs(new Vector3(0, 1, 0).applyQuaternion(rotation).y) < 0.2 && position.y < 0.25;
  });
  expect(layDown).toBe(true);
  expect(drawn(table.pieces)).toEqual(drawn(lay(table.state).pieces));
});

test('the longest throw and walk leave a second of the three that a forced turn may take', () => {
  const table = lay(position({ dice: 'sum' }, { red: [3], green: [2] }));
  expect(table.play('roll:6,6') + table.play('3+12')).toBeLessThan(2);
});

test('the lot is counted round the players in order, and stops at whoever starts', () => {
  const { pieces } = lay(position({ players: ['red', 'green', 'blue'] }, {}, 'green'));
  const before = [...pieces.pawns.values()].map(({ pose }) => pose.position.toArray());
  const counted = [];
  pieces.drawLot();
  while (pieces.advance(FRAME)) {
    counted.push(...(counted.at(-1) === pieces.counted ? [] : [pieces.counted]));
  }
  expect(counted.slice(-4)).toEqual(['green', 'blue', 'red', 'green']);
  expect([...pieces.pawns.values()].map(({ pose }) => pose.position.toArray())).toEqual(before);
});

test('the winner’s pawns leap and turn over, stay above the board, and end standing in the house', () => {
  const table = lay(after(position({}, { red: [56, 56, 56, 55] }), 'roll:1'));
  const red = [...table.pieces.pawns.values()].filter(({ colour }) => colour === 'red');
  const up = ({ pose }) => new Vector3(0, 1, 0).applyQuaternion(pose.rotation).y;
  const seen = red.map(() => []);
  table.play('55+1', () => red.map((pawn, index) => seen[index].push({ height: pawn.pose.position.y, up: up(pawn) })));
  for (const frames of seen) {
    expect(Math.max(...frames.map(({ height }) => height))).toBeGreaterThan(0.5);
    expect(Math.min(...frames.map(({ height }) => height))).toBeGreaterThan(0.09);
    expect(Math.min(...frames.map((frame) => frame.up))).toBeLessThan(0);
  }
  expect(red.map(up)).toEqual([1, 1, 1, 1]);
  expect(Math.max(...red.map(({ pose }) => Math.hypot(pose.position.x, pose.position.z)))).toBeLessThan(0.35);
});
