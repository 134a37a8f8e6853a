import type { Color } from 'three';
import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import { type Hole, placeOf } from '../../rules/foldalatti/holes.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import type { Decal } from '../table/decals.ts';
import { axisOf, BLOCK, BORE, PEG } from './dimensions.ts';
import { GLEAM, GOLD, LATEST } from './marks.ts';
import type { BlockPerformer } from './performer.ts';

const CORNER = 0.03;

/** What is painted on one cut face, laid flat: x runs across the face, and z down it. */
export function marksOnSlab({ block, view, acting }: BlockPerformer, hinted: HolesByFace, row: number): Decal[] {
  const frame = (hole: Hole, depth: number, colour: Color, outline: number, blur = 0.003): Decal => ({
    x: axisOf(placeOf(hole, view.facing)).x,
    y: 0,
    z: (depth + 0.5) * PEG.length - BLOCK.height / 2,
    core: [BORE.radius + 0.018 - CORNER, PEG.length / 2 - CORNER],
    radius: CORNER,
    outline,
    blur,
    colour,
    opacity: 1,
  });
  const isShown = (hole: Hole): boolean =>
    block.rowOf(hole) === row &&
    !block.slowPush &&
    !block.oneBore &&
    (acting !== 'rodded' || block.bores[hole].length > 0);
  const lightUp = (holes: readonly Hole[], depth: number): Decal[] =>
    holes.filter(isShown).flatMap((hole) => [frame(hole, depth, GLEAM, 0.06, 0.025), frame(hole, depth, GOLD, 0.026)]);
  const latest = view.latestPush && acting !== 'pushed' && acting !== 'rodded' ? [view.latestPush.hole] : [];
  return [
    ...lightUp([...view.lit.top, ...hinted.top], 0),
    ...lightUp([...view.lit.under, ...hinted.under], BORE_DEPTH - 1),
    ...latest.filter(isShown).map((hole) => frame(hole, 0, LATEST, 0.012)),
  ];
}
