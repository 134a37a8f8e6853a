// What this browser keeps of the classroom. Each thing is stored as its link, so that a backup joins them as lists.
import * as v from 'valibot';
import { heldKeys, remembered } from '../device/storage.ts';
import type { Result } from '../rules/result.ts';
import { type HandIn, packHandIn, unpackHandIn } from './handIn.ts';
import { idOfSet, packSet, type TaskSet, unpackSet } from './taskSet.ts';

const links = v.fallback(v.array(v.string()), []);
const kept = v.object({
  /** The set that is being put together. */
  draft: v.fallback(v.string(), ''),
  /** The sets that were made here, and the hand-ins that came back. */
  made: links,
  collected: links,
  /** The sets whose links were opened here, and what was done of them. */
  given: links,
  done: links,
});

export type Kept = v.InferOutput<typeof kept>;
type SetList = 'made' | 'given';
type WorkList = 'collected' | 'done';

export const useKept = remembered<Kept>('classroom', kept);

/** False once a change could not be stored, as the browser's storage is full or blocked. */
export function isStored(): boolean {
  return !heldKeys().includes('classroom');
}

function readable<Value>(texts: readonly string[], read: (text: string) => Result<Value, unknown>): Value[] {
  return texts.map(read).flatMap((result) => (result.ok ? [result.value] : []));
}

export const EMPTY_SET: TaskSet = { title: '', tasks: [] };

export function draftIn({ draft }: Kept): TaskSet {
  return readable([draft], unpackSet)[0] ?? EMPTY_SET;
}

export function keepDraft(set: TaskSet): void {
  useKept.setState({ draft: packSet(set) });
}

/** The newest first. */
export function setsIn(list: SetList, state: Kept = useKept.getState()): TaskSet[] {
  return readable(state[list], unpackSet).reverse();
}

export function findSet(list: SetList, id: number): TaskSet | undefined {
  return setsIn(list).find((set) => idOfSet(set) === id);
}

export function keepSet(list: SetList, set: TaskSet): void {
  const link = packSet(set);
  useKept.setState((state) => ({ [list]: state[list].includes(link) ? state[list] : [...state[list], link] }));
}

/** Each pupil's latest, with the one that was kept last at the end. A restored backup may have brought older ones. */
export function worksIn(list: WorkList, set: number, state: Kept = useKept.getState()): HandIn[] {
  const works = readable(state[list], unpackHandIn).filter((work) => work.set === set);
  const latest = new Map(
    works.toSorted((one, other) => one.revision - other.revision).map((work) => [work.pupil, work]),
  );
  return works.filter((work) => latest.get(work.pupil) === work);
}

/** What cannot be read stays, as a newer version may have written it. */
function without(texts: readonly string[], isGone: (work: HandIn) => boolean): string[] {
  return texts.filter((text) => !readable([text], unpackHandIn).some(isGone));
}

const keyOfWork = ({ set, pupil }: HandIn): string => `${set} ${pupil}`;

/** Each takes the place of what is kept of its pupil and set. */
export function keepWorks(list: WorkList, works: readonly HandIn[]): void {
  const keys = new Set(works.map(keyOfWork));
  useKept.setState((state) => ({
    [list]: [...without(state[list], (work) => keys.has(keyOfWork(work))), ...works.map(packHandIn)],
  }));
}

export function deleteHandIn(handIn: HandIn): void {
  useKept.setState(({ collected }) => ({
    collected: without(collected, (work) => keyOfWork(work) === keyOfWork(handIn)),
  }));
}

/** With all that was handed in for it, or done of it. */
export function deleteSet(list: SetList, set: TaskSet): void {
  const [link, id, works] = [packSet(set), idOfSet(set), list === 'made' ? 'collected' : 'done'] as const;
  useKept.setState((state) => ({
    [list]: state[list].filter((other) => other !== link),
    [works]: without(state[works], (work) => work.set === id),
  }));
}
