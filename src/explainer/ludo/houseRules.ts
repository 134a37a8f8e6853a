// Each house rule as one position and one roll, without the rule and with it.
import { line } from '../../lessons/lesson.ts';
import { ludoRecord, type Placing, recordLeadingTo } from '../../lessons/ludo/positions.ts';
import { type Seat, START } from '../../rules/ludo/board.ts';
import { clashingOptions, type HouseRule } from '../../rules/ludo/houseRules.ts';
import { BASIC_RULES, type HouseRules } from '../../rules/ludo/options.ts';
import { type BoardId, TRACKS } from '../../rules/ludo/track.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Beat, beat, type Switched } from '../figure.ts';
import { blueOn } from './basics.ts';

/** One position, as it is reached with the rule off and with it on. */
type Records = Readonly<Record<keyof Switched, GameRecord>>;

/** Both open on their roll. */
function switched({ off, on }: Records, without: Beat, ...withRule: Beat[]): Switched {
  return { off: { record: off, opensAt: 1, beats: [without] }, on: { record: on, opensAt: 1, beats: withRule } };
}

function goingOn({ off, on }: Records, moves: string): Records {
  const further = (record: GameRecord): GameRecord => ({ ...record, moves: [...record.moves, ...line(moves)] });
  return { off: further(off), on: further(on) };
}

/** A rule that the chosen board cannot have is shown on the other. */
export function houseRuleFigures(chosen: BoardId): Readonly<Record<HouseRule, Switched>> {
  function pair(rule: Partial<HouseRules>, placing: Placing, first?: Seat): Records {
    const board = clashingOptions({ ...BASIC_RULES, ...rule, board: chosen }).length > 0 ? 52 : chosen;
    return { off: recordLeadingTo(placing, { board }, first), on: recordLeadingTo(placing, { board, ...rule }, first) };
  }

  /** Two dice take other rolls to the same position. */
  function dicePair(dice: HouseRules['dice'], moves: string): Records {
    const { off } = pair({}, { red: [6, 3], blue: [] });
    return { off, on: ludoRecord({ ...off.options, dice }, line(moves)) };
  }

  const { house, last } = TRACKS[chosen];
  const chaser = blueOn(chosen, 5);
  /** A four takes Red's rear pawn onto its leading one. Blue stands two squares behind that. */
  const crowded = { red: [7, 3], blue: [chaser] };
  const home = [0, 1, 2].map((pawn) => Math.max(house, last - pawn));
  const lastPawn = { red: [...home, house - 3], green: [4], yellow: [4], blue: [4] };
  const nearHouse = { red: [53], blue: [] };
  const inYard = { red: [], blue: [] };
  const oneOut = { red: [4], blue: [] };
  const comingHome = `roll:3 ${house - 3}+3`;
  const ontoStart = `roll:3 ${blueOn(chosen, -3)}+3`;

  const barred = beat('guide.figure.stopShort.off', 'roll:4 7+4');
  const oneDie = beat('guide.figure.sum.off', 'roll:4 6+4');
  const anyRoll = beat('guide.figure.exact.off', 'roll:5 53+5');
  const firstHome = beat('guide.figure.teams.off', comingHome);

  return {
    board40: switched(
      { off: recordLeadingTo({ red: [39], blue: [] }), on: recordLeadingTo({ red: [39], blue: [] }, { board: 40 }) },
      beat('guide.figure.board40.off', 'roll:3 39+3'),
      beat('guide.figure.board40.on', 'roll:3 39+3 roll:1 pass'),
      beat('guide.figure.board40.tooFar', 'roll:5 pass'),
    ),
    sixAgain: switched(
      pair({ sixAgain: true }, { red: [2], blue: [] }),
      beat('guide.figure.sixAgain.off', 'roll:6 2+6'),
      beat('guide.figure.sixAgain.on', 'roll:6 2+6 roll:2 8+2'),
    ),
    sum: switched(
      dicePair('sum', 'roll:6,1 enter roll:3,3 0+6 roll:1,2 pass roll:6,1 enter roll:1,2 0+3 roll:1,2 pass'),
      oneDie,
      beat('guide.figure.sum.on', 'roll:4,2 6+6 roll:1,2 pass'),
      beat('guide.figure.sum.enter', 'roll:6,2 enter'),
    ),
    split: switched(
      dicePair('split', 'roll:6,6 enter 0+6 roll:6,1 enter 0+1 roll:1,1 1+2 roll:1,2 pass'),
      oneDie,
      beat('guide.figure.split.on', 'roll:4,2 6+4 3+2 roll:1,2 pass'),
      beat('guide.figure.split.together', 'roll:4,2 5+6'),
    ),
    stopShort: switched(
      pair({ ownSquare: 'stopShort' }, crowded),
      barred,
      beat('guide.figure.stopShort.on', 'roll:4 3+4'),
    ),
    share: switched(
      pair({ ownSquare: 'share' }, crowded),
      barred,
      beat('guide.figure.share.on', 'roll:4 3+4'),
      beat('guide.figure.share.both', `roll:2 ${chaser}+2`),
    ),
    blockade: switched(
      pair({ ownSquare: 'blockade' }, crowded),
      barred,
      beat('guide.figure.blockade.on', 'roll:4 3+4'),
      beat('guide.figure.blockade.blocks', 'roll:5 pass'),
    ),
    safeStart: switched(
      pair({ safeStart: true }, { red: [8, START], blue: [blueOn(chosen, -3)] }, 'blue'),
      beat('guide.figure.safeStart.off', ontoStart),
      beat('guide.figure.safeStart.on', ontoStart),
    ),
    safeSquares: switched(
      pair({ safeSquares: true }, { red: [4], blue: [blueOn(52, 8)] }),
      beat('guide.figure.safeSquares.off', 'roll:4 4+4'),
      beat('guide.figure.safeSquares.on', 'roll:4 4+4'),
    ),
    exact: switched(
      pair({ finish: 'exact' }, nearHouse),
      anyRoll,
      beat('guide.figure.exact.on', 'roll:5 pass roll:1 pass'),
      beat('guide.figure.exact.home', 'roll:3 53+3'),
    ),
    bounce: switched(pair({ finish: 'bounce' }, nearHouse), anyRoll, beat('guide.figure.bounce.on', 'roll:5 53+5')),
    teams: switched(
      pair({ teams: true }, lastPawn),
      firstHome,
      beat('guide.figure.teams.on', `${comingHome} roll:1 4+1 roll:1 4+1 roll:1 4+1`),
      beat('guide.figure.teams.partner', 'roll:4 5+4'),
    ),
    playOn: switched(
      pair({ playOn: true }, lastPawn),
      firstHome,
      beat('guide.figure.playOn.on', `${comingHome} roll:3 4+3`),
    ),
    pawns3: switched(
      pair({ pawns: 3 }, { red: [...home.slice(0, 2), house - 3], blue: [4] }),
      beat('guide.figure.pawns3.off', comingHome),
      beat('guide.figure.pawns3.on', comingHome),
    ),
    pawns2: switched(
      pair({ pawns: 2 }, { red: [last, house - 3], blue: [4] }),
      beat('guide.figure.pawns2.off', comingHome),
      beat('guide.figure.pawns2.on', comingHome),
    ),
    headStart: switched(
      pair({ headStart: true }, inYard),
      beat('guide.figure.headStart.off', 'roll:3 pass'),
      beat('guide.figure.headStart.on', 'roll:3 0+3'),
    ),
    threeTries: switched(
      pair({ threeTries: true }, inYard),
      beat('guide.figure.threeTries.off', 'roll:2 pass'),
      beat('guide.figure.threeTries.on', 'roll:2 pass roll:4 pass roll:6 enter'),
    ),
    clearStart: switched(
      goingOn(pair({ clearStart: true }, oneOut), 'roll:6 enter'),
      beat('guide.figure.clearStart.off', 'roll:3 4+3'),
      beat('guide.figure.clearStart.on', 'roll:3 0+3'),
    ),
    mustEnter: switched(
      pair({ mustEnter: true }, oneOut),
      beat('guide.figure.mustEnter.off', 'roll:6 4+6'),
      beat('guide.figure.mustEnter.on', 'roll:6 enter'),
    ),
    mustCapture: switched(
      pair({ mustCapture: true }, { red: [9, 2], blue: [blueOn(chosen, 12)] }),
      beat('guide.figure.mustCapture.off', 'roll:3 2+3'),
      beat('guide.figure.mustCapture.on', 'roll:3 9+3'),
    ),
  };
}
