import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Connection } from '../connection/connection.ts';
import type { Refereed } from '../connection/openReferee.ts';
import { drawLot } from '../device/chance.ts';
import { type Drill, type DrillAnswer, LEVELS, makeDrill } from '../drills/drill.ts';
import { type DrillTypes, drillBlock } from '../drills/drillBlock.ts';
import { afterAnswer } from '../drills/ladder.ts';
import { makePush } from '../rules/foldalatti/legal.ts';
import { FORMAT, type GameRecord } from '../rules/record/record.ts';
import { usePractice } from './progress.ts';
import { type Presented, ScriptedTable } from './scriptedTable.ts';

/** Milliseconds at normal speed, in which to commit a push to memory. */
const PAUSE = 550;

const EMPTY_BLOCK: GameRecord = { format: FORMAT, game: 'foldalatti', options: {}, view: 'memory', moves: [] };

export const DRILL_RULES: Refereed<DrillTypes> = {
  rules: drillBlock,
  policy: { optionsIn: () => ({}), hiding: { revealedNothing: () => false, isMidTurn: () => false } },
};

export interface DrillState {
  readonly phase: 'ready' | 'watching' | 'asking' | 'checking' | 'checked';
  readonly level: number;
  readonly drill: Drill;
  readonly given: DrillAnswer | null;
}

function freshDrill(): DrillState {
  const { level } = usePractice.getState().drill;
  return { phase: 'ready', level, drill: makeDrill(LEVELS[level] ?? LEVELS[0], drawLot), given: null };
}

/** Drill after drill: pushes to watch, one question, and the block opened to check. */
export class DrillRun<Game extends Presented<DrillTypes> = Presented<DrillTypes>> {
  readonly store: StoreApi<DrillState> = createStore(freshDrill);
  readonly table: ScriptedTable<DrillTypes, Game>;

  /** The learner only watches, and `onPush` is told when they try to push. */
  constructor(show: (connection: Connection<DrillTypes>) => Game, onPush: () => void) {
    const filter = (): null => {
      onPush();
      return null;
    };
    this.table = new ScriptedTable({ ...DRILL_RULES, show, filter }, EMPTY_BLOCK);
  }

  start(): void {
    if (this.store.getState().phase !== 'ready') {
      this.#lay();
    }
    this.#playOut('watching', this.store.getState().drill.moves, 'asking');
  }

  answer(given: DrillAnswer): void {
    const {
      phase,
      drill: { question, hole, answer },
    } = this.store.getState();
    if (phase !== 'asking') {
      return;
    }
    usePractice.setState(({ drill }) => ({ drill: afterAnswer(drill, given === answer) }));
    this.store.setState({ given });
    const push = makePush(hole, this.table.connection.state.hand.red > 0 ? 'red' : 'black');
    this.#playOut('checking', question === 'falls' ? [push, 'open'] : ['open'], 'checked');
  }

  /** Pushes that were broken off for something else cannot be remembered, so they count for nothing. */
  breakOff(): void {
    if (this.store.getState().phase === 'watching') {
      this.#lay();
    }
  }

  #lay(): void {
    this.table.lay(EMPTY_BLOCK);
    this.store.setState(freshDrill());
  }

  #playOut(phase: DrillState['phase'], moves: readonly string[], after: DrillState['phase']): void {
    this.store.setState({ phase });
    this.table.run(async (script) => {
      for (const move of moves) {
        await script.play(move, PAUSE);
      }
      this.store.setState({ phase: after });
    });
  }
}
