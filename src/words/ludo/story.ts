// A round as a row of small pictures: for each turn the colour, and for each roll its dice and what came of them.
import type { Shown } from '../../presenter/presenterState.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoEvent } from '../../rules/ludo/state.ts';
import { getsHome, type Track, trackOf } from '../../rules/ludo/track.ts';
import { TRIES } from '../../rules/ludo/tries.ts';

export type Picture =
  | { readonly is: 'die'; readonly value: number }
  | { readonly is: 'captured'; readonly colour: Seat }
  | { readonly is: 'entered' | 'walked' | 'home' | 'passed' | 'again' };

export interface PicturedTurn {
  readonly seat: Seat;
  readonly pictures: readonly Picture[];
}

function picturesOf(track: Track, event: LudoEvent): Picture[] {
  if (event.type === 'extraRoll') {
    return [{ is: 'again' }];
  }
  if (event.type !== 'moved') {
    // A try that has missed shows its die, and the last one shows the pass.
    return event.type === 'passed' && (event.attempt ?? TRIES) === TRIES ? [{ is: 'passed' }] : [];
  }
  if (event.captures.length > 0) {
    return event.captures.map(({ colour }) => ({ is: 'captured', colour }));
  }
  return [{ is: getsHome(track, event) ? 'home' : event.kind === 'enter' ? 'entered' : 'walked' }];
}

/** The turns that these moves make up, oldest first. The first may begin after its roll, which its view still has. */
export function storyOf(moves: readonly Shown<LudoTypes>[]): PicturedTurn[] {
  const turns: { seat: Seat; pictures: Picture[] }[] = [];
  for (const { move, events, view } of moves) {
    if (move) {
      const hasRolled = turns.length === 0 || events.some(({ type }) => type === 'rolled');
      if (turns.at(-1)?.seat !== move.seat) {
        turns.push({ seat: move.seat, pictures: [] });
      }
      const pictures = turns.at(-1)?.pictures ?? [];
      if (hasRolled) {
        // A new roll takes the place of a missed try and of its own announcement, or a round would not fit a phone.
        pictures.splice(pictures.findLastIndex(({ is }) => is !== 'die' && is !== 'again') + 1);
        pictures.push(...view.dice.map(({ value }): Picture => ({ is: 'die', value })));
      }
      pictures.push(...events.flatMap((event) => picturesOf(trackOf(view.options), event)));
    }
  }
  return turns;
}
