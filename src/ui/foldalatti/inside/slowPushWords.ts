import { BORE_DEPTH } from '../../../rules/foldalatti/bores.ts';
import type { SlowPush } from '../../../scene/foldalatti/posture.ts';
import { SLOW_PUSH } from '../../../scene/foldalatti/slowPush.ts';

export type Age = 'entering' | 'newest' | 'middle' | 'oldest' | 'oldestNow' | 'wasOldest';
export type Stage = 'before' | 'sliding' | 'creeping' | 'fallen' | 'entering' | 'fits';

/** The oldest peg shows its end under the slab from this share on. */
const CREEPS = (2 * SLOW_PUSH.touches + SLOW_PUSH.out) / 3;

export function stageOf({ push, share }: SlowPush): Stage {
  if (share <= SLOW_PUSH.touches) {
    return 'before';
  }
  if (!push.fallen) {
    return share < 1 ? 'entering' : 'fits';
  }
  if (share > SLOW_PUSH.out) {
    return 'fallen';
  }
  return share < CREEPS ? 'sliding' : 'creeping';
}

/**
 * What the pegs of a slow push are called, the entering one first. `depth` counts those that the push left in the bore.
 * The three of a full bore keep their names until the oldest is out.
 */
export function agesOf({ push, share }: SlowPush, depth: number): Age[] {
  if (push.fallen) {
    return share > SLOW_PUSH.out
      ? ['newest', 'middle', 'oldestNow', 'wasOldest']
      : ['entering', 'newest', 'middle', 'oldest'];
  }
  return depth === BORE_DEPTH ? ['newest', 'middle', 'oldest'] : (['newest', 'oldest'] as const).slice(0, depth);
}
