// A teacher's set of tasks, and its link.
import * as v from 'valibot';
import type { LessonId } from '../lessons/topics.ts';
import { MOST_TURNS } from '../players/foldalatti/forced.ts';
import { type ListedPuzzle, puzzlesOf } from '../puzzles/collection.ts';
import { type Draft, optionsOfDraft, recordOfDraft, startOf } from '../puzzles/draft.ts';
import { LONGEST_QUESTION } from '../puzzles/link.ts';
import { stateOf, writtenHoles } from '../puzzles/puzzle.ts';
import { BORE_DEPTH, COLOURS } from '../rules/foldalatti/bores.ts';
import { HOLES } from '../rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES, type Mode } from '../rules/foldalatti/modes.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';
import { checksumOf } from '../rules/record/checksum.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Result } from '../rules/result.ts';
import { type Field, type FieldReader, type LinkFault, pack, Unreadable, unpack } from './packing.ts';

export const MOST_TASKS = 30;
export const LONGEST_TITLE = 40;
/** Filling every bore anew, and the look. */
const MOST_SOLO_TURNS = HOLES.length * BORE_DEPTH + 1;

interface LessonTask {
  readonly is: 'lesson';
  readonly id: LessonId;
}

export interface ListedTask extends ListedPuzzle {
  readonly is: 'listed';
}

/** A puzzle from the editor. Its answer does not travel. */
export interface OwnTask {
  readonly is: 'own';
  readonly draft: Draft;
  readonly record: GameRecord;
  readonly within: number;
  readonly question: string;
}

export type PuzzleTask = ListedTask | OwnTask;
export type Task = LessonTask | PuzzleTask;

export interface TaskSet {
  readonly title: string;
  readonly tasks: readonly Task[];
}

// Links hold these numbers, so none may ever change or be used again.
const LESSON_KIND = 0;
const OWN_KIND = 1;
const MODE_KINDS: Readonly<Record<Mode, number>> = {
  capture: 2,
  knockout: 3,
  majority: 4,
  finalBelow: 5,
  finalBoth: 6,
  topAndBottom: 7,
  patternBelow: 8,
  patternBoth: 9,
  encircle: 10,
  solitaire: 11,
};
const LESSON_NUMBERS: Readonly<Record<LessonId, number>> = {
  learnBlock: 1,
  learnCapture: 2,
  learnKnockout: 3,
  learnMajority: 4,
  learnFinalBelow: 5,
  learnFinalBoth: 6,
  learnTopAndBottom: 7,
  learnPatternBelow: 8,
  learnPatternBoth: 9,
  learnEncircle: 10,
  learnSolitaire: 11,
  learnNoRepeat: 12,
  learnTurning: 13,
  learnCaptureStrategy: 14,
  learnMajorityStrategy: 15,
  learnPatternBelowStrategy: 16,
  learnEncircleStrategy: 17,
  learnLudo: 18,
  learnLudo40: 19,
};

export function listedTasks(mode: Mode): ListedTask[] {
  return puzzlesOf(mode).map((puzzle) => ({ ...puzzle, is: 'listed' }));
}

export function ownTask(draft: Draft, within: number, question: string): OwnTask {
  return { is: 'own', draft, record: recordOfDraft(draft), within, question };
}

export function startOfTask({ record }: PuzzleTask): BlockState {
  const start = stateOf(record);
  if (!start) {
    throw new Error('A set holds a puzzle that the rules refuse.');
  }
  return start;
}

/** The position of a puzzle of one's own, as a link holds it. */
function positionText(draft: Draft): string {
  const { holes, lost } = startOf(draft);
  const { mode, ...options } = optionsOfDraft(draft);
  return JSON.stringify([mode, HOLES.map((hole) => holes[hole]).join(' '), lost.red, lost.black, draft.first, options]);
}

const position = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([
    v.picklist(MODE_NAMES),
    v.string(),
    v.number(),
    v.number(),
    v.picklist(COLOURS),
    v.record(v.string(), v.unknown()),
  ]),
);

function fieldsOf(task: Task): Field[] {
  switch (task.is) {
    case 'lesson':
      return [LESSON_KIND, LESSON_NUMBERS[task.id]];
    case 'listed':
      return [MODE_KINDS[task.mode], task.number];
    case 'own':
      return [OWN_KIND, task.within, positionText(task.draft), task.question];
  }
}

/** The same for the same task. */
export function keyOf(task: Task): string {
  return JSON.stringify(fieldsOf(task));
}

function readOwnTask(fields: FieldReader): OwnTask {
  const within = fields.number(MOST_SOLO_TURNS);
  const written = v.safeParse(position, fields.text());
  if (!written.success) {
    throw new Unreadable('damaged');
  }
  const [mode, holes, red, black, first, options] = written.output;
  const draft = { mode, holes: writtenHoles(holes), lost: { red, black }, first, options };
  const task = ownTask(draft, within, fields.text(LONGEST_QUESTION));
  if (!stateOf(task.record) || within === 0 || (within > MOST_TURNS && !MODES[mode].solo)) {
    throw new Unreadable('damaged');
  }
  return task;
}

function lessonNumbered(number: number): LessonTask | undefined {
  const isLesson = (id: string): id is LessonId => id in LESSON_NUMBERS;
  const id = Object.keys(LESSON_NUMBERS)
    .filter(isLesson)
    .find((other) => LESSON_NUMBERS[other] === number);
  return id && { is: 'lesson', id };
}

function readTask(fields: FieldReader): Task {
  const kind = fields.number();
  if (kind === OWN_KIND) {
    return readOwnTask(fields);
  }
  const number = fields.number();
  const mode = MODE_NAMES.find((name) => MODE_KINDS[name] === kind);
  const task = kind === LESSON_KIND ? lessonNumbered(number) : mode && listedTasks(mode)[number - 1];
  if (!task) {
    throw new Unreadable('newer');
  }
  return task;
}

export function packSet({ title, tasks }: TaskSet): string {
  return pack([title, tasks.length, ...tasks.flatMap(fieldsOf)]);
}

export function unpackSet(text: string): Result<TaskSet, LinkFault> {
  return unpack(text, (fields) => ({
    title: fields.text(LONGEST_TITLE),
    tasks: fields.list(MOST_TASKS, () => readTask(fields)),
  }));
}

/** It follows from the title and the tasks, so a hand-in can never be read against other tasks than its own. */
export function idOfSet(set: TaskSet): number {
  return checksumOf(new TextEncoder().encode(packSet(set)));
}

export function addressOfSet(set: TaskSet): string {
  return `tasks=${packSet(set)}`;
}
