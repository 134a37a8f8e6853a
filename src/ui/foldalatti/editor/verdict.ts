import type { TFunction } from 'i18next';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { solveInWorker, workerThinker } from '../../../device/think.ts';
import { wait } from '../../../device/wait.ts';
import type { Outcome, Solution } from '../../../players/thinking.ts';
import { type Draft, pegsOf, recordOfDraft, startOf } from '../../../puzzles/draft.ts';
import { COLOURS, opponentOf } from '../../../rules/foldalatti/bores.ts';
import { isHole } from '../../../rules/foldalatti/holes.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { faultIn } from '../../../rules/foldalatti/start.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { namePlace } from '../places.ts';
import { useDraft } from './editedDraft.ts';

/** Milliseconds without a tap, before the computer is asked. */
const QUIET = 350;

/** Who wins the draft. `solution` is undefined until it has been looked for, and `outcome` likewise. */
export interface Verdict {
  readonly solution?: Solution | null;
  readonly outcome?: Outcome | null;
}

/** What keeps the position from being played, or null. */
export function describeFault(t: TFunction, draft: Draft): string | null {
  const [fault, at = ''] = faultIn(startOf(draft), draft.mode, pegsOf(draft)) ?? [];
  const name = t(`page.seat.${COLOURS.find((colour) => colour === at) ?? 'red'}`);
  switch (fault) {
    case 'emptyHole':
      return t('learn.editor.fault.emptyHole', { place: isHole(at) ? namePlace(t, at) : at });
    case 'tooManyPegs':
    case 'wonByCaptives':
    case 'emptyHand':
    case 'emptyHands':
      return t(`learn.editor.fault.${fault}`, { name, pegs: pegsOf(draft) });
    default:
      return null;
  }
}

export function describeVerdict(t: TFunction, { mode, first }: Draft, { solution, outcome }: Verdict): string {
  if (solution) {
    const count = solution.within;
    return MODES[mode].solo
      ? t('learn.puzzle.solveIn', { count })
      : t('learn.puzzle.winsIn', { name: t(`page.seat.${first}`), count });
  }
  if (outcome === undefined) {
    return t('learn.editor.thinking');
  }
  if (outcome === null || outcome === 'draw') {
    return t(outcome ? 'learn.editor.draw' : 'learn.editor.unknown');
  }
  return t('learn.editor.wins', { name: t(`page.seat.${outcome === 'win' ? first : opponentOf(first)}`) });
}

/** Asks the computer about each new draft. */
export class DraftJudge {
  readonly store: StoreApi<Verdict> = createStore(() => ({}));
  #asked = '';
  #asking = new AbortController();

  consider(): void {
    const draft = useDraft.getState();
    const record = recordOfDraft(draft);
    const asked = JSON.stringify(record);
    if (asked === this.#asked) {
      return;
    }
    this.#asked = asked;
    this.#asking.abort();
    this.#asking = new AbortController();
    this.store.setState({}, true);
    if (!faultIn(startOf(draft), draft.mode, pegsOf(draft))) {
      void this.#ask(record, this.#asking.signal);
    }
  }

  close(): void {
    this.#asking.abort();
  }

  async #ask(record: GameRecord, signal: AbortSignal): Promise<void> {
    await wait(QUIET, signal);
    try {
      const solution = await solveInWorker(record, signal);
      this.store.setState({ solution });
      if (!solution) {
        const { outcome = null } = await workerThinker.hint(record, signal);
        this.store.setState({ outcome });
      }
    } catch {
      if (!signal.aborted) {
        this.store.setState({ solution: null, outcome: null });
      }
    }
  }
}
