import type { TFunction } from 'i18next';
import type { ToldRefusal } from '../../presenter/presenterState.ts';
import type { GameId } from '../../rules/game.ts';
import { describeRule } from '../../words/describeProblem.ts';

export function describeRefusal(t: TFunction, game: GameId, refusal: ToldRefusal): string {
  return refusal.why === 'rule' ? describeRule(t, game, refusal.rule) : t(`page.refusal.${refusal.why}`);
}
