import type { GameTypes } from '../rules/game.ts';
import { goTo, type Match } from './match.ts';
import type { TurnPolicy } from './turnPolicy.ts';

function endsInHold<Types extends GameTypes>(
  { game, record, states }: Match<Types>,
  policy: TurnPolicy<Types>,
): boolean {
  const [move, before] = [record.moves.at(-1), states.at(-2)];
  if (move === undefined || before === undefined) {
    return false;
  }
  const played = game.play(before, move);
  return played.ok && (policy.holds?.(played.value.events) ?? false);
}

/** Drops whatever a stored match's extras claim that its record does not bear out, as that could block the game. */
export function withCheckedExtras<Types extends GameTypes>(
  match: Match<Types>,
  policy: TurnPolicy<Types>,
): Match<Types> {
  const { game, record } = match;
  const { shownAgain = 0, ...extras } = match.extras;
  const whole = goTo(match, record.moves.length + extras.undone.length);
  const setUp = policy.setUpLength?.(game.view(match.state, 'memory')) ?? 0;
  const isShownAgain = setUp > 0 && shownAgain > record.moves.length && shownAgain <= whole.record.moves.length;
  return {
    ...match,
    extras: {
      ...extras,
      ...(isShownAgain && { shownAgain }),
      undone: whole.record.moves.slice(record.moves.length),
      dealt: Math.min(extras.dealt, setUp, whole.record.moves.length),
      holding: extras.holding && endsInHold(match, policy),
    },
  };
}
