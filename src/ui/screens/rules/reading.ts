import { createStore, type StoreApi } from 'zustand/vanilla';
import { GAME_IDS, type GameId } from '../../../rules/game.ts';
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
  readonly texts: Readonly<Record<GameId, RulesText>>;
  readonly store: StoreApi<ReadingState>;
  readonly game: StoreApi<ActiveGame>;
  /** The passage at the top of the panel, and how many pixels of it have been scrolled out. Null after a jump. */
  scrolled: { readonly passage: Passage; readonly beyond: number } | null = null;
  #isRunning = false;
  #unfollow: () => void;

  /** A slug that names no passage stands for the first. */
  constructor(texts: Readonly<Record<GameId, RulesText>>, game: GameId, slug: string | undefined) {
    const passages = passagesOf(texts[game]);
    const passage = passages.find(({ id }) => slugOf(id) === slug) ?? passages[0];
    if (!passage) {
      throw new Error(`The rules of ${game} have no passage.`);
    }
    this.texts = texts;
    this.store = createStore(() => ({ game, passage, jumps: 0 }));
    this.game = createStore(() => passage.figure.table.game.getState());
    this.#unfollow = this.#follow(passage);
  }

  get address(): string {
    const { game, passage } = this.store.getState();
    return rulesAddress(game, passage.id);
  }

  /** The reader has come to a passage. */
  read(passage: Passage): void {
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
    const game = GAME_IDS.find((id) => passagesOf(this.texts[id]).includes(passage)) ?? before.game;
    this.store.setState({ game, passage });
    noteAddress();
  }

  /** Takes the text there too, and to the other game's if need be. */
  jumpTo(passage: Passage): void {
    this.read(passage);
    this.scrolled = null;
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
    for (const { figure } of Object.values(this.texts).flatMap(passagesOf)) {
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
