import Rapier from '@dimforge/rapier3d-compat';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Ray, Vector2, Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { topFace } from '../../../src/scene/ludo/dieFaces.ts';
import { diceArea, liesInTray } from '../../../src/scene/ludo/flickedThrow.ts';
import { piecesGrabber } from '../../../src/scene/ludo/grabPieces.ts';
import { LAYOUTS } from '../../../src/scene/ludo/layouts.ts';
import { Pieces } from '../../../src/scene/ludo/pieces.ts';
import { feltMatrix, onBoard } from '../../../src/scene/ludo/placing.ts';
import { restingPawns, slotOf } from '../../../src/scene/ludo/restingPawns.ts';
import { placePoint } from '../../../src/scene/ludo/squares.ts';
import { CuePlayer } from '../../../src/scene/table/cuePlayer.ts';
import { after, position } from '../../rules/ludo/positions.ts';

const PIXEL = 0.005;
const FELT = feltMatrix('front');
const TRAY_MIDDLE = new Vector3().setFromMatrixPosition(FELT);

/** A pointer of a camera that looks straight down. `velocity` is in units a second. */
function over({ x, z }, velocity = new Vector3()) {
  const rayBeside = (across, down) =>
    new Ray(new Vector3(x + across * PIXEL, 9, z + down * PIXEL), new Vector3(0, -1, 0));
  const speed = new Vector2(velocity.x, velocity.z).divideScalar(PIXEL);
  return { at: new Vector2(), speed, ray: rayBeside(0, 0), rayBeside, element: null, coarse: false };
}

function lay(start, { seed = 1, roll = 'roll:5' } = {}) {
  const generator = mersenne(seed);
  const pieces = new Pieces(
    ludo.view(start),
    () => {},
    () => uniformFloat64(generator),
  );
  const player = new CuePlayer(pieces, () => {});
  const table = {
    pieces,
    state: start,
    played: [],
    misplaced: [],
    /** Whether the referee answers. */
    answers: true,
    play(move) {
      table.played.push(move);
      if (table.answers) {
        const { state, events } = ludo.play(table.state, move).value;
        table.state = state;
        player.take({ serial: 0, kind: 'act', events, view: ludo.view(state) });
      }
    },
    settle(eachFrame = () => {}) {
      while (player.advance(1 / 60)) {
        eachFrame();
      }
    },
    grab: (point) => piecesGrabber(pieces, FELT, handMoves)(over(point))(),
    /** The pawns that are not drawn where the rules have them. */
    strays: () =>
      restingPawns(ludo.view(table.state)).filter(
        (stand) => pieces.pawns.get(slotOf(stand)).pose.position.distanceTo(onBoard(stand.point)) > 1e-6,
      ),
    placeOfPawn: (pawn) =>
      onBoard(restingPawns(ludo.view(table.state)).filter(({ colour }) => colour === 'red')[pawn].point),
  };
  const handMoves = () => ({
    mayRoll: ludo.view(table.state).phase === 'roll',
    moves: ludo.view(table.state).moves,
    onRoll: () => table.play(roll),
    onRollRefused: () => table.played.push('refused'),
    onMove: ([{ move }]) => table.play(move),
    onMisplaced: ({ place }, to) => table.misplaced.push([place, to]),
  });
  pieces.rapier = Rapier;
  pieces.snap(ludo.view(start));
  return table;
}

const square = (place) => onBoard(placePoint(LAYOUTS[52], 'red', place));
const withThree = () => after(position({}, { red: [4, 20] }), 'roll:3');

function drag(table, from, to) {
  const grab = table.grab(from);
  grab.move(over(to));
  table.settle();
  return grab;
}

/** Flicks the dice from the tray, and gives the first die's path over the table. */
function flick(table, velocity) {
  const path = [];
  drag(table, TRAY_MIDDLE, TRAY_MIDDLE).release(over(TRAY_MIDDLE, velocity));
  table.settle(() => path.push(table.pieces.dice[0].position.clone().applyMatrix4(FELT)));
  return path;
}

beforeAll(() => Rapier.init());

test('a pawn that is put on its landing makes that move, and does not walk there again', () => {
  const table = lay(withThree());
  const figure = table.pieces.pawns.get(slotOf({ colour: 'red', pawn: 0 }));
  drag(table, square(4), square(7)).release(over(square(7)));
  table.settle(() => expect(figure.pose.position.distanceTo(square(7))).toBeLessThan(0.1));
  expect(table.played).toEqual(['4+3']);
  expect(table.strays()).toEqual([]);
});

test.each([4, 6, 8, 23])('a pawn that is dropped on square %i, which is not its landing, goes back', (place) => {
  const table = lay(withThree());
  drag(table, square(4), square(place)).release(over(square(place)));
  table.settle();
  expect([table.played, table.strays()]).toEqual([[], []]);
  expect(table.misplaced, 'it says where, unless it was only put back').toEqual(place === 4 ? [] : [[4, place]]);
});

test('a pawn that is dropped beside its way is on no place', () => {
  const table = lay(withThree());
  const otherYard = onBoard(placePoint(LAYOUTS[52], 'yellow', -1));
  drag(table, square(4), otherYard).release(over(otherYard));
  expect(table.misplaced).toEqual([[4, null]]);
});

test('any pawn of the yard enters', () => {
  const table = lay(after(position({}, { red: [20] }), 'roll:6'));
  const entering = ludo.view(table.state).moves.find(({ move }) => move === 'enter');
  drag(table, table.placeOfPawn(3), square(entering.to)).release(over(square(entering.to)));
  table.settle();
  expect([table.played, table.strays()]).toEqual([['enter'], []]);
});

test('a cancelled drag, and a move that is never answered, leave all as it was', () => {
  const table = lay(withThree());
  drag(table, square(4), square(7)).cancel();
  table.settle();
  expect([table.played, table.strays()]).toEqual([[], []]);
  table.answers = false;
  drag(table, square(4), square(7)).release(over(square(7)));
  table.settle();
  expect(table.strays()).toEqual([]);
});

test('a move that comes while a pawn is held takes it out of the hand', () => {
  const table = lay(withThree());
  const grab = drag(table, square(4), square(7));
  table.play('20+3');
  table.settle();
  grab.release(over(square(7)));
  table.settle();
  expect([table.played, table.strays()]).toEqual([['20+3'], []]);
});

test('held dice do not roll for the next player, though the cue between has yet to be acted', () => {
  const table = lay(position({}, { red: [4, 20] }));
  const grab = drag(table, TRAY_MIDDLE, square(7));
  table.play('roll:3');
  table.play('4+3');
  grab.release(over(square(7)));
  expect(table.played).toEqual(['roll:3', '4+3']);
});

test('dice that are put back lie as they did, and rolled ones cannot be picked up', () => {
  const table = lay(position({}, { red: [4, 20] }));
  const before = table.pieces.dice[0].position.clone();
  drag(table, TRAY_MIDDLE, square(7)).cancel();
  table.settle();
  expect([table.played, table.pieces.dice[0].position.distanceTo(before) < 1e-9]).toEqual([[], true]);
  table.play('roll:3');
  table.settle();
  expect([table.grab(TRAY_MIDDLE), table.played.at(-1)]).toEqual([null, 'refused']);
});

test('a die flies the way it is flicked, and further for a harder flick', () => {
  const reach = (velocity) => {
    const along = velocity.clone().normalize();
    const reaches = [1, 2, 3, 4, 5].map((seed) => {
      const path = flick(lay(position({}, { red: [20] }), { seed }), velocity).map((point) =>
        point.sub(TRAY_MIDDLE).setY(0),
      );
      expect(path[6].angleTo(along)).toBeLessThan(0.2);
      return Math.max(...path.map((point) => point.dot(along)));
    });
    return reaches.reduce((sum, each) => sum + each) / reaches.length;
  };
  expect(reach(new Vector3(0, 0, -14))).toBeGreaterThan(1.8 * reach(new Vector3(0, 0, -5)));
  expect(reach(new Vector3(6, 0, 0))).toBeGreaterThan(0.5);
  expect(reach(new Vector3(-6, 0, 0))).toBeGreaterThan(0.5);
});

test('however dice are flicked, they stay in the picture and end in the tray on the drawn values', () => {
  const area = diceArea(FELT);
  for (let seed = 0; seed < 48; seed += 1) {
    const values = [(seed % 6) + 1, ((seed * 5) % 6) + 1].slice(0, 1 + (seed % 4 === 0));
    const start = position(values.length === 2 ? { dice: 'sum' } : {}, { red: [4, 20] });
    const table = lay(start, { seed, roll: `roll:${values.join(',')}` });
    const path = flick(table, new Vector3().setFromCylindricalCoords(seed, seed * 2.4, 0));
    expect(path.filter((point) => point.y < 0 || !area.containsPoint(point.clone().setY(0)))).toEqual([]);
    expect(table.pieces.dice.map(({ rotation }) => topFace(rotation).value)).toEqual(values);
    expect(table.pieces.dice.every(liesInTray)).toBe(true);
  }
});
