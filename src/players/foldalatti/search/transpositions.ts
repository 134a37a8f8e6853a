import { HOLE_COUNT, kindAt } from '../planes.ts';
import type { Score } from '../score.ts';
import type { Position } from './position.ts';
import type { QuickRules } from './quickRules.ts';

const KEY_WORDS = 3;
const SLOT_WORDS = 4;
const MOST_SLOTS = 1 << 18;

export const AT_LEAST = 1;
export const AT_MOST = 2;

/** A finding packs a score, the depth that it was searched to, which bounds it gives, and the best move. */
export type Finding = number;

export function makeFinding(score: Score, depth: number, bounds: number, move: number): Finding {
  return (score << 16) | (depth << 6) | (bounds << 4) | move;
}

export const scoreIn = (finding: Finding): Score => finding >> 16;
export const depthIn = (finding: Finding): number => (finding >> 6) & 0x3ff;
export const boundsIn = (finding: Finding): number => (finding >> 4) & 3;
export const moveIn = (finding: Finding): number => finding & 15;

/** Counts of bores by kind are kept as decimal digits, seven kinds to a word. */
const LOW_DIGITS = Int32Array.from({ length: 15 }, (_, kind) => (kind >= 1 && kind <= 7 ? 10 ** (kind - 1) : 0));
const HIGH_DIGITS = Int32Array.from({ length: 15 }, (_, kind) => (kind >= 8 ? 10 ** (kind - 8) : 0));

/** What one search has found. Keys are whole positions with their turn, so a hit is never a mistake. */
export class Transpositions {
  private readonly rules: QuickRules;
  private readonly words: Int32Array;
  private readonly slotMask: number;
  private first = 0;
  private second = 0;
  private third = 0;

  constructor(rules: QuickRules, nodes: number) {
    const slots = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(1 + nodes / 4)));
    this.rules = rules;
    this.words = new Int32Array(slots * SLOT_WORDS);
    this.slotMask = slots - 1;
  }

  /** 0 for a position that has not been seen. */
  find(position: Position): Finding {
    const { words } = this;
    const at = this.locate(position);
    const isSame = words[at] === this.first && words[at + 1] === this.second && words[at + 2] === this.third;
    return isSame ? (words[at + KEY_WORDS] ?? 0) : 0;
  }

  keep(position: Position, finding: Finding): void {
    const at = this.locate(position);
    this.words[at] = this.first;
    this.words[at + 1] = this.second;
    this.words[at + 2] = this.third;
    this.words[at + KEY_WORDS] = finding;
  }

  /** Works out the key and gives its slot. The hands follow from the rest. */
  private locate(position: Position): number {
    const { mine, theirs, myLatest, theirLatest, myLost, theirLost, turns, theyPassed } = position;
    const { holesAreAlike, barsHoles } = this.rules;
    let first = mine;
    let second = theirs;
    if (holesAreAlike) {
      first = 0;
      second = 0;
      for (let hole = 0; hole < HOLE_COUNT; hole++) {
        const kind = kindAt(mine, theirs, hole);
        first += LOW_DIGITS[kind] ?? 0;
        second += HIGH_DIGITS[kind] ?? 0;
      }
    }
    const bars = barsHoles ? (this.nameOf(position, myLatest) << 4) | this.nameOf(position, theirLatest) : 0;
    const third = (turns << 19) | (bars << 11) | (myLost << 6) | (theirLost << 1) | Number(theyPassed);
    this.first = first;
    this.second = second;
    this.third = third;
    const hash = Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(third, 0xc2b2ae35);
    return ((Math.imul(hash ^ (hash >>> 15), 0x27d4eb2f) >>> 14) & this.slotMask) * SLOT_WORDS;
  }

  private nameOf({ mine, theirs }: Position, latest: number): number {
    const number = 32 - Math.clz32(latest);
    return this.rules.holesAreAlike && number > 0 ? kindAt(mine, theirs, number - 1) : number;
  }
}
