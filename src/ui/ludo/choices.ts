import * as v from 'valibot';
import { drawLot } from '../../device/chance.ts';
import { isSameJson, remembered } from '../../device/storage.ts';
import { SEATS, type Seat } from '../../rules/ludo/board.ts';
import { areSameRules, clashingOptions, RULE_OPTIONS, ruleSetBy, rulesInForce } from '../../rules/ludo/houseRules.ts';
import { BASIC_RULES, type HouseRules, PRESETS } from '../../rules/ludo/options.ts';
import { RULE_TABLE } from '../../rules/ludo/ruleTable.ts';
import type { BoardId } from '../../rules/ludo/track.ts';
import { FORMAT, type GameRecord } from '../../rules/record/record.ts';
import { type ChosenSeat, chosenSeatSchema } from '../screens/online/entry.ts';

const PRESET_NAMES = ['littleOnes', 'basic', 'family', 'quick', 'uckers'] as const;
export type Preset = (typeof PRESET_NAMES)[number];
export const RULE_SETS = [...PRESET_NAMES, 'own'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

const seat = v.nullable(chosenSeatSchema);
const houseRules = v.object(RULE_TABLE);

const choices = v.object({
  red: v.fallback(seat, {}),
  green: v.fallback(seat, null),
  yellow: v.fallback(seat, {}),
  blue: v.fallback(seat, null),
  /** Who sat in each seat before it was emptied. */
  emptied: v.fallback(v.record(v.picklist(SEATS), chosenSeatSchema), {}),
  /** Seats that were empty until rules for teams were chosen. */
  filled: v.fallback(v.array(v.picklist(SEATS)), []),
  /** For the presets that name none. */
  board: v.fallback(v.picklist(RULE_TABLE.board.values), 52),
  ruleSet: v.fallback(v.picklist(RULE_SETS), 'basic'),
  /** The family's own rules. Choosing a preset leaves them as they are. */
  own: v.fallback(houseRules, BASIC_RULES),
  /** A changed preset. It stands in for the family's own rules, and replaces them once a game is started with it. */
  draft: v.fallback(v.nullable(houseRules), null),
});

export type Choices = v.InferOutput<typeof choices>;

export const useChoices = remembered<Choices>('ludoChoices', choices);

export function presetRules(preset: Preset, board: BoardId): HouseRules {
  return { board, ...PRESETS[preset] };
}

function askedRules({ ruleSet, own, draft, board }: Choices): HouseRules {
  return ruleSet === 'own' ? (draft ?? own) : presetRules(ruleSet, board);
}

/** Rules that the board cannot use are left out, but remembered for the other board. */
export function rulesOf(chosen: Choices): HouseRules {
  const asked = askedRules(chosen);
  return { ...asked, ...Object.fromEntries(clashingOptions(asked).map((option) => [option, BASIC_RULES[option]])) };
}

export function playersOf(chosen: Choices): Seat[] {
  return SEATS.filter((colour) => chosen[colour] !== null);
}

/** A change to a preset makes it the family's own set, and changing it back makes it that preset again. */
export function changeRules(change: Partial<HouseRules>): void {
  useChoices.setState((chosen) => {
    const rules = { ...askedRules(chosen), ...change };
    if (chosen.ruleSet === 'own' && !chosen.draft) {
      return { own: rules };
    }
    const isSame = (preset: Preset): boolean => areSameRules(presetRules(preset, chosen.board), rules);
    const preset = PRESET_NAMES.find(isSame);
    return preset ? { ruleSet: preset, draft: null } : { ruleSet: 'own', draft: rules };
  });
}

export function chooseBoard(board: BoardId): void {
  const { ruleSet } = useChoices.getState();
  useChoices.setState({ board });
  if (ruleSet === 'own' || 'board' in PRESETS[ruleSet]) {
    changeRules({ board });
  }
}

export function emptySeat(colour: Seat): void {
  useChoices.setState((chosen) => ({ [colour]: null, emptied: { ...chosen.emptied, [colour]: chosen[colour] ?? {} } }));
}

/** Rules for teams fill the empty seats, and other rules empty those again that nobody has been put in since. */
function seatsFor(chosen: Choices, { teams }: HouseRules): Partial<Choices> {
  const empty = SEATS.filter((colour) => chosen[colour] === null);
  const before = (colour: Seat): ChosenSeat => chosen.emptied[colour] ?? {};
  const untouched = chosen.filled.filter((colour) => isSameJson(chosen[colour], before(colour)));
  return teams
    ? {
        ...Object.fromEntries(empty.map((colour) => [colour, before(colour)])),
        filled: [...new Set([...chosen.filled, ...empty])],
      }
    : { ...Object.fromEntries(untouched.map((colour) => [colour, null])), filled: [] };
}

export function chooseRuleSet(ruleSet: RuleSet): void {
  useChoices.setState((chosen) => {
    // With no rules of the family's own to lose, a changed preset is kept.
    const own = rulesInForce(chosen.own).length === 0 ? (chosen.draft ?? chosen.own) : chosen.own;
    const next = { ...chosen, ruleSet, own, draft: null };
    return { ...next, ...seatsFor(next, rulesOf(next)) };
  });
}

/** Once a game is started, its rules are the family's own and its players are meant. */
export function confirmChoices(): void {
  useChoices.setState(({ own, draft }) => ({ own: draft ?? own, draft: null, filled: [] }));
}

/** What keeps this game from starting. */
export function faultIn(chosen: Choices): 'tooFew' | 'teamsNeedFour' | null {
  const { length } = playersOf(chosen);
  if (rulesOf(chosen).teams && length < SEATS.length) {
    return 'teamsNeedFour';
  }
  return length < 2 ? 'tooFew' : null;
}

/** A new game, with a lot for who starts. Rules that are as in the basic game are left out. */
export function recordOf(chosen: Choices): GameRecord {
  const players = playersOf(chosen);
  const rules = rulesOf(chosen);
  const changed = RULE_OPTIONS.filter((option) => ruleSetBy(rules, option)).map((option) => [option, rules[option]]);
  return {
    format: FORMAT,
    game: 'ludo',
    options: { players, ...Object.fromEntries(changed) },
    first: drawLot(players),
    seats: Object.fromEntries(players.map((colour) => [colour, chosen[colour] ?? {}])),
    moves: [],
  };
}
