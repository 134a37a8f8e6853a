// How what a backup remembers is put together with what this device does.
import * as v from 'valibot';
import { SEATS } from '../rules/ludo/board.ts';
import { BASIC_RULES } from '../rules/ludo/options.ts';
import { isSameJson, type Written, withChosen } from './storage.ts';

type Fields = Written['state'];

/** A field of a remembered store, such as `settings.muted`. A seat's name is `blockChoices.name` or `ludoChoices.name`. */
export type Choice = `${string}.${string}`;

export interface Merged {
  readonly written: Written;
  /** What the backup has changed here, and where it differs but this device's choice stays. */
  readonly taken: readonly Choice[];
  readonly kept: readonly Choice[];
}

/** What earlier versions stored for a field that nobody had touched, as they wrote all of them. A new field needs no entry. */
const DEFAULTS: Readonly<Record<string, Fields>> = {
  settings: {
    language: null,
    quality: 'auto',
    theme: 'auto',
    largeText: false,
    holeLabels: false,
    fromAbove: false,
    speed: 1,
    muted: false,
    forcedMoves: true,
    shortcuts: true,
    toured: false,
    verdicts: true,
    readAloud: false,
    twoTaps: null,
  },
  chosenGame: { game: 'foldalatti' },
  insideView: { freePlay: 'solid', game: 'cutaway' },
  blockChoices: {
    mode: 'capture',
    view: 'open',
    red: {},
    black: { level: 1 },
    noRepeat: false,
    turning: false,
    pegs: '20',
    turnLimit: '200',
    pattern: 'row',
    ownShapes: [['a1', 'b1', 'b2']],
    goal: 'dealt',
    ownPicture: '.r.rbr.r.',
    setUp: 'dealt',
  },
  ludoChoices: {
    red: {},
    green: null,
    yellow: {},
    blue: null,
    emptied: {},
    filled: [],
    board: 52,
    ruleSet: 'basic',
    own: BASIC_RULES,
    draft: null,
  },
};

/** Where the released versions had another default than today's. */
const FORMER_DEFAULTS: Readonly<Record<string, Fields>> = { blockChoices: { view: 'memory', black: {} } };

const SEAT_FIELDS: readonly string[] = [...SEATS, 'black'];

function isFields(value: unknown): value is Fields {
  return !Array.isArray(value) && v.is(v.record(v.string(), v.unknown()), value);
}

/** Rules that were stored before a house rule was added are the same without it. */
function isLike(value: unknown, usual: unknown): boolean {
  return isFields(value) && isFields(usual)
    ? Object.entries(value).every(([name, part]) => isSameJson(part, usual[name]))
    : isSameJson(value, usual);
}

function hasChosen(key: string, { state, chosen }: Written, field: string): boolean {
  const isUntouched = [DEFAULTS, FORMER_DEFAULTS].some((defaults) => isLike(state[field], defaults[key]?.[field]));
  return field in state && (chosen.includes(field) || !isUntouched);
}

function nameIn(seat: unknown): unknown {
  return (isFields(seat) && seat.name) || undefined;
}

function emptiedIn({ emptied }: Fields): Fields {
  return isFields(emptied) ? emptied : {};
}

/** Who sits in a seat or, if it is empty, who would get it back. */
function occupantOf(state: Fields, seat: string): unknown {
  return state[seat] ?? emptiedIn(state)[seat];
}

function withName(state: Fields, seat: string, name: unknown): Fields {
  const occupant = occupantOf(state, seat);
  const named = { ...(isFields(occupant) && occupant), name };
  return state[seat] ? { [seat]: named } : { emptied: { ...emptiedIn(state), [seat]: named } };
}

/** Tapping a seat chooses no name for it, so one that has none here gets the backup's. */
function withNames(written: Written, other: Fields): Written {
  return SEAT_FIELDS.reduce((all, seat) => {
    const name = nameIn(occupantOf(other, seat));
    return name && !nameIn(occupantOf(all.state, seat)) ? withChosen(all, withName(all.state, seat, name)) : all;
  }, written);
}

/** What the first state has in this field, and the second has not. A seat's name counts apart from the rest of it. */
function differences(key: string, field: string, ...states: [Fields, Fields]): Choice[] {
  const usual = DEFAULTS[key]?.[field];
  const isSeat = SEAT_FIELDS.includes(field);
  const [name, otherName] = states.map((state) => isSeat && nameIn(occupantOf(state, field)));
  const [value, otherValue] = states
    .map((state) => (field in state ? state[field] : usual))
    .map((part) => (isSeat && isFields(part) ? { ...part, name: undefined } : part));
  return [
    ...(name && name !== otherName ? [`${key}.name` as const] : []),
    ...(isSameJson(value, otherValue) ? [] : [`${key}.${field}` as const]),
  ];
}

/** Field by field: what was chosen here stays, and the backup's choices take the place of all else. */
export function mergeChoices(key: string, own: Written, other: Written): Merged {
  // A draft stands in for the family's own rules, and would replace them with the next game.
  const staysHere = (field: string): boolean =>
    hasChosen(key, own, field) || (field === 'draft' && hasChosen(key, own, 'own'));
  const offered = Object.keys(other.state).filter((field) => hasChosen(key, other, field));
  const taken = Object.fromEntries(
    offered.filter((field) => !staysHere(field)).map((field) => [field, other.state[field]]),
  );
  const written = withNames(withChosen(own, taken), other.state);
  return {
    written,
    taken: offered.flatMap((field) => differences(key, field, written.state, own.state)),
    kept: Object.keys({ ...other.state, ...own.state })
      .filter((field) => offered.includes(field) || staysHere(field))
      .flatMap((field) => differences(key, field, other.state, written.state)),
  };
}

/** Free play's moves fit only its own start, so it is taken whole, unless it has been used here. */
export function mergeFreePlay(key: string, own: Written, other: Written): Merged {
  const positionOf = ({ state: { holes, moves } }: Written): string =>
    [holes, moves].map((part) => Object.values(part ?? {}).join('')).join('');
  const differs: Choice[] = positionOf(other) && positionOf(other) !== positionOf(own) ? [`${key}.moves`] : [];
  return positionOf(own) ? { written: own, taken: [], kept: differs } : { written: other, taken: differs, kept: [] };
}

/** All that either side has done: lists are joined, and of two counts the greater holds. */
export function joined(own: unknown, other: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other)) {
    return [...new Map([...own, ...other].map((item) => [JSON.stringify(item), item])).values()];
  }
  if (typeof own === 'number' && typeof other === 'number') {
    return Math.max(own, other);
  }
  if (isFields(own) && isFields(other)) {
    const names = Object.keys({ ...other, ...own });
    return Object.fromEntries(names.map((name) => [name, joined(own[name], other[name])]));
  }
  return own || (other ?? own);
}

/** A switch among the progress, such as puzzles from memory, stays as it was chosen here. */
export function mergeProgress(key: string, own: Written, other: Written): Merged {
  const isSwitched = (field: string): boolean => own.chosen.includes(field) && typeof own.state[field] === 'boolean';
  const fields = Object.keys(other.state).filter((field) => !isSwitched(field));
  const state = {
    ...own.state,
    ...Object.fromEntries(fields.map((field) => [field, joined(own.state[field], other.state[field])])),
  };
  return { written: { ...own, state }, taken: isSameJson(state, own.state) ? [] : [`${key}.all`], kept: [] };
}
