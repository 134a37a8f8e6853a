import { type Seat, START, YARD } from '../../rules/ludo/board.ts';
import type { HouseRule } from '../../rules/ludo/houseRules.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { TRACKS } from '../../rules/ludo/track.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Lesson, type Lit, line, type Step, watch } from '../lesson.ts';
import { ludoRecord, type Placing, recordLeadingTo } from './positions.ts';

const HOUSE = TRACKS[52].house;

/** One position, as it is reached with the rule off and with it on. */
interface Pair {
  readonly off: GameRecord;
  readonly on: GameRecord;
}

function pair(rule: Partial<HouseRules>, placing: Placing, first?: Seat): Pair {
  return { off: recordLeadingTo(placing, {}, first), on: recordLeadingTo(placing, rule, first) };
}

/** The family rules are shown on the board that they come with. */
function familyPair(rule: Partial<HouseRules>, placing: Placing): Pair {
  return { off: recordLeadingTo(placing, { board: 40 }), on: recordLeadingTo(placing, { board: 40, ...rule }) };
}

/** Two dice take other rolls to the same position. */
function dicePair(dice: HouseRules['dice'], moves: string): Pair {
  const off = recordLeadingTo({ red: [6, 3], blue: [] });
  return { off, on: ludoRecord({ ...off.options, dice }, line(moves)) };
}

function goingOn({ off, on }: Pair, moves: string): Pair {
  const further = (record: GameRecord): GameRecord => ({ ...record, moves: [...record.moves, ...line(moves)] });
  return { off: further(off), on: further(on) };
}

function offAndOn({ off, on }: Pair, without: Step, withRule: Step, ...further: Step[]): Lesson {
  return { record: off, play: on.options, steps: [without, { ...withRule, record: on }, ...further] };
}

function at(colour: Seat, place: number): Lit {
  return { places: [{ colour, place }] };
}

const sum = dicePair('sum', 'roll:6,1 enter roll:3,3 0+6 roll:1,2 pass roll:6,1 enter roll:1,2 0+3 roll:1,2 pass');
const split = dicePair('split', 'roll:6,6 enter 0+6 roll:6,1 enter 0+1 roll:1,1 1+2 roll:1,2 pass');
const exact = pair({ finish: 'exact' }, { red: [53], blue: [] });
const board40 = pair({ board: 40 }, { red: [39], blue: [] });
const clearStart = goingOn(familyPair({ clearStart: true }, { red: [4], blue: [] }), 'roll:6 enter');
const mustEnter = familyPair({ mustEnter: true }, { red: [4], blue: [] });
const mustCapture = familyPair({ mustCapture: true }, { red: [12, 11, 2], blue: [25] });

/** A four takes Red's rear pawn onto its leading one. Blue stands two squares behind that. */
const CROWDED: Placing = { red: [7, 3], blue: [18] };
const LAST_PAWN: Placing = { red: [HOUSE, HOUSE, HOUSE, 53], green: [4], yellow: [4], blue: [4] };

const barred: Step = { say: 'lesson.stopShort.off', lit: at('red', 7), task: watch('roll:4', '3+4') };
const paired: Step = { say: 'lesson.share.on', lit: at('red', 7), task: watch('roll:4 3+4') };
const oneDie: Step = { say: 'lesson.sum.off', task: watch('roll:4 6+4') };
const anyRoll: Step = { say: 'lesson.exact.off', task: watch('roll:5 53+5') };
const firstHome: Step = { say: 'lesson.teams.off', task: watch('roll:3 53+3') };

export const HOUSE_RULE_LESSONS: Readonly<Record<HouseRule, Lesson>> = {
  sixAgain: offAndOn(
    pair({ sixAgain: true }, { red: [2], blue: [] }),
    { say: 'lesson.sixAgain.off', task: watch('roll:6 2+6') },
    { say: 'lesson.sixAgain.on', task: watch('roll:6 2+6 roll:2 8+2') },
  ),
  sum: offAndOn(
    sum,
    oneDie,
    { say: 'lesson.sum.on', task: watch('roll:4,2 3+6') },
    { say: 'lesson.sum.enter', record: sum.on, task: watch('roll:6,2 enter') },
  ),
  split: offAndOn(
    split,
    oneDie,
    { say: 'lesson.split.on', task: watch('roll:4,2 6+4 3+2') },
    { say: 'lesson.split.together', record: split.on, task: watch('roll:4,2 3+6') },
  ),
  stopShort: offAndOn(pair({ ownSquare: 'stopShort' }, CROWDED), barred, { ...paired, say: 'lesson.stopShort.on' }),
  share: offAndOn(pair({ ownSquare: 'share' }, CROWDED), barred, paired, {
    say: 'lesson.share.both',
    task: watch('roll:2 18+2'),
  }),
  blockade: offAndOn(
    pair({ ownSquare: 'blockade' }, CROWDED),
    barred,
    { ...paired, say: 'lesson.blockade.on' },
    { say: 'lesson.blockade.blocks', lit: at('red', 7), task: watch('roll:5', '18+5') },
  ),
  safeStart: offAndOn(
    pair({ safeStart: true }, { red: [8, START], blue: [10] }, 'blue'),
    { say: 'lesson.safeStart.off', lit: at('red', START), task: watch('roll:3 10+3') },
    { say: 'lesson.safeStart.on', lit: at('red', START), task: watch('roll:3 10+3') },
  ),
  safeSquares: offAndOn(
    pair({ safeSquares: true }, { red: [4], blue: [21] }),
    { say: 'lesson.safeSquares.off', lit: at('red', 8), task: watch('roll:4 4+4') },
    { say: 'lesson.safeSquares.on', lit: at('red', 8), task: watch('roll:4 4+4') },
  ),
  exact: offAndOn(
    exact,
    anyRoll,
    { say: 'lesson.exact.on', task: watch('roll:5', '53+5') },
    { say: 'lesson.exact.home', record: exact.on, task: watch('roll:3 53+3') },
  ),
  bounce: offAndOn(pair({ finish: 'bounce' }, { red: [53], blue: [] }), anyRoll, {
    ...anyRoll,
    say: 'lesson.bounce.on',
  }),
  teams: offAndOn(
    pair({ teams: true }, LAST_PAWN),
    firstHome,
    { ...firstHome, say: 'lesson.teams.on' },
    { say: 'lesson.teams.partner', task: watch('roll:1 4+1 roll:1 4+1 roll:1 4+1 roll:4 5+4') },
  ),
  playOn: offAndOn(pair({ playOn: true }, LAST_PAWN), firstHome, {
    say: 'lesson.playOn.on',
    task: watch('roll:3 53+3 roll:3 4+3'),
  }),
  board40: offAndOn(
    board40,
    { say: 'lesson.board40.off', task: watch('roll:3 39+3') },
    { say: 'lesson.board40.on', task: watch('roll:3 39+3') },
    { say: 'lesson.board40.tooFar', record: board40.on, task: watch('roll:5', '39+5') },
  ),
  headStart: offAndOn(
    familyPair({ headStart: true }, { red: [], blue: [] }),
    { say: 'lesson.headStart.off', lit: at('red', YARD), task: watch('roll:3 pass') },
    { say: 'lesson.headStart.on', lit: at('red', START), task: watch('roll:3 0+3') },
  ),
  threeTries: offAndOn(
    familyPair({ threeTries: true }, { red: [], blue: [] }),
    { say: 'lesson.threeTries.off', lit: at('red', YARD), task: watch('roll:2 pass') },
    { say: 'lesson.threeTries.on', lit: at('red', YARD), task: watch('roll:2 pass roll:4 pass roll:6 enter') },
  ),
  clearStart: offAndOn(
    clearStart,
    { say: 'lesson.clearStart.off', lit: at('red', START), task: watch('roll:3 4+3') },
    { say: 'lesson.clearStart.on', lit: at('red', START), task: watch('roll:3', '4+3') },
    { say: 'lesson.clearStart.moves', record: clearStart.on, task: watch('roll:3 0+3') },
  ),
  mustEnter: offAndOn(
    mustEnter,
    { say: 'lesson.mustEnter.off', task: watch('roll:6 4+6') },
    { say: 'lesson.mustEnter.on', lit: at('red', YARD), task: watch('roll:6', '4+6') },
    { say: 'lesson.mustEnter.enters', record: mustEnter.on, task: watch('roll:6 enter') },
  ),
  mustCapture: offAndOn(
    mustCapture,
    { say: 'lesson.mustCapture.off', lit: at('red', 15), task: watch('roll:3 2+3') },
    { say: 'lesson.mustCapture.on', lit: at('red', 15), task: watch('roll:3', '2+3') },
    { say: 'lesson.mustCapture.captures', record: mustCapture.on, task: watch('roll:3 12+3') },
  ),
};
