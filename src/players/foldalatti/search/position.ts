import { type Colour, opponentOf } from '../../../rules/foldalatti/bores.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { faceOf, type HoleMask, type Planes, planesOf } from '../planes.ts';

/** A position from the mover's side, in plain numbers. The search overwrites these in place, so it allocates nothing. */
export class Position {
  mine: Planes = 0;
  theirs: Planes = 0;
  myHand = 0;
  theirHand = 0;
  myLost = 0;
  theirLost = 0;
  myLatest: HoleMask = 0;
  theirLatest: HoleMask = 0;
  turns = 0;
  theyPassed = false;
}

export function positionOf(state: BlockState): Position {
  const { bores, hand, lost, latestPush, mover } = state;
  const opponent = opponentOf(mover);
  const latestOf = (colour: Colour): HoleMask => faceOf(latestPush[colour] ? [latestPush[colour]] : []);
  const position = new Position();
  position.mine = planesOf(bores, mover);
  position.theirs = planesOf(bores, opponent);
  position.myHand = hand[mover];
  position.theirHand = hand[opponent];
  position.myLost = lost[mover];
  position.theirLost = lost[opponent];
  position.myLatest = latestOf(mover);
  position.theirLatest = latestOf(opponent);
  position.turns = state.turns;
  position.theyPassed = state.passesInARow > 0;
  return position;
}
