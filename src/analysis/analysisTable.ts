import { createStore } from 'zustand/vanilla';
import { AnalysisConnection } from '../connection/analysisConnection.ts';
import type { Refereed } from '../connection/openReferee.ts';
import type { Flag } from '../players/analysis.ts';
import type { Analyst } from '../players/analyst.ts';
import { type AutoMove, PAUSES } from '../presenter/pacing.ts';
import type { Presenter, PresenterOptions } from '../presenter/presenter.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { replay } from '../rules/record/replay.ts';
import { GameJudge, PositionJudge } from './judging.ts';
import { forkOf, type Line, lineThrough, withPath } from './lines.ts';

/** What the table is doing by itself. A flag's better line stays `showing` at its end, so that its words stay. */
type Playing =
  | { readonly is: 'running'; readonly from: number }
  | { readonly is: 'showing'; readonly flag: Flag; readonly line: keyof Flag['lines'] };

/** A record, what has been tried in it, and where the table stands. */
export interface Study {
  readonly record: GameRecord;
  /** The record's own line comes first. */
  readonly lines: readonly Line[];
  readonly path: Line;
}

export interface AnalysisState extends Omit<Study, 'record'> {
  readonly playing: Playing | null;
  /** The flag that was played out last, unless the user has gone to another since. */
  readonly shownFlag: Flag | null;
}

export function studyOf(record: GameRecord, moveCount: number = record.moves.length): Study {
  return { record, lines: [record.moves], path: record.moves.slice(0, moveCount) };
}

/** A game that can be stepped through, left at any move for another, and judged on the way. */
export class AnalysisTable {
  readonly record: GameRecord;
  /** The positions that the record passed through, from its start. */
  readonly states: readonly GameTypes['state'][];
  readonly store = createStore<AnalysisState>(() => ({ lines: [], path: [], playing: null, shownFlag: null }));
  readonly position: PositionJudge;
  readonly whole: GameJudge;
  readonly connection: AnalysisConnection;
  /** For the presenter that shows the connection. */
  readonly pacing: PresenterOptions<GameTypes> = { paced: true, autoMove: () => this.#autoMove() };
  #presenter: Presenter | null = null;

  constructor(refereed: Refereed, { record, lines, path }: Study, analyst: Analyst) {
    const replayed = replay(refereed.rules, record);
    this.record = record;
    this.states = replayed.ok ? replayed.value.states : [];
    this.position = new PositionJudge(analyst);
    this.whole = new GameJudge(analyst, record);
    this.store.setState({ lines });
    this.connection = new AnalysisConnection(refereed, record, {
      next: () => this.nextMove,
      whole: () => (this.lineIndex === 0 && this.isPlayed ? record : { ...this.recordHere, moves: this.line }),
      onTried: () => this.store.setState({ playing: null, shownFlag: null }),
    });
    this.connection.jump(path);
    this.connection.subscribe((message) => message.type === 'update' && this.#arrive());
  }

  showWith(presenter: Presenter): void {
    this.#presenter = presenter;
  }

  /** Whether the first line is a game that somebody played, and not only the first thing that was tried. */
  get isPlayed(): boolean {
    return this.record.moves.length > 0;
  }

  get lineIndex(): number {
    const { lines, path } = this.store.getState();
    return lineThrough(lines, path);
  }

  get line(): Line {
    return this.store.getState().lines[this.lineIndex] ?? [];
  }

  get moveCount(): number {
    return this.store.getState().path.length;
  }

  /** The record up to the position on the table. */
  get recordHere(): GameRecord {
    return this.connection.record;
  }

  /** What Step plays: the line's next move or, past its end, a pass that nobody could choose. */
  get nextMove(): string | undefined {
    return this.line[this.moveCount] ?? (this.connection.legal.join() === 'pass' ? 'pass' : undefined);
  }

  get flags(): readonly Flag[] {
    const { review } = this.whole.store.getState();
    return review && review !== 'thinking' ? review.flags : [];
  }

  /** The flag of the move that was played from the position on the table. */
  get flagHere(): Flag | undefined {
    return this.lineIndex === 0 ? this.flags.find(({ index }) => index === this.moveCount) : undefined;
  }

  get isRunning(): boolean {
    return this.store.getState().playing?.is === 'running';
  }

  goTo(moveCount: number, lineIndex: number = this.lineIndex): void {
    const { lines } = this.store.getState();
    this.store.setState({ playing: null, shownFlag: null });
    this.connection.jump((lines[lineIndex] ?? []).slice(0, Math.max(moveCount, 0)));
  }

  /** Acts the next move out. Whoever does not wait for the last one gets its outcome at once. */
  step(): void {
    const move = this.nextMove;
    this.store.setState({ playing: null, shownFlag: null });
    if (move && this.#presenter?.store.getState().busy) {
      this.connection.jump([...this.store.getState().path, move]);
    } else if (move) {
      this.connection.perform(move);
    }
  }

  /** After the last flag comes the first again. */
  goToNextFlag(): void {
    const from = this.store.getState().shownFlag?.index ?? this.moveCount;
    const flag = this.flags.find(({ index }) => index > from) ?? this.flags[0];
    this.goTo(flag?.index ?? this.moveCount, 0);
  }

  /** Returns to where the side line began. */
  leaveLine(): void {
    const { lines, shownFlag } = this.store.getState();
    const fork = shownFlag ? { parent: 0, at: shownFlag.index } : forkOf(lines, this.lineIndex);
    if (fork) {
      this.goTo(fork.at, fork.parent);
      this.store.setState({ shownFlag });
    }
  }

  /** Plays on by itself, from the start if it stands at the end, and stops before a flagged move. */
  run(): void {
    if (!this.nextMove) {
      this.goTo(0);
    }
    this.#play({ is: 'running', from: this.moveCount });
  }

  /** Plays out the flagged move's line, and then the better one. */
  show(flag: Flag): void {
    this.store.setState({ shownFlag: flag });
    this.#play({ is: 'showing', flag, line: 'played' });
  }

  stop(): void {
    this.#play(null);
  }

  close(): void {
    this.position.close();
    this.whole.close();
  }

  #play(playing: Playing | null): void {
    this.store.setState({ playing });
    this.#presenter?.resume();
  }

  #arrive(): void {
    const { moves: path } = this.connection.record;
    this.store.setState(({ lines }) => ({ path, lines: withPath(lines, path, this.isPlayed) }));
    this.position.consider(this.connection.record);
    this.whole.consider(this.store.getState().lines, this.lineIndex);
  }

  #autoMove(): AutoMove | null {
    const { playing } = this.store.getState();
    const play = (move: string, pause: number): AutoMove => ({
      move,
      pause,
      make: () => this.connection.perform(move),
    });
    if (playing?.is === 'showing') {
      const { index, lines } = playing.flag;
      const move = lines[playing.line][this.moveCount - index];
      if (move || playing.line === 'better' || lines.better.length === 0) {
        return move ? play(move, PAUSES.pointing) : null;
      }
      const startAgain = (): void => {
        this.store.setState({ playing: { ...playing, line: 'better' } });
        this.connection.jump(this.record.moves.slice(0, index));
      };
      return { move: '', pause: PAUSES.compared, make: startAgain };
    }
    const move = this.nextMove;
    if (playing && move && (!this.flagHere || this.moveCount === playing.from)) {
      return play(move, PAUSES.replayed);
    }
    this.store.setState({ playing: null });
    return null;
  }
}
