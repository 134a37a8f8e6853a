// How the ten modes differ, read from the rules' own table, and one position as each of them judges it.

import { blockRecord } from '../../lessons/foldalatti/positions.ts';
import { writtenHoles } from '../../puzzles/puzzle.ts';
import {
  addTo,
  type Bores,
  type Colour,
  leaderOf,
  NO_PEGS,
  opponentOf,
  type Tally,
  undersideOf,
} from '../../rules/foldalatti/bores.ts';
import { encircledHoles } from '../../rules/foldalatti/encircle.ts';
import { takenBy } from '../../rules/foldalatti/endings.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { type Fate, MODES, type Mode } from '../../rules/foldalatti/modes.ts';
import { PEGS } from '../../rules/foldalatti/options.ts';
import { faultIn, handsOf, makeStart, parseBore, type Start } from '../../rules/foldalatti/start.ts';
import type { BlockState, Push } from '../../rules/foldalatti/state.ts';
import {
  goalMet,
  type HolesByFace,
  type Judge,
  moreOnBothFaces,
  moreUnderneath,
  patternOnBothFaces,
  patternUnderneath,
  threeOnEachFace,
} from '../../rules/foldalatti/verdicts.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { Holes } from './positions.ts';

/** A judge always looks underneath. */
type Below = 'under' | 'both';
type Measure = 'more' | 'threeEach' | 'pattern' | 'picture';

/** What each of the rules' judges looks at, and for. */
const JUDGES = new Map<Judge | undefined, readonly [Below, Measure]>([
  [moreUnderneath, ['under', 'more']],
  [moreOnBothFaces, ['both', 'more']],
  [threeOnEachFace, ['both', 'threeEach']],
  [patternUnderneath, ['under', 'pattern']],
  [patternOnBothFaces, ['both', 'pattern']],
  [goalMet, ['under', 'picture']],
]);

export interface Differences {
  /** Of the opponent's fallen peg. The pusher's own goes back, unless `all` are out. */
  readonly fall: Fate | 'all';
  readonly faces: Below | 'top' | 'none';
  readonly mayLook: boolean;
  readonly end: Measure | 'captives' | 'emptyHand' | 'lastPeg';
}

export function differencesOf(mode: Mode): Differences {
  const { ownFate, opposingFate, look, finalCount, captivesToWin, encircles } = MODES[mode];
  const [faces, measure] = JUDGES.get(look ?? finalCount) ?? [encircles ? 'top' : 'none'];
  const byPegs = captivesToWin ? 'captives' : 'emptyHand';
  return {
    fall: ownFate === 'out' ? 'all' : opposingFate,
    faces,
    mayLook: look !== undefined,
    end: finalCount ? 'lastPeg' : (measure ?? byPegs),
  };
}

/** A block before its latest push, and who has pushed which colour out before that. */
export interface Judged {
  readonly holes: Holes;
  readonly push: Pick<Push, 'hole' | 'colour'>;
  readonly earlier: readonly { readonly by: Colour; readonly fallen: Colour }[];
}

/** Red pushes a black peg out, and then leads underneath. Black leads on both faces together, and has a row below. */
export const FIRST_JUDGED: Judged = {
  holes: writtenHoles('brb bbr brb brb rrb brr rbr brr brb'),
  push: { hole: 'c1', colour: 'red' },
  earlier: [],
};

/** With one more push, into a block that holds these bores. */
export function judgedAfter({ holes, push, earlier }: Judged, bores: Bores, next: Judged['push']): Judged {
  const fallen = undersideOf(parseBore(holes[push.hole]));
  const { holes: now } = makeStart(bores, NO_PEGS);
  return { holes: now, push: next, earlier: fallen ? [...earlier, { by: push.colour, fallen }] : earlier };
}

function lostIn(mode: Mode, earlier: Judged['earlier']): Tally {
  const { ownFate, opposingFate } = MODES[mode];
  return earlier
    .filter(({ by, fallen }) => (by === fallen ? ownFate : opposingFate) !== 'hand')
    .reduce((lost, { fallen }) => addTo(lost, fallen, 1), NO_PEGS);
}

/** The earlier fallen pegs lie where this mode sends them, unless that would have ended it. */
function startIn({ holes, push, earlier }: Judged, mode: Mode): Start | undefined {
  return [lostIn(mode, earlier), NO_PEGS]
    .map((lost) => ({ holes, lost }))
    .find((start) => !faultIn(start, mode, PEGS.usual) && handsOf(start, PEGS.usual)[push.colour] > 0);
}

/** The first position takes the place of one that a mode cannot have, as after Encircle's rod. */
export function possibleIn(judged: Judged, mode: Mode): Judged {
  return startIn(judged, mode) ? judged : FIRST_JUDGED;
}

/** A possible position as a game of one mode, whose only move is the latest push. */
export function judgedRecord(judged: Judged, mode: Mode): GameRecord {
  const { hole, colour } = judged.push;
  const { solo } = MODES[mode];
  return blockRecord(
    { mode, start: startIn(judged, mode) },
    makePush(hole, solo ? colour : null),
    solo ? null : colour,
  );
}

/** How a game stands, by its mode's own measure. */
export interface Lead {
  readonly by: 'captives' | 'shutIn' | 'lost' | Exclude<Measure, 'more' | 'pattern'> | `${'more' | 'pattern'}.${Below}`;
  readonly scores: Tally;
  readonly leader: Colour | null;
  readonly counted: HolesByFace;
}

export function leadIn({ options, bores, lost, mover, phase }: BlockState): Lead {
  const { look, finalCount, emptyHandLoses } = MODES[options.mode];
  const judge = look ?? finalCount;
  const [faces, measure] = JUDGES.get(judge) ?? [];
  if (judge && faces && measure) {
    const { scores, winner, counted } = judge(bores, mover, options);
    const by = measure === 'more' || measure === 'pattern' ? (`${measure}.${faces}` as const) : measure;
    return { by, scores, leader: winner === 'solved' ? null : winner, counted };
  }
  const shutIn = phase === 'rod' ? encircledHoles(bores, opponentOf(mover)) : [];
  const taken = addTo(takenBy(lost), mover, shutIn.length);
  const standing = { leader: leaderOf(taken), counted: { top: shutIn, under: [] } };
  return emptyHandLoses
    ? { ...standing, by: 'lost', scores: lost }
    : { ...standing, by: shutIn.length > 0 ? 'shutIn' : 'captives', scores: taken };
}
