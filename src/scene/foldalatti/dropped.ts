import type { Pose } from '../table/pose.ts';
import type { BlockPerformer } from './performer.ts';

/** Where the peg that the latest push dropped now is: lying where it fell, or in a pile. */
export function findDropped({ view, loose, acting }: BlockPerformer): { pose: Pose; lies: boolean } | null {
  const fallen = view.latestPush?.fallen;
  const where = loose.latestDropped?.where;
  const lying = where?.kind === 'lying' && where.fell ? where.body : null;
  // Once a hand has been at the pegs, there is no telling which it was.
  const isKnown = lying ? lying.resting : view.standing !== null && loose.astray().length === 0;
  if (!fallen || acting === 'pushed' || acting === 'rodded' || !isKnown) {
    return null;
  }
  return { pose: lying?.pose ?? loose.newest(fallen.fate, fallen.colour), lies: lying !== null };
}

/** A slow push shows the dropped peg itself, so the table leaves it out meanwhile. */
export function withoutSlowPeg<Peg extends { readonly pose: Pose }>(performer: BlockPerformer, pegs: Peg[]): Peg[] {
  const dropped = performer.block.slowPush && findDropped(performer)?.pose.position;
  return dropped ? pegs.filter(({ pose }) => pose.position.distanceTo(dropped) > 0.01) : pegs;
}
