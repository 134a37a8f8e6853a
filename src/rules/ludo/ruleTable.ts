import * as v from 'valibot';

type Values = readonly [basic: boolean | string | number, ...others: (boolean | string | number)[]];
type OneOf<All extends Values> = v.CustomSchema<All[number], undefined>;

interface Row<All extends Values> {
  /** The first holds in the basic game, and each of the others is a house rule. */
  readonly values: All;
  /** An option whose house rules shut this one's out. */
  readonly notWith: string | undefined;
  /** It comes from how families play, and not from the traditional rules' source. */
  readonly isFamily: boolean;
}

const SWITCH = [false, true] as const;

function oneOf<All extends Values>(values: All): OneOf<All> {
  return v.custom((given) => values.some((value) => value === given));
}

/** An option that is filled in where a record leaves it out. */
function classic<const All extends Values>(
  values: All,
  notWith?: string,
): Row<All> & v.OptionalSchema<OneOf<All>, All[0]> {
  return { ...v.optional<OneOf<All>, All[0]>(oneOf(values), values[0]), values, notWith, isFamily: false };
}

/** An option that stays absent where it is left out, so that options written without it are still whole. */
function family<const All extends Values>(
  values: All,
  notWith?: string,
): Row<All> & v.OptionalSchema<OneOf<All>, undefined> {
  return { ...v.optional(oneOf(values)), values, notWith, isFamily: true };
}

/** Every house rule. A row is its option's schema, and the chooser, the rules page and the messages read it too. */
export const RULE_TABLE = {
  board: family([52, 40]),
  sixAgain: classic(SWITCH),
  dice: classic(['one', 'sum', 'split']),
  ownSquare: classic(['barred', 'stopShort', 'share', 'blockade']),
  safeStart: classic(SWITCH),
  safeSquares: classic(SWITCH, 'board'),
  finish: classic(['any', 'exact', 'bounce'], 'board'),
  teams: classic(SWITCH, 'playOn'),
  playOn: classic(SWITCH, 'teams'),
  pawns: family([4, 3, 2]),
  headStart: family(SWITCH),
  threeTries: family(SWITCH),
  clearStart: family(SWITCH),
  mustEnter: family(SWITCH),
  mustCapture: family(SWITCH),
};

export type HouseRules = Readonly<v.InferOutput<v.ObjectSchema<typeof RULE_TABLE, undefined>>>;
