// What a pupil has done of a set, and the link that hands it in.
import { asWritten, withoutBreaks } from '../rules/record/linkText.ts';
import { failure, type Result } from '../rules/result.ts';
import {
  type Field,
  type FieldReader,
  firstTextIn,
  type LinkFault,
  LONGEST_LINK,
  pack,
  Unreadable,
  unpack,
} from './packing.ts';
import { MOST_TASKS } from './taskSet.ts';

export const LONGEST_NAME = 40;
export const ID_LENGTH = 8;
/** Counting stops here. */
export const MOST_COUNTED = 99;
const MOST_MOVES = 60;

/** A task's last attempt. Of a lesson, tries count its wrong answers too, and hints the steps that were skipped. */
export interface Attempt {
  readonly tries: number;
  readonly hints: number;
  /** The first step of a lesson that is still to do, from 1, or `LESSON_DONE`. */
  readonly step: number;
  /** A puzzle's moves, the replies among them. */
  readonly moves: readonly string[];
}

/** It does not depend on how many steps a lesson has in some version. */
export const LESSON_DONE = 127;
export const UNTRIED: Attempt = { tries: 0, hints: 0, step: 0, moves: [] };

export interface HandIn {
  readonly name: string;
  /** Drawn by chance. It is what tells pupils apart. */
  readonly pupil: string;
  readonly set: number;
  /** It rises with each change, so that the later of two is known without a clock. */
  readonly revision: number;
  readonly attempts: readonly Attempt[];
}

/** Links hold a move as its place in this list, so the list may only grow at its end. */
const MOVES = ['', 'red:', 'black:']
  .flatMap((colour) => 'a1 b1 c1 a2 b2 c2 a3 b3 c3'.split(' ').map((hole) => colour + hole))
  .concat('look', 'pass', 'left', 'right', 'rod');

/** A lesson has no moves and a puzzle no step, so one number stands for either: twice the step and one, or twice the moves. */
function fieldsOf({ tries, hints, step, moves }: Attempt): Field[] {
  return [tries, hints, step > 0 ? 2 * step + 1 : 2 * moves.length, ...moves.map((move) => MOVES.indexOf(move))];
}

function readMove(fields: FieldReader): string {
  const move = MOVES[fields.number()];
  if (!move) {
    throw new Unreadable('newer');
  }
  return move;
}

function readAttempt(fields: FieldReader): Attempt {
  const [tries, hints] = [fields.number(MOST_COUNTED), fields.number(MOST_COUNTED)];
  const either = fields.number(2 * LESSON_DONE + 1);
  const [step, length] = either % 2 === 1 ? [(either - 1) / 2, 0] : [0, either / 2];
  if (length > MOST_MOVES) {
    throw new Unreadable('damaged');
  }
  return { tries, hints, step, moves: Array.from({ length }, () => readMove(fields)) };
}

export function packHandIn({ name, pupil, set, revision, attempts }: HandIn): string {
  // The name comes first, so that a link that was cut short still says whose it is.
  return pack([name, pupil, set, revision, attempts.length, ...attempts.flatMap(fieldsOf)]);
}

export function unpackHandIn(text: string): Result<HandIn, LinkFault> {
  return unpack(text, (fields) => ({
    name: fields.text(LONGEST_NAME),
    pupil: fields.text(ID_LENGTH),
    set: fields.number(),
    revision: fields.number(),
    attempts: fields.list(MOST_TASKS, () => readAttempt(fields)),
  }));
}

export function addressOfHandIn(handIn: HandIn): string {
  return `handin=${packHandIn(handIn)}`;
}

export interface BadLink {
  readonly fault: LinkFault;
  /** Whose it is, as far as that can be read. */
  readonly name: string;
}

export function readHandIn(text: string): Result<HandIn, BadLink> {
  const read = unpackHandIn(text);
  return read.ok ? read : failure({ fault: read.error, name: firstTextIn(text, LONGEST_NAME) });
}

export const MOST_PASTED = { characters: 1_000_000, links: 1000 };

/** Every hand-in's link in a chat or a mail, in their order, whatever stands between them. Null if there is too much. */
export function handInsIn(text: string): Result<HandIn, BadLink>[] | null {
  if (text.length > MOST_PASTED.characters) {
    return null;
  }
  const [, ...starts] = withoutBreaks(asWritten(text)).split(/#handin=/i);
  return starts.length > MOST_PASTED.links ? null : starts.map((start) => readHandIn(start.slice(0, LONGEST_LINK)));
}
