// The teacher's side: taking hand-ins in, and the table that they make.
import type { Result } from '../rules/result.ts';
import { lettersOf } from '../words/isolate.ts';
import type { BadLink, HandIn } from './handIn.ts';
import { findSet, keepSet, keepWorks, worksIn } from './kept.ts';
import { fitsSet, type Mark, marksOf } from './marking.ts';
import type { LinkFault } from './packing.ts';
import type { TaskSet } from './taskSet.ts';

export const MOST_PUPILS = 200;

type Refusal = LinkFault | 'illegal' | 'unknownSet' | 'full';

/** What became of a link. */
export type Receipt =
  | {
      readonly is: 'new' | 'later' | 'known' | 'older';
      readonly name: string;
      readonly set: TaskSet;
      /** What the table called this pupil, if that was another name. */
      readonly knownAs?: string;
    }
  /** `number` is the link's place among those that came together, from 1. */
  | { readonly is: Refusal; readonly name: string; readonly number: number; readonly set?: undefined };

/** A set that was made on another device counts too, once its link has been opened here. */
function setFor(id: number): TaskSet | undefined {
  return findSet('made', id) ?? findSet('given', id);
}

interface Numbered {
  readonly handIn: HandIn;
  readonly number: number;
}

/** A mail quotes its links, and a pupil sends again, so each pupil gets one receipt, for their latest. */
function collectForSet(set: TaskSet, id: number, links: readonly Numbered[]): Receipt[] {
  const before = new Map(worksIn('collected', id).map((work) => [work.pupil, work]));
  const [refused, latest]: [Receipt[], Map<string, HandIn>] = [[], new Map()];
  const pupils = new Set(before.keys());
  for (const { handIn, number } of links) {
    const { name, pupil, revision } = handIn;
    const hasRoom = pupils.has(pupil) || pupils.size < MOST_PUPILS;
    if (!hasRoom || !fitsSet(handIn, set)) {
      refused.push({ is: hasRoom ? 'illegal' : 'full', name, number });
    } else if (revision >= (latest.get(pupil)?.revision ?? 0)) {
      latest.set(pupil, handIn);
      pupils.add(pupil);
    }
  }
  const gain = ({ pupil, revision }: HandIn): number => revision - (before.get(pupil)?.revision ?? -1);
  const taken = [...latest.values()].filter((handIn) => gain(handIn) > 0);
  if (taken.length > 0) {
    keepSet('made', set);
    keepWorks('collected', taken);
  }
  const kindOf = (handIn: HandIn): 'new' | 'later' | 'known' | 'older' => {
    if (gain(handIn) > 0) {
      return before.has(handIn.pupil) ? 'later' : 'new';
    }
    return gain(handIn) === 0 ? 'known' : 'older';
  };
  const receiptOf = (handIn: HandIn): Receipt => {
    const knownAs = before.get(handIn.pupil)?.name;
    return { is: kindOf(handIn), name: handIn.name, set, ...(knownAs !== handIn.name && { knownAs }) };
  };
  return [...refused, ...[...latest.values()].map(receiptOf)];
}

/** Keeps each hand-in with the set that it is for, and says what became of every link. */
export function collect(links: readonly Result<HandIn, BadLink>[]): Receipt[] {
  const unread: Receipt[] = [];
  const bySet = new Map<number, Numbered[]>();
  for (const [index, link] of links.entries()) {
    if (link.ok) {
      bySet.set(link.value.set, [...(bySet.get(link.value.set) ?? []), { handIn: link.value, number: index + 1 }]);
    } else {
      unread.push({ is: link.error.fault, name: link.error.name, number: index + 1 });
    }
  }
  const read = [...bySet].flatMap(([id, ofSet]) => {
    const set = setFor(id);
    return set
      ? collectForSet(set, id, ofSet)
      : ofSet.map(({ handIn, number }): Receipt => ({ is: 'unknownSet', name: handIn.name, number }));
  });
  return [...unread, ...read];
}

export interface PupilRow {
  readonly handIn: HandIn;
  /** The name, with the start of the id where another pupil has the same. */
  readonly label: string;
  readonly marks: readonly Mark[];
}

/** What a pupil and the teacher can read out to each other. */
export function shortIdOf({ pupil }: HandIn): string {
  return pupil.slice(0, 4);
}

export function rowsOf(set: TaskSet, handIns: readonly HandIn[], language: string): PupilRow[] {
  const names = handIns.map(({ name }) => lettersOf(name));
  const { compare } = new Intl.Collator(language);
  return handIns
    .map((handIn, index) => {
      const isShared = names.some((name, other) => other !== index && name === names[index]) || !names[index];
      const label = isShared ? `${handIn.name} (${shortIdOf(handIn)})` : handIn.name;
      return { handIn, label: label.trim(), marks: marksOf(set, handIn) };
    })
    .sort((one, other) => compare(one.label, other.label));
}
