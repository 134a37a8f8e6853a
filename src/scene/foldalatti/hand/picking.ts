import { Vector3 } from 'three';
import type { Pointer } from '../../table/pointer.ts';
import { PEG, ROD } from '../dimensions.ts';
import type { LoosePeg } from '../loosePeg.ts';
import { distanceToBlock, reachAlong } from './carry.ts';
import { pixelsFromLine, pixelsOf } from './sight.ts';
import type { Surroundings } from './surroundings.ts';

/** Pixels by which a press may miss. */
const SLACK = { mouse: 4, coarse: 14 } as const;
/** From lower than this the table has faded, and what lies on it cannot be taken. */
const LOWEST_EYE = 0.6;
/** A peg that peeps out from under the block is this much behind the stand's outline. */
const PEEPING = PEG.length * 2;

/** The top peg of the stack that a peg stands in. */
function topOf(peg: LoosePeg, pegs: readonly LoosePeg[]): LoosePeg {
  const place = peg.pose.position.clone().setY(peg.pose.position.y + PEG.length);
  const above = pegs.find(({ where, pose }) => where.kind === 'piled' && pose.position.distanceTo(place) < PEG.radius);
  return above && peg.where.kind === 'piled' ? topOf(above, pegs) : peg;
}

/** The loose thing under a pointer. Anywhere on a pile's or the rod's element will do for that pile or the rod. */
export function thingUnder(pointer: Pointer, { block, loose, rod, sight }: Surroundings): LoosePeg | 'rod' | null {
  const { at, ray, coarse } = pointer;
  const named = pointer.element?.dataset.grab;
  // A drag on the block in the hand turns it, though a pile or the rod may lie behind it.
  const isOnRaisedBlock = block.raised && Number.isFinite(distanceToBlock(block, ray));
  if (ray.origin.y < LOWEST_EYE || block.slowPush || isOnRaisedBlock) {
    return null;
  }
  const wood = reachAlong(ray, -1, new Vector3(), block, []);
  const measure = <Thing>(thing: Thing, from: Vector3, to: Vector3, radius: number) => {
    const middle = from.clone().lerp(to, 0.5);
    const gap = pixelsFromLine(at, sight.project(from), sight.project(to)) - pixelsOf(radius, middle, pointer, sight);
    const distance = Math.min(from.distanceTo(ray.origin), to.distanceTo(ray.origin));
    return { thing, gap, distance, hit: gap < SLACK[coarse ? 'coarse' : 'mouse'] && distance < wood + PEEPING };
  };
  const free = loose.all.filter(({ where }) => where.kind === 'piled' || where.kind === 'lying');
  const pegs = free.map((peg) => {
    const half = new Vector3(0, PEG.length / 2 - PEG.radius / 2, 0).applyQuaternion(peg.pose.rotation);
    return measure(peg, peg.pose.position.clone().sub(half), half.add(peg.pose.position), PEG.radius);
  });
  const handle = new Vector3(0, ROD.length, 0).applyQuaternion(rod.pose.rotation).add(rod.pose.position);
  const things = [...pegs, measure('rod' as const, rod.pose.position, handle, ROD.radius * 1.5)];
  // Of several that the pointer is right on, the nearest hides the others.
  things.sort((one, other) => Math.max(0, one.gap) - Math.max(0, other.gap) || one.distance - other.distance);
  const isNamed = (thing: LoosePeg | 'rod'): boolean =>
    thing === 'rod' ? named === 'rod' : thing.colour === named && thing.fate === 'hand' && thing.where.kind === 'piled';
  const found =
    things.find(({ hit, gap, thing }) => hit && (gap <= 0 || !named || isNamed(thing))) ??
    things.find(({ thing }) => isNamed(thing));
  return found ? (found.thing === 'rod' ? 'rod' : topOf(found.thing, free)) : null;
}
