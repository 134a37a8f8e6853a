import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { isSameJson, remembered } from '../device/storage.ts';
import { type Draft, optionsOfDraft, pegsOf, startOf } from '../puzzles/draft.ts';
import { COLOURS, NO_PEGS } from '../rules/foldalatti/bores.ts';
import { type FreeState, type FreeTypes, freePlay } from '../rules/foldalatti/freePlay.ts';
import { byHole } from '../rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES } from '../rules/foldalatti/modes.ts';
import { PEGS, readBlockOptions } from '../rules/foldalatti/options.ts';
import { boresOf, handsOf } from '../rules/foldalatti/start.ts';
import type { BlockView } from '../rules/foldalatti/view.ts';
import type { Game } from '../rules/game.ts';
import { success } from '../rules/result.ts';

export interface KeptDraft extends Draft {
  readonly question: string;
}

const bore = v.pipe(v.string(), v.regex(/^[rb]{0,3}$/));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PEGS.most));

/** As after an opening, so that any tap leaves a position that can be played. */
const OPENED = { a1: 'r', b1: 'b', c1: 'r', a2: 'b', b2: 'r', c2: 'b', a3: 'r', b3: 'b', c3: 'b' };

const draftSchema = v.object({
  mode: v.fallback(v.picklist(MODE_NAMES), 'capture'),
  holes: v.fallback(v.object(byHole(() => bore)), OPENED),
  lost: v.fallback(v.object({ red: count, black: count }), NO_PEGS),
  first: v.fallback(v.picklist(COLOURS), 'red'),
  options: v.fallback(v.record(v.string(), v.unknown()), {}),
  question: v.fallback(v.string(), ''),
});

export const FIRST_DRAFT: KeptDraft = v.parse(draftSchema, {});

/** The draft that was changed last. It outlives the page, as setting one up takes a while. */
const useLatest = remembered<KeptDraft>('editor', draftSchema);
/** The ones before it, the newest first. */
const useEarlier = remembered<{ readonly drafts: readonly KeptDraft[] }>(
  'drafts',
  v.object({ drafts: v.fallback(v.array(draftSchema), []) }),
);

function isSame(one: KeptDraft, other: KeptDraft): boolean {
  return isSameJson(v.parse(draftSchema, one), v.parse(draftSchema, other));
}

/** Every draft that is kept, the newest first. */
export function keptDrafts(): KeptDraft[] {
  const all = [FIRST_DRAFT, useLatest.getState(), ...useEarlier.getState().drafts];
  return all.filter((draft, index) => all.findIndex((other) => isSame(draft, other)) === index).slice(1);
}

/** Keeps one draft in the place of another. All the rest stay, also those that another tab has made meanwhile. */
function replaceDraft(old: KeptDraft, next: KeptDraft | null): void {
  useLatest.setState((latest) => {
    useEarlier.setState(({ drafts }) => ({
      drafts: [latest, ...drafts.filter((draft) => !isSame(draft, latest))].filter((draft) =>
        [old, next ?? old, FIRST_DRAFT].every((gone) => !isSame(draft, gone)),
      ),
    }));
    return next ?? FIRST_DRAFT;
  });
}

export function deleteDraft(draft: KeptDraft): void {
  replaceDraft(draft, null);
}

/** What a draft means on the table, without what its mode cannot use and however its options are written. */
function positionOf(draft: Draft): string {
  const options = readBlockOptions(optionsOfDraft(draft));
  return JSON.stringify([options, startOf(draft), MODES[draft.mode].solo ?? draft.first]);
}

export function isSamePosition(one: Draft, other: Draft): boolean {
  return positionOf(one) === positionOf(other);
}

/** The draft in the editor. Nothing is stored until it is changed. */
export class EditedDraft {
  /** `earlier` is the draft before each change, for Undo. */
  readonly store = createStore<{ draft: KeptDraft; earlier: readonly KeptDraft[] }>(() => ({
    draft: FIRST_DRAFT,
    earlier: [],
  }));

  /** A position that is kept as a draft is that draft, with its question. */
  constructor(position: Draft = keptDrafts()[0] ?? FIRST_DRAFT) {
    this.open(keptDrafts().find((kept) => isSamePosition(kept, position)) ?? { ...position, question: '' });
  }

  get draft(): KeptDraft {
    return this.store.getState().draft;
  }

  open(draft: KeptDraft): void {
    this.store.setState({ draft, earlier: [] });
  }

  change(change: Partial<Draft>): void {
    this.#keep({ ...this.draft, ...change }, [...this.store.getState().earlier, this.draft]);
  }

  /** The question is no part of the position, so Undo leaves it alone. */
  ask(question: string): void {
    this.#keep({ ...this.draft, question }, this.store.getState().earlier);
  }

  undo(): void {
    const { draft, earlier } = this.store.getState();
    this.#keep({ ...(earlier.at(-1) ?? draft), question: draft.question }, earlier.slice(0, -1));
  }

  #keep(draft: KeptDraft, earlier: readonly KeptDraft[]): void {
    replaceDraft(this.draft, draft);
    this.store.setState({ draft, earlier });
  }
}

export interface EditorTypes extends Omit<FreeTypes, 'state'> {
  state: FreeState & Pick<BlockView, 'captive' | 'out'>;
}

function stateOf(draft: Draft): EditorTypes['state'] {
  const start = startOf(draft);
  const { red, black } = handsOf(start, Math.min(pegsOf(draft), PEGS.most));
  const takesCaptives = MODES[draft.mode].captivesToWin !== undefined;
  return {
    bores: boresOf(start),
    hand: { red: Math.max(red, 0), black: Math.max(black, 0) },
    latestPush: null,
    captive: takesCaptives ? start.lost : NO_PEGS,
    out: takesCaptives ? NO_PEGS : start.lost,
  };
}

/** Shows any draft, right or wrong. Nobody has a move: playing one only catches up with the draft. */
export function editorBlock(edited: EditedDraft): Game<EditorTypes> {
  return {
    ...freePlay,
    resign: undefined,
    start: () => stateOf(edited.draft),
    legal: () => [],
    play: () => success({ state: stateOf(edited.draft), events: [] }),
    view: (state, sight) => ({ ...freePlay.view(state, sight), captive: state.captive, out: state.out }),
  };
}
