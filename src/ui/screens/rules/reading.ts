import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameId } from '../../../rules/game.ts';
import { moveCamera } from '../../../scene/table/cameraControl.ts';
import { explain } from '../../kit/explanation.tsx';
import type { ActiveGame } from '../../state/activeGame.ts';
import { noteAddress, rulesAddress, slugOf } from '../../state/navigation.ts';
import type { Passage, RulesText } from '../../state/rulesText.ts';

export interface ReadingState {
  readonly game: GameId;
  /** The one whose figure is on the table. */
  readonly passage: Passage;
  /** How often the text has been asked to scroll to it. */
  readonly jumps: number;
}

export function passagesOf({ chapters }: RulesText): Passage[] {
  return chapters.flatMap(({ passages }) => passages);
}

/** Where the reader is in the rules of both games, and so which figure is on the table. */
export class Reading {
  readonly store: StoreApi<ReadingState>;
  readonly game: StoreApi<ActiveGame>;
  /** The passage at the top of the panel, and how many pixels of it have been scrolled out. Null after a jump. */
  scrolled: { readonly passage: Passage; readonly beyond: number } | null = null;
  /** Which of the passage's buttons had the focus when another screen covered the text. */
  focusedButton: number | null = null;
  readonly #write: (game: GameId) => RulesText;
  readonly #texts = new Map<GameId, RulesText>();
  #isRunning = false;
  #unfollow: () => void;

  /** No slug stands for the passage of the reader's game, and one that names no passage for the first. */
  constructor(write: (game: GameId) => RulesText, game: GameId, slug: string | undefined) {
    this.#write = write;
    const passages = passagesOf(this.textOf(game));
    const wanted = slug ?? slugOf(this.textOf(game).inForce ?? '');
    const passage = passages.find(({ id }) => slugOf(id) === wanted) ?? passages[0];
    if (!passage) {
      throw new Error(`The rules of ${game} have no passage.`);
    }
    this.store = createStore(() => ({ game, passage, jumps: 0 }));
    this.game = createStore(() => passage.figure.table.game.getState());
    this.#unfollow = this.#follow(passage);
  }

  get address(): string {
    const { game, passage } = this.store.getState();
    return rulesAddress(game, passage.id);
  }

  /** A game's figures are laid only once its text is asked for. */
  textOf(game: GameId): RulesText {
    const text = this.#texts.get(game) ?? this.#write(game);
    this.#texts.set(game, text);
    return text;
  }

  /** The reader has come to a passage. */
  read(passage: Passage, game: GameId = this.store.getState().game): void {
    const before = this.store.getState();
    if (passage === before.passage) {
      return;
    }
    if (passage.figure !== before.passage.figure) {
      before.passage.figure.stop();
      before.passage.figure.table.pause();
      this.#unfollow();
      this.#unfollow = this.#follow(passage);
      explain(null);
      moveCamera('home');
    }
    this.store.setState({ game, passage });
    noteAddress();
  }

  /** Takes the text there too, and to the other game's if need be. */
  jumpTo(passage: Passage, game: GameId): void {
    this.read(passage, game);
    this.scrolled = null;
    this.focusedButton = null;
    this.store.setState(({ jumps }) => ({ jumps: jumps + 1 }));
  }

  resume(): void {
    this.#isRunning = true;
    this.store.getState().passage.figure.table.resume();
  }

  pause(): void {
    this.#isRunning = false;
    this.store.getState().passage.figure.table.pause();
  }

  close(): void {
    this.#unfollow();
    for (const { figure } of [...this.#texts.values()].flatMap(passagesOf)) {
      figure.table.close();
    }
  }

  #follow({ figure: { table } }: Passage): () => void {
    this.game.setState(table.game.getState(), true);
    if (this.#isRunning) {
      table.resume();
    }
    return table.game.subscribe((game) => this.game.setState(game, true));
  }
}

export interface ReadingProps {
  readonly reading: Reading;
}
