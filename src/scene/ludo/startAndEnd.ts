import { Box3, Vector3 } from 'three';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Celebration } from '../table/celebration.ts';
import { between } from '../table/pose.ts';
import { during, ease, type Script } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { UP } from './dieFaces.ts';
import { LEAP_SECONDS } from './leap.ts';
import type { Figure } from './pawnScripts.ts';
import { onBoard } from './placing.ts';
import { impactsOf, poseAlong, type Recording } from './recording.ts';
import { restingPawns } from './restingPawns.ts';

const LOT = { counts: 8, quickest: 0.08, slowest: 0.3, hop: 0.1, pitch: 900 } as const;
const GETTING_UP = { seconds: 0.4, hop: 0.2 } as const;
const BOARD_PITCH = 560;

interface Counted {
  readonly view: LudoView;
  readonly pawns: ReadonlyMap<number, Figure>;
  counted: Seat | null;
}

/** Counts round the table, ever more slowly, and stops at whoever starts. Each colour hops as it is counted. */
export function* countOut(pieces: Counted, knock: Knock): Script {
  const { players } = pieces.view.options;
  const first = players.indexOf(pieces.view.toMove ?? 'red');
  for (let count = 1; count <= LOT.counts; count++) {
    const seat = players.at((first + count - LOT.counts) % players.length) ?? null;
    const own = [...pieces.pawns.values()].filter(({ colour }) => colour === seat);
    const rests = own.map((figure) => ({ figure, rest: figure.pose }));
    const slowness = (count / LOT.counts) ** 3;
    pieces.counted = seat;
    knock(0.3 + 0.4 * slowness, LOT.pitch);
    yield* during(LOT.quickest + (LOT.slowest - LOT.quickest) * slowness, (progress) => {
      const height = LOT.hop * (1 + 2 * slowness) * 4 * progress * (1 - progress);
      for (const { figure, rest } of rests) {
        figure.pose = { ...rest, position: rest.position.clone().addScaledVector(UP, height) };
      }
    });
  }
  pieces.counted = null;
}

/** Plays a pawn's leap, and then stands it where it was. */
export function* leapAndReturn(figure: Figure, recording: Recording, knock: Knock): Script {
  const rest = figure.pose;
  const impacts = impactsOf(recording);
  yield* during(LEAP_SECONDS, (progress) => {
    figure.pose = poseAlong(recording, progress);
    while (impacts[0] && impacts[0].share <= progress) {
      knock(impacts[0].strength, BOARD_PITCH);
      impacts.shift();
    }
  });
  const fallen = figure.pose;
  yield* during(GETTING_UP.seconds, (progress) => {
    figure.pose = between(fallen, rest, ease(progress));
    figure.pose.position.y += GETTING_UP.hop * 4 * progress * (1 - progress);
  });
  figure.pose = rest;
}

/** The camera goes to the winner's full house. */
export function celebrationOf(view: LudoView): Celebration {
  const winners = view.result?.slice(0, view.options.teams ? 2 : 1) ?? [];
  const house = restingPawns(view)
    .filter(({ colour }) => winners.includes(colour))
    .map(({ point }) => onBoard(point, 0.3));
  const point = new Box3().setFromPoints(house).getCenter(new Vector3());
  return { closeUp: () => ({ point, zoom: 2.1, elevation: 40 }) };
}
