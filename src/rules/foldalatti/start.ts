import { type Problem, quote, type StartFault, shorten } from '../record/problem.ts';
import { failure, type Result, success } from '../result.ts';
import { BORE_DEPTH, type Bore, type Bores, COLOURS, letterOf, type Tally } from './bores.ts';
import { byHole, HOLES, type Hole } from './holes.ts';
import { MODES, type Mode } from './modes.ts';

/** A position to start from, in the shape that `replay` prints. A bore is written top first: `rbb`. */
export interface Start {
  readonly holes: Readonly<Record<Hole, string>>;
  readonly lost: Tally;
}

export function parseBore(letters: string): Bore {
  return [...letters].map((letter) => (letter === 'r' ? 'red' : 'black'));
}

export function boresOf({ holes }: Pick<Start, 'holes'>): Bores {
  return byHole((hole) => parseBore(holes[hole]));
}

export function makeStart(bores: Bores, lost: Tally): Start {
  return { holes: byHole((hole) => bores[hole].map(letterOf).join('')), lost };
}

/** Each hand is the colour's pegs, less those in the block and those lost. */
export function handsOf({ holes, lost }: Start, pegs: number): Tally {
  const letters = [...Object.values(holes).join('')];
  const reds = letters.filter((letter) => letter === 'r').length;
  return { red: pegs - reds - lost.red, black: pegs - (letters.length - reds) - lost.black };
}

export function losesPegs(mode: Mode): boolean {
  return MODES[mode].opposingFate !== 'hand' || MODES[mode].captivesToWin !== undefined;
}

function wrong(fault: StartFault, value: string): Result<never, Problem> {
  return failure({ code: 'badOption', option: 'start', value, fault });
}

/** An object's fields by their names in lower case. One that is left out has none. */
function readFields(
  json: unknown,
  names: readonly string[],
  unknown: StartFault,
): Result<Map<string, unknown>, Problem> {
  const fields = new Map<string, unknown>();
  if (json !== undefined && (typeof json !== 'object' || json === null || Array.isArray(json))) {
    return wrong('notObject', quote(json));
  }
  for (const [written, value] of Object.entries(json ?? {})) {
    const name = written.toLowerCase();
    if (!names.includes(name) || fields.has(name)) {
      return wrong(fields.has(name) ? 'twice' : unknown, shorten(written));
    }
    fields.set(name, value);
  }
  return success(fields);
}

export function readHoles(json: unknown): Result<Start['holes'], Problem> {
  const fields = readFields(json, HOLES, 'unknownHole');
  if (!fields.ok) {
    return fields;
  }
  for (const [hole, bore] of fields.value) {
    if (typeof bore !== 'string' || /[^rb]/i.test(bore)) {
      return wrong('badLetter', `${hole}: ${quote(bore)}`);
    }
    if (bore.length > BORE_DEPTH) {
      return wrong('overfull', `${hole}: ${quote(bore)}`);
    }
  }
  return success(byHole((hole) => String(fields.value.get(hole) ?? '').toLowerCase()));
}

function readLost(json: unknown): Result<Tally, Problem> {
  const fields = readFields(json, COLOURS, 'unknownField');
  if (!fields.ok) {
    return fields;
  }
  for (const [colour, count] of fields.value) {
    if (!Number.isInteger(count) || Number(count) < 0) {
      return wrong(Number.isInteger(count) ? 'negative' : 'notCount', `${colour}: ${quote(count)}`);
    }
  }
  return success({ red: Number(fields.value.get('red') ?? 0), black: Number(fields.value.get('black') ?? 0) });
}

/** What keeps a well-formed position from being played, and the hole or the colour at fault. */
export function faultIn(start: Start, mode: Mode, pegs: number): readonly [StartFault, string] | null {
  const { encircles, captivesToWin = Infinity, emptyHandLoses, finalCount } = MODES[mode];
  const { holes, lost } = start;
  const hand = handsOf(start, pegs);
  const found: readonly (readonly [StartFault, string | undefined])[] = [
    ['emptyHole', HOLES.find((hole) => !encircles && holes[hole] === '')],
    ['noLosses', COLOURS.find((colour) => !losesPegs(mode) && lost[colour] > 0)],
    ['tooManyPegs', COLOURS.find((colour) => hand[colour] < 0)],
    ['wonByCaptives', COLOURS.find((colour) => lost[colour] >= captivesToWin)],
    ['emptyHand', COLOURS.find((colour) => emptyHandLoses && hand[colour] === 0)],
    ['emptyHands', finalCount && hand.red + hand.black === 0 ? mode : undefined],
  ];
  return found.flatMap(([fault, at]) => (at ? [[fault, at] as const] : []))[0] ?? null;
}

export function readStart(json: unknown, mode: Mode, pegs: number): Result<Start, Problem> {
  const fields = readFields(json, ['holes', 'lost'], 'unknownField');
  if (!fields.ok) {
    return fields;
  }
  const holes = readHoles(fields.value.get('holes'));
  if (!holes.ok) {
    return holes;
  }
  const lost = readLost(fields.value.get('lost'));
  if (!lost.ok) {
    return lost;
  }
  const start = { holes: holes.value, lost: lost.value };
  const fault = faultIn(start, mode, pegs);
  return fault ? wrong(...fault) : success(start);
}
