import * as v from 'valibot';
import { FreeConnection } from '../../../connection/freeConnection.ts';
import { openOwnRecord, openReferee } from '../../../connection/openReferee.ts';
import { remembered } from '../../../device/storage.ts';
import { workerThinker } from '../../../device/think.ts';
import type { Match } from '../../../referee/match.ts';
import { NO_PEGS } from '../../../rules/foldalatti/bores.ts';
import type { FreeTypes } from '../../../rules/foldalatti/freePlay.ts';
import { makeStart } from '../../../rules/foldalatti/start.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { bareBlockUi } from '../gameUi.ts';

/** So many moves can be undone after a reload. */
const MOVES_KEPT = 100;

const kept = v.object({
  holes: v.fallback(v.record(v.string(), v.string()), {}),
  moves: v.fallback(v.array(v.string()), []),
});

export type Kept = v.InferOutput<typeof kept>;

const useKept = remembered<Kept>('freePlay', kept);

function recordOf({ holes, moves }: Kept): GameRecord {
  return { format: FORMAT, game: 'foldalatti', options: { holes }, moves };
}

function keep({ record, states, state }: Match<FreeTypes>): void {
  const from = Math.max(0, record.moves.length - MOVES_KEPT);
  useKept.setState({ holes: makeStart((states[from] ?? state).bores, NO_PEGS).holes, moves: record.moves.slice(from) });
}

/** Free play as it was left, stored after every change. What is damaged gives way to the empty block. */
export function connectToKept(): FreeConnection {
  const opened = openReferee(bareBlockUi, recordOf(useKept.getState()));
  const referee = opened.ok ? opened.value : openOwnRecord(bareBlockUi, recordOf({ holes: {}, moves: [] }));
  const connection = new FreeConnection(referee, workerThinker);
  let stored = referee.match;
  connection.subscribe(() => {
    if (referee.match.record !== stored.record) {
      stored = referee.match;
      keep(stored);
    }
  });
  return connection;
}

/** Gives back what was kept until now, unless that was nothing or the same. */
export function replaceKept(next: Kept): Kept | null {
  const before = useKept.getState();
  const isUnused = before.moves.length === 0 && Object.values(before.holes).join('') === '';
  useKept.setState(next);
  return isUnused || JSON.stringify(before) === JSON.stringify(next) ? null : before;
}
