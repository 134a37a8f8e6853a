import { Color } from 'three';
import { BORE_DEPTH, type Colour } from '../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { Decal } from '../table/decals.ts';
import type { BlockBody } from './blockBody.ts';
import { axisOf, BLOCK, BORE, PEG } from './dimensions.ts';
import { findDropped } from './dropped.ts';
import { LACQUERS } from './finishes.ts';
import type { BlockPerformer } from './performer.ts';

export const GOLD = new Color('#ffb300');
export const GLEAM = new Color('#fff6c9');
export const LATEST = new Color('#17698f');
const RIM = new Color('#6b4420');
const DARKNESS = new Color('#150c06');

const MOUTH = BORE.radius + BORE.chamfer;
const FACE = BLOCK.height / 2 + 0.003;
const CRISP = 0.003;

type Side = 1 | -1;

function ring(hole: Hole, side: Side, colour: Color, outline: number): Decal {
  return {
    ...axisOf(hole),
    y: side * FACE,
    radius: MOUTH + 0.004 + outline / 2,
    outline,
    blur: CRISP,
    colour,
    opacity: 1,
  };
}

function lightUp(hole: Hole, side: Side): Decal[] {
  const band = ring(hole, side, GOLD, 0.028);
  return [{ ...band, radius: band.radius + 0.014, colour: GLEAM, outline: 0.05, blur: 0.02, opacity: 0.9 }, band];
}

/** A top peg that counts, as seen from below: a pip in its colour beside its bore. */
function pip(hole: Hole, colour: Colour): Decal[] {
  const { x, z } = axisOf(hole);
  const dot = { x: x + 0.1, y: -FACE, z: z + 0.1, blur: CRISP, opacity: 1 };
  return [
    { ...dot, radius: 0.042, colour: GOLD },
    { ...dot, radius: 0.03, colour: new Color(LACQUERS[colour]) },
  ];
}

/** Only a full bore shows a colour underneath: in any other, the dark begins just below the lowest peg. */
function gloom({ bores, slide, xray }: BlockBody): Decal[] {
  return HOLES.filter((hole) => bores[hole].length > 0 && bores[hole].length + slide[hole] < BORE_DEPTH - 0.5).map(
    (hole) => {
      const y = BLOCK.height / 2 - (bores[hole].length + slide[hole]) * PEG.length - 0.004;
      return { ...axisOf(hole), y, radius: BORE.radius + 0.006, blur: 0.001, colour: DARKNESS, opacity: 1 - xray };
    },
  );
}

/** Clear wood would hardly show where to push, so X-ray outlines the mouths. */
function mouths({ xray }: BlockBody): Decal[] {
  return xray > 0 ? HOLES.map((hole) => ({ ...ring(hole, 1, RIM, 0.006), radius: MOUTH, opacity: 0.7 * xray })) : [];
}

/** What is painted on the block, in its own frame. A hole that is lit on one face has a thin ring on the other. */
export function marksOnBlock({ block, view, acting }: BlockPerformer, hinted: HolesByFace): Decal[] {
  const stale = acting === 'pushed' || acting === 'rodded';
  const top = [...view.lit.top, ...hinted.top];
  const under = [...view.lit.under, ...hinted.under];
  const latest = view.latestPush && !stale ? [view.latestPush.hole] : [];
  const pips = view.lit.top.flatMap((hole) => {
    const [colour] = block.bores[hole];
    return colour === 'red' || colour === 'black' ? pip(hole, colour) : [];
  });
  const isLeft = (hole: Hole): boolean => acting !== 'rodded' || block.bores[hole].length > 0;
  return [
    ...gloom(block),
    ...mouths(block),
    ...top.filter(isLeft).flatMap((hole) => [...lightUp(hole, 1), ring(hole, -1, GOLD, 0.01)]),
    ...under.filter(isLeft).flatMap((hole) => [...lightUp(hole, -1), ring(hole, 1, GOLD, 0.01)]),
    ...latest.map((hole) => ring(hole, 1, LATEST, 0.012)),
    ...pips,
  ];
}

/** A ring round the peg that the latest push dropped, where it now is. */
export function markOnDropped(performer: BlockPerformer): Decal[] {
  const dropped = findDropped(performer);
  if (!dropped || performer.block.slowPush) {
    return [];
  }
  const { x, y, z } = dropped.pose.position;
  const stands = !dropped.lies && performer.view.latestPush?.fallen?.fate !== 'out';
  const place = stands
    ? { y: y + PEG.length / 2 + 0.002, radius: PEG.radius + 0.012 }
    : { y: y + 0.03, radius: PEG.length * 0.74 };
  const band = { x, z, ...place, blur: CRISP, opacity: 1 };
  return [
    { ...band, outline: 0.024, colour: GLEAM, opacity: 0.8 },
    { ...band, outline: 0.012, colour: LATEST },
  ];
}

/** In the opening a hole is barred merely by being taken, which its peg shows well enough. */
export function barredHoles({ barred, standing }: BlockView): readonly Hole[] {
  const opening = standing !== null && standing.turns < standing.opening;
  return opening ? [] : barred;
}
