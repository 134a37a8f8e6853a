import type { Colour } from '../../rules/foldalatti/bores.ts';
import { isOpening, legalMoves } from '../../rules/foldalatti/legal.ts';
import { withoutStart } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import { viewBlock } from '../../rules/foldalatti/view.ts';
import type { Sight } from '../../rules/game.ts';
import { ABILITIES, Forgetful } from './forgetful.ts';
import { pick } from './luck.ts';
import { quickRulesFor } from './search/quickRules.ts';
import { assess, STRONGEST_NODES } from './strongest.ts';

/** A computer in one seat of a two-player game. */
export interface Player {
  /** To be called with the position after every move. */
  watch(state: BlockState): void;
  choose(state: BlockState): string;
}

/** Whether every legal move is as good as any other. */
export function isIndifferent(state: BlockState): boolean {
  return state.phase !== 'turn' || (isOpening(state) && quickRulesFor(state.options).holesAreAlike);
}

/** Only the level above those that forget asks a table. */
export function usesTables(level: number): boolean {
  return level > ABILITIES.length;
}

/** Like a person, a computer is shown the inside once, before the first move from a start. */
function sightOf({ latest }: BlockState): Sight {
  if (!latest) {
    return 'open';
  }
  return latest.type === 'looked' ? 'look' : 'memory';
}

/** Any level above those that forget is the strongest, which searches `nodes` where no table applies. */
export function playerFor(level: number, colour: Colour, seed: number, nodes: number = STRONGEST_NODES): Player {
  const ability = ABILITIES[Math.max(level, 1) - 1];
  const forgetful = ability && new Forgetful(ability, colour, seed);
  return {
    watch(state: BlockState): void {
      forgetful?.see(viewBlock(state, sightOf(state)));
    },
    choose(state: BlockState): string {
      if (isIndifferent(state)) {
        return pick(legalMoves(state), seed, -state.turns);
      }
      const { bores: _hidden, ...open } = state;
      const facts = { ...open, options: withoutStart(state.options) };
      return forgetful ? forgetful.chooseTurn(facts) : pick(assess(state, nodes).moves, seed, state.turns);
    },
  };
}
