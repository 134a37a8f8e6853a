import { START, YARD } from '../../rules/ludo/board.ts';
import { PRESETS } from '../../rules/ludo/options.ts';
import { TRACKS } from '../../rules/ludo/track.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Lesson, type Lit, line, type MoveTask, READ } from '../lesson.ts';
import { type Placing, recordLeadingTo } from './positions.ts';

const HOUSE = TRACKS[52].house;

function play(moves: string, wrong: MoveTask['wrong'] = 'lesson.wrong.litPawn'): MoveTask {
  return { type: 'move', moves: line(moves), wrong };
}

function red(...places: number[]): Lit {
  return { places: places.map((place) => ({ colour: 'red', place })) };
}

export const learnLudo: Lesson = {
  record: recordLeadingTo({ red: [], blue: [] }),
  play: { players: ['red', 'blue'] },
  steps: [
    { say: 'lesson.learnLudo.six', lit: red(YARD), task: play('roll:6') },
    { say: 'lesson.learnLudo.enter', lit: red(START), task: play('enter', 'lesson.wrong.pass') },
    { say: 'lesson.learnLudo.move', task: play('roll:4 0+4') },
    {
      say: 'lesson.learnLudo.capture',
      record: recordLeadingTo({ red: [9, 6, 2], blue: [25] }),
      lit: red(12),
      task: { ...play('roll:3 9+3', 'lesson.wrong.emptySquare'), unaided: true },
    },
    { say: 'lesson.learnLudo.captured', lit: { places: [{ colour: 'blue', place: YARD }] }, task: READ },
    {
      say: 'lesson.learnLudo.path',
      record: recordLeadingTo({ red: [HOUSE, HOUSE, HOUSE, 49], blue: [8] }),
      lit: red(51, 52, 53, 54, 55),
      task: { ...play('roll:4 49+4'), reply: line('roll:2 8+2') },
    },
    { say: 'lesson.learnLudo.house', lit: red(HOUSE), task: play('roll:5 53+5') },
    { say: 'lesson.learnLudo.end', task: READ },
  ],
};

function onFamilyBoard(placing: Placing): GameRecord {
  return recordLeadingTo(placing, PRESETS.family);
}

/** The same lesson on the 40-square board, by the rules that go with it. */
export const learnLudo40: Lesson = {
  record: onFamilyBoard({ red: [], blue: [] }),
  play: { players: ['red', 'blue'], ...PRESETS.family },
  steps: [
    { say: 'lesson.learnLudo40.six', lit: red(YARD), task: play('roll:6') },
    { say: 'lesson.learnLudo.enter', lit: red(START), task: play('enter') },
    { say: 'lesson.learnLudo.move', task: play('roll:4 0+4') },
    {
      say: 'lesson.learnLudo40.capture',
      record: onFamilyBoard({ red: [12, 11, 2], blue: [25] }),
      lit: red(15),
      task: { ...play('roll:3 12+3', 'lesson.wrong.emptySquare'), unaided: true },
    },
    { say: 'lesson.learnLudo.captured', lit: { places: [{ colour: 'blue', place: YARD }] }, task: READ },
    {
      say: 'lesson.learnLudo40.house',
      record: onFamilyBoard({ red: [43, 41, 38], blue: [4] }),
      lit: red(40, 41, 42, 43),
      task: play('roll:4 38+4'),
    },
    {
      say: 'lesson.learnLudo40.last',
      record: onFamilyBoard({ red: [43, 42, 41, 38], blue: [4] }),
      lit: red(40),
      task: play('roll:2 38+2'),
    },
    { say: 'lesson.learnLudo.end', task: READ },
  ],
};
