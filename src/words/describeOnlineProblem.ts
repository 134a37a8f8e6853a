import type { TFunction } from 'i18next';
import type { OnlineRefusal } from '../online/protocol.ts';
import type { GameId } from '../rules/game.ts';
import { describeProblem, describeRule } from './describeProblem.ts';

export type OnlineProblem = OnlineRefusal | { readonly why: 'unreachable' | 'blocked' | 'brokenLink' };

/** Why the server said no, or could not be asked. A broken rule is named only where the game is known. */
export function describeOnlineProblem(t: TFunction, problem: OnlineProblem, game?: GameId): string {
  switch (problem.why) {
    case 'rule':
      return game ? describeRule(t, game, problem.rule) : t('onlineProblem.notAllowed');
    case 'badRecord':
      return describeProblem(t, problem.problem);
    case 'limit':
      return t(`onlineProblem.limit.${problem.limit}`, { most: problem.most });
    default:
      return t(`onlineProblem.${problem.why}`);
  }
}
