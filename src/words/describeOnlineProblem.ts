import type { TFunction } from 'i18next';
import type { OnlineRefusal } from '../online/protocol.ts';
import type { GameSetup } from '../referee/update.ts';
import { describeProblem, describeRule } from './describeProblem.ts';

export type OnlineProblem = OnlineRefusal | { readonly why: 'unreachable' | 'blocked' | 'brokenLink' };

/** Why the server said no, or could not be asked. A broken rule is named only where the game is known. */
export function describeOnlineProblem(t: TFunction, problem: OnlineProblem, setup?: GameSetup): string {
  switch (problem.why) {
    case 'rule':
      return setup ? describeRule(t, setup.game, problem.rule, setup.options) : t('onlineProblem.notAllowed');
    case 'badRecord':
      return describeProblem(t, problem.problem);
    case 'limit':
      return t(`onlineProblem.limit.${problem.limit}`, { most: problem.most });
    default:
      return t(`onlineProblem.${problem.why}`);
  }
}
