import { LINK_PREFIX, makeLinkHash, parseLinkHash } from '../rules/record/link.ts';
import type { Problem } from '../rules/record/problem.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { failure, type Result, success } from '../rules/result.ts';

const PUZZLE_LINK_PREFIX = '#puzzle=';
export const LONGEST_QUESTION = 120;
const QUESTION_FIELD = '&ask=';
/** The question's own marks are escaped, so a bare one at the end is the sentence's, and so is all that follows it. */
const STUCK_TO_THE_END = /[^a-z\d%].*$/is;

/** A position and its sender's question. The answer does not travel: whoever opens it works that out. */
export interface SentPuzzle {
  readonly record: GameRecord;
  readonly question: string;
}

function cut(question: string): string {
  return [...question.trim()].slice(0, LONGEST_QUESTION).join('');
}

/** Every byte but letters and digits is escaped, so that a messenger takes no full stop for the link's end. */
function escaped(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[a-z\d]/i.test(character) ? character : `%${byte.toString(16).padStart(2, '0')}`;
  }).join('');
}

export async function makePuzzleHash({ record, question }: SentPuzzle): Promise<string> {
  const hash = (await makeLinkHash(record)).replace(LINK_PREFIX, PUZZLE_LINK_PREFIX);
  return cut(question) ? hash + QUESTION_FIELD + escaped(cut(question)) : hash;
}

export async function parsePuzzleHash(hash: string): Promise<Result<SentPuzzle, Problem>> {
  const [position = '', asked = ''] = hash.split(QUESTION_FIELD);
  const record = await parseLinkHash(position.replace(PUZZLE_LINK_PREFIX, LINK_PREFIX));
  try {
    const question = cut(decodeURIComponent(asked.replace(STUCK_TO_THE_END, '')));
    return record.ok ? success({ record: record.value, question }) : record;
  } catch {
    return failure({ code: 'brokenLink' });
  }
}
