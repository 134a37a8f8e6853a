import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../../online/protocol.ts';
import { add, type Decision, DONE_ALREADY } from './decisions.ts';
import type { OnlineGame } from './onlineGame.ts';

/** In milliseconds. The process that stored the latest entry goes first, so that two seldom think about one move. */
const HEAD_START = 2000;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 60_000;

interface Surroundings {
  commit(decide: () => Decision): Promise<Answer>;
  failed(error: unknown): void;
}

/** Makes the computers' moves in one game. */
export class ComputerTurns {
  readonly #game: OnlineGame;
  readonly #room: Surroundings;
  #turn: AbortController | null = null;

  constructor(game: OnlineGame, room: Surroundings) {
    this.#game = game;
    this.#room = room;
  }

  /** Call after every change to the game. */
  consider(isOwnChange: boolean): void {
    this.stop();
    if (this.#game.referee.nextMover === 'computer' && this.#game.seating.isComplete) {
      this.#turn = new AbortController();
      // It rejects only when it is stopped.
      this.#play(isOwnChange ? 0 : HEAD_START, this.#turn.signal).catch(() => undefined);
    }
  }

  stop(): void {
    this.#turn?.abort();
    this.#turn = null;
  }

  async #play(delay: number, signal: AbortSignal): Promise<void> {
    if (delay > 0) {
      await sleep(delay, undefined, { signal });
    }
    const move = await this.#think(signal);
    // A commit changes the game, and so stops this turn. Until then the same move is offered, and no new roll.
    while (!signal.aborted) {
      const answer = await this.#room.commit(() => (signal.aborted ? DONE_ALREADY : add({ type: 'move', move })));
      if (!answer.ok) {
        await sleep(FIRST_RETRY, undefined, { signal });
      }
    }
  }

  async #think(signal: AbortSignal): Promise<string> {
    const { referee } = this.#game;
    for (let retry = FIRST_RETRY; ; retry = Math.min(2 * retry, LONGEST_RETRY)) {
      try {
        const move = await referee.decideAutoMove(signal);
        if (move === null || !referee.match.game.play(referee.match.state, move).ok) {
          throw new Error('it chose no legal move');
        }
        return move;
      } catch (error) {
        signal.throwIfAborted();
        this.#room.failed(error);
        await sleep(retry, undefined, { signal });
      }
    }
  }
}
