import type { TFunction } from 'i18next';
import type { Refusal } from '../match/sessionState.ts';
import type { GameId } from '../rules/game.ts';
import { describeRule } from '../words/describeProblem.ts';

export function describeRefusal(t: TFunction, game: GameId, refusal: Refusal<string>): string {
  return refusal.why === 'rule' ? describeRule(t, game, refusal.rule) : t(`page.refusal.${refusal.why}`);
}
