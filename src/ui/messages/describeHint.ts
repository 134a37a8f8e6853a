import type { TFunction } from 'i18next';
import { adviceKeyOf } from '../../players/reasons.ts';
import type { Hint } from '../../players/thinking.ts';

export function describeHint(t: TFunction, { reason, count }: Hint): string {
  return t(adviceKeyOf(reason), { count });
}
