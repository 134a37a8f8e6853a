import { failure, type Result, success } from '../rules/result.ts';

/** In mm. Pegs of a thinner dowel are too small to handle, and a thicker one's template does not fit the page. */
export const DIAMETER = { least: 6, most: 26 } as const;

export type DiameterFault = 'notANumber' | 'tooThin' | 'tooThick';

/** Reads millimetres as people type them: `12`, `15.9`, `15,9` or `16 mm`. No caliper shows more than hundredths. */
export function readDiameter(typed: string): Result<number, DiameterFault> {
  const digits = /^(\d+[.,]?\d*)\s*(mm)?$/i.exec(typed.trim())?.[1];
  if (digits === undefined) {
    return failure('notANumber');
  }
  const diameter = Math.round(Number(digits.replace(',', '.')) * 100) / 100;
  if (diameter < DIAMETER.least) {
    return failure('tooThin');
  }
  return diameter > DIAMETER.most ? failure('tooThick') : success(diameter);
}
