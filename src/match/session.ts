import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Saver } from '../device/saves.ts';
import { useSettings } from '../device/settings.ts';
import { stopThinking, think } from '../device/think.ts';
import { wait } from '../device/wait.ts';
import type { CueFeed } from '../presenter/cues.ts';
import { type CueSender, createCueSender } from '../presenter/feed.ts';
import type { GameTypes, Sight } from '../rules/game.ts';
import type { Customs } from './customs.ts';
import { advance, goTo, hasComputer, isFull, isOver, isSecret, levelToMove, type Match } from './match.ts';
import { moveOfOwnAccord, type OwnAccord, replayedMove } from './ownAccord.ts';
import type { Refusal, Role, SessionState, Shown } from './sessionState.ts';
import { redone, undoTarget } from './undo.ts';

/** Longer than a double tap, so that its second half never plays for the next person. In milliseconds. */
const DOUBLE_TAP = 400;

export interface SessionOptions {
  readonly role: Role;
  readonly saver?: Saver;
  /** Sees each legal move of a person first, and may turn it down or put another in its place. */
  readonly gate?: (move: string) => string | null;
}

/** A match on the table: it takes presses, cues the scene, saves, and lets computers move. */
export class Session<Types extends GameTypes = GameTypes> {
  readonly role: Role;
  readonly saver: Saver | undefined;
  readonly feed: CueFeed<Types['view'], Types['event']>;
  readonly store: Pick<StoreApi<SessionState<Types>>, 'getState' | 'getInitialState' | 'subscribe'>;
  #match: Match<Types>;
  readonly #customs: Customs<Types>;
  readonly #gate: SessionOptions['gate'];
  readonly #cues: CueSender<Types['view'], Types['event']>;
  readonly #writable: { setState(change: Partial<SessionState<Types>>): void };
  /** Aborted by whatever makes the showing, waiting and thinking in progress pointless. */
  #beat = new AbortController();
  readonly #life = new AbortController();

  constructor(match: Match<Types>, customs: Customs<Types>, { role, saver, gate }: SessionOptions) {
    this.role = role;
    this.saver = saver;
    this.#match = match;
    this.#customs = customs;
    this.#gate = gate;
    const facts = this.#facts();
    const store = createStore<SessionState<Types>>(() => ({
      ...facts,
      shown: this.#shown(facts.view, []),
      running: false,
      unsaved: false,
    }));
    this.store = store;
    this.#writable = store;
    this.#cues = createCueSender(facts.view);
    this.feed = this.#cues.feed;
  }

  /** The whole truth, for saving and sharing. The page draws from `store` alone. */
  get match(): Match<Types> {
    return this.#match;
  }

  /** Call once the session is on the table. */
  begin(): void {
    const { record } = this.#match;
    this.#set({ unsaved: this.saver?.claim(this.#match) === false });
    if (this.role === 'game' && hasComputer(record) && !isOver(this.#match)) {
      // A failure here comes up again, and is reported, at the computer's first move.
      think((api) => api.prepare(record), this.#life.signal).catch(() => undefined);
    }
    void this.#carryOn(this.#renewBeat());
  }

  close(): void {
    this.#beat.abort();
    this.#life.abort();
    stopThinking();
  }

  /** A person's press. Says whether it became a move. */
  play(move: string): boolean {
    const refusal = this.#refusalOf(move);
    if (refusal) {
      this.#set({ refusal: { ...refusal, serial: (this.store.getState().refusal?.serial ?? 0) + 1 } });
      return false;
    }
    const waits = this.store.getState().busy && !this.#customs.unpaced;
    const allowed = waits ? null : this.#gate ? this.#gate(move) : move;
    return allowed !== null && this.perform(allowed);
  }

  /** Makes a move for whoever is to move, unasked. Says whether it was legal. */
  perform(move: string): boolean {
    const { state, margin } = this.#match;
    const made = move === 'roll' ? (margin.spareRolls[0] ?? this.#customs.roll?.(state) ?? move) : move;
    const advanced = advance(this.#match, made);
    if (!advanced.ok) {
      return false;
    }
    const { match, events } = advanced.value;
    const holding = this.role !== 'replay' && (this.#customs.holds?.(events) ?? false);
    void this.#show({ ...match, margin: { ...match.margin, holding } }, 'act', events);
    return true;
  }

  /** Sets a look down, or tries a stalled computer again. */
  goOn(): void {
    void this.#show({ ...this.#match, margin: { ...this.#match.margin, holding: false } }, 'act');
  }

  undo(): void {
    const target = undoTarget(this.#match, this.#customs, useSettings.getState());
    if (target !== null) {
      this.goTo(target);
    }
  }

  redo(): void {
    if (this.#match.margin.undone.length > 0 && !this.store.getState().dealing) {
      void this.#show(redone(this.#match, this.#customs, useSettings.getState()), 'snap');
    }
  }

  goTo(moveCount: number): void {
    this.#set({ running: false });
    void this.#show(goTo(this.#match, moveCount), 'snap');
  }

  /** Starts or pauses a replay. */
  run(running: boolean): void {
    const { busy, pointing } = this.store.getState();
    this.#set({ running });
    if (!busy || pointing) {
      void this.#carryOn(this.#renewBeat());
    }
  }

  async askHint(): Promise<void> {
    const { record, legal, secret, hint } = this.store.getState();
    const { signal } = this.#beat;
    if (legal.length === 0 || secret || hint) {
      return;
    }
    this.#set({ hint: 'thinking', refusal: null, stalled: false });
    const answer = await think((api) => api.hint(record), signal).catch(() => null);
    if (!signal.aborted) {
      this.#set({ hint: answer, stalled: answer === null });
    }
  }

  /** Acts out something that is no move, such as clearing the block for a rematch. Says whether it ran to its end. */
  async actOut(events: readonly Types['event'][], view: Types['view']): Promise<boolean> {
    const signal = this.#renewBeat();
    this.#set({ busy: true, canUndo: false });
    await this.#cues.send('act', view, events);
    return !signal.aborted;
  }

  #set(change: Partial<SessionState<Types>>): void {
    this.#writable.setState(change);
  }

  #refusalOf(move: string): Refusal<Types['rule']> | null {
    const { game, state, record } = this.#match;
    const { holding, computerToMove, busy } = this.store.getState();
    if (this.role === 'replay') {
      return { move, why: 'replay' };
    }
    if (busy && !this.#customs.unpaced) {
      return computerToMove ? { move, why: 'computer' } : null;
    }
    if (holding || computerToMove) {
      return { move, why: holding ? 'holding' : 'computer' };
    }
    if (isFull(record) && this.role === 'game') {
      return { move, why: 'full' };
    }
    const played = game.legal(state).includes(move) ? null : game.play(state, move);
    return played && !played.ok ? { move, why: 'rule', rule: played.error } : null;
  }

  #facts(): Omit<SessionState<Types>, 'shown' | 'running' | 'unsaved'> {
    const match = this.#match;
    const { game, state, record, margin } = match;
    const secret = this.role !== 'replay' && isSecret(match);
    const sight: Sight = secret ? (margin.holding ? 'look' : 'memory') : 'open';
    const isGame = this.role === 'game';
    return {
      record,
      undone: margin.undone,
      view: game.view(state, sight),
      legal: [],
      busy: true,
      computerToMove: isGame && levelToMove(match, state) !== undefined,
      pointing: null,
      holding: margin.holding,
      dealing: isGame && record.moves.length < margin.dealt,
      secret,
      canUndo: isGame && undoTarget(match, this.#customs, useSettings.getState()) !== null,
      refusal: null,
      hint: null,
      stalled: false,
    };
  }

  #shown(view: Types['view'], events: readonly Types['event'][]): Shown<Types> {
    const { game, state, record } = this.#match;
    return { view, events, toMove: game.toMove(state), moveCount: record.moves.length };
  }

  #renewBeat(): AbortSignal {
    this.#beat.abort();
    this.#beat = new AbortController();
    return this.#beat.signal;
  }

  /** The match is saved before its animation starts, so a reload in mid-fall loses nothing. */
  async #show(match: Match<Types>, kind: 'act' | 'snap', events: readonly Types['event'][] = []): Promise<void> {
    const signal = this.#renewBeat();
    this.#match = match;
    const facts = this.#facts();
    this.#set({ ...facts, unsaved: this.saver?.save(match) === false });
    const guarded = kind === 'act' && this.role !== 'replay' && !this.#customs.unpaced;
    await Promise.all([this.#cues.send(kind, facts.view, events), guarded && wait(DOUBLE_TAP, signal)]);
    if (!signal.aborted) {
      this.#set({ shown: this.#shown(facts.view, events) });
      await this.#carryOn(signal);
    }
  }

  #next(): OwnAccord | null {
    switch (this.role) {
      case 'game':
        return moveOfOwnAccord(this.#match, this.#customs, useSettings.getState());
      case 'replay':
        return this.store.getState().running ? replayedMove(this.#match) : null;
      case 'free':
      case 'lesson':
        return null;
    }
  }

  async #carryOn(signal: AbortSignal): Promise<void> {
    const { game, state, margin } = this.#match;
    const next = this.#next();
    if (!next) {
      const open = this.role !== 'replay' && !margin.holding;
      this.#set({ busy: false, running: false, pointing: null, legal: open ? game.legal(state) : [] });
      return;
    }
    this.#set({ busy: true });
    const move = await next.choose(signal).catch(() => null);
    if (move !== null && !signal.aborted) {
      this.#set({ pointing: move });
      await wait(next.pause / useSettings.getState().speed, signal);
    }
    if (!signal.aborted && (move === null || !this.perform(move))) {
      this.#set({ busy: false, pointing: null, stalled: true });
    }
  }
}
