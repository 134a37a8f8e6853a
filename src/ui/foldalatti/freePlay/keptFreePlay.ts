import * as v from 'valibot';
import { FreeConnection } from '../../../connection/freeConnection.ts';
import { openOwnRecord, openReferee } from '../../../connection/openReferee.ts';
import { isSameJson, remembered } from '../../../device/storage.ts';
import { workerThinker } from '../../../device/think.ts';
import type { Match } from '../../../referee/match.ts';
import type { Referee } from '../../../referee/referee.ts';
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

function keptOf({ record, states, state }: Match<FreeTypes>): Kept {
  const from = Math.max(0, record.moves.length - MOVES_KEPT);
  return { holes: makeStart((states[from] ?? state).bores, NO_PEGS).holes, moves: record.moves.slice(from) };
}

/** What is damaged gives way to the empty block. */
function openKept(): Referee<FreeTypes> {
  const opened = openReferee(bareBlockUi, recordOf(useKept.getState()));
  return opened.ok ? opened.value : openOwnRecord(bareBlockUi, recordOf({ holes: {}, moves: [] }));
}

/** Free play as it was left. It is stored after every change, and follows those of other tabs. */
export function connectToKept(): FreeConnection {
  const referee = openKept();
  const connection = new FreeConnection(referee, workerThinker);
  let stored = { record: referee.match.record, kept: useKept.getState() };
  connection.subscribe(() => {
    if (referee.match.record !== stored.record) {
      stored = { record: referee.match.record, kept: keptOf(referee.match) };
      useKept.setState(stored.kept);
    }
  });
  const follow = (): void => {
    const kept = useKept.getState();
    if (!isSameJson(kept, stored.kept)) {
      const { match } = openKept();
      stored = { record: match.record, kept };
      connection.takeUp(match);
    }
  };
  // A change of this tab's own has been made by then, whatever the store found before it.
  connection.closeSignal.addEventListener(
    'abort',
    useKept.subscribe(() => queueMicrotask(follow)),
  );
  return connection;
}

/** Gives back what was kept until now, unless that was nothing or the same. */
export function replaceKept(next: Kept): Kept | null {
  const before = useKept.getState();
  const isUnused = before.moves.length === 0 && Object.values(before.holes).join('') === '';
  useKept.setState(next);
  return isUnused || isSameJson(before, next) ? null : before;
}
