// How the browser's history follows where the user is, as pure functions.
import * as v from 'valibot';

const placeSchema = v.object({
  /** The save on the table, or nothing for free play. */
  table: v.string(),
  /** What lies over it, the lowest first. A screen without an address has a name that only this page load knows. */
  path: v.array(v.object({ is: v.picklist(['dialog', 'screen', 'unaddressed']), name: v.string() })),
});

export type HistoryPlace = v.InferOutput<typeof placeSchema>;
export type PathPart = HistoryPlace['path'][number];

/** The state of an entry in the browser's history: its place, its number, and the places of the entries before it. */
export const entrySchema = v.object({ place: placeSchema, number: v.number(), earlier: v.array(placeSchema) });
export type Entry = v.InferOutput<typeof entrySchema>;

/** Well within the fifty entries that a browser keeps. */
const MOST_EARLIER = 20;

export function entryAfter({ place, number, earlier }: Entry, next: HistoryPlace): Entry {
  return { place: next, number: number + 1, earlier: [...earlier, place].slice(-MOST_EARLIER) };
}

/** Whether a dialog has an address, which is its name. */
export function isDialogAddress(name: string): name is 'learn' {
  return name === 'learn';
}

function isRules(part: PathPart | undefined): boolean {
  return part?.is === 'screen' && part.name.startsWith('rules/');
}

function hasAddress({ is, name }: PathPart): boolean {
  return is === 'screen' || (is === 'dialog' && isDialogAddress(name));
}

/** The fragment for a place: that of the topmost thing that has one. */
export function fragmentOf({ path }: HistoryPlace): string {
  const part = path.findLast(hasAddress);
  return part ? `#${part.name}` : '';
}

/** How many parts two paths begin with alike, or -1 if the tables differ. */
export function sharedLength(one: HistoryPlace, other: HistoryPlace): number {
  const differs = one.path.findIndex(({ is, name }, at) => is !== other.path[at]?.is || name !== other.path[at]?.name);
  if (one.table !== other.table) {
    return -1;
  }
  return differs < 0 ? one.path.length : differs;
}

/** Whether `place` is `base`, or is reached from it by opening things. */
export function liesOver(place: HistoryPlace, base: HistoryPlace): boolean {
  return sharedLength(base, place) === base.path.length;
}

export function isSamePlace(one: HistoryPlace, other: HistoryPlace): boolean {
  return liesOver(one, other) && liesOver(other, one);
}

export type HistoryStep =
  { readonly type: 'back'; readonly entries: number } | { readonly type: 'push' | 'replace'; readonly entry: Entry };

/**
 * The next thing to do to the history on the way to a place. Opening adds an entry for each thing, so that Back closes
 * it, and closing goes back, so that no spare entry is left.
 */
export function stepToward(entry: Entry, goal: HistoryPlace): HistoryStep | null {
  const { place, earlier } = entry;
  if (isSamePlace(place, goal)) {
    return null;
  }
  if (liesOver(place, goal)) {
    const at = earlier.findLastIndex((before) => !liesOver(before, goal) || isSamePlace(before, goal));
    const found = earlier[at];
    return found && isSamePlace(found, goal)
      ? { type: 'back', entries: earlier.length - at }
      : { type: 'replace', entry: { ...entry, place: goal } };
  }
  const next = { ...goal, path: goal.path.slice(0, sharedLength(place, goal) + 1) };
  const left = liesOver(next, place) ? undefined : place.path.at(-1);
  const instead = next.path[place.path.length - 1];
  // A menu or a chooser is only the way to what was chosen in it, and the passages of the rules are one page.
  const givesWay = left?.is === 'dialog' && (!hasAddress(left) || instead?.is === 'dialog');
  return givesWay || (isRules(left) && isRules(instead))
    ? { type: 'replace', entry: { ...entry, place: next } }
    : { type: 'push', entry: entryAfter(entry, next) };
}

/** As much of a place as its address says: without the menus and the like that lie on top. */
export function addressedPart({ table, path }: HistoryPlace): HistoryPlace {
  return { table, path: path.slice(0, path.findLastIndex(hasAddress) + 1) };
}
