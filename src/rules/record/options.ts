import * as v from 'valibot';
import { failure, type Result, success } from '../result.ts';
import { type Problem, quote, shorten } from './problem.ts';

/** Checks options against a game's schema, and names the first one that is wrong. */
export function checkOptions<Entries extends v.ObjectEntries>(
  entries: Entries,
  options: Readonly<Record<string, unknown>>,
): Result<v.InferOutput<v.ObjectSchema<Entries, undefined>>, Problem> {
  const unknown = Object.keys(options).find((option) => !Object.hasOwn(entries, option));
  if (unknown !== undefined) {
    return failure({ code: 'unknownOption', option: shorten(unknown) });
  }
  const parsed = v.safeParse(v.object(entries), options, { abortEarly: true });
  if (parsed.success) {
    return success(parsed.output);
  }
  const option = String(parsed.issues[0].path?.[0].key);
  const value = options[option];
  return failure(
    value === undefined ? { code: 'missingOption', option } : { code: 'badOption', option, value: quote(value) },
  );
}

export function hasNoRepeats<Item>(items: Item[]): boolean {
  return new Set(items).size === items.length;
}
