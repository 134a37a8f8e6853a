import { createStore } from 'zustand/vanilla';
import { ReplayConnection } from '../../connection/replayConnection.ts';
import { rollDie } from '../../device/chance.ts';
import { workerThinker } from '../../device/think.ts';
import { type AutoMove, PAUSES } from '../../presenter/pacing.ts';
import { isOver, type Match } from '../../referee/match.ts';
import { Referee } from '../../referee/referee.ts';
import type { Update } from '../../referee/update.ts';
import type { GameTypes } from '../../rules/game.ts';
import { GameHeading } from '../frame/GameHeading.tsx';
import { createActiveGame } from '../games/activeGame.ts';
import type { GameUi } from '../games/gameUi.ts';
import { type Driver, driving } from '../navigation/driver.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { ReplayPrompt } from './ReplayPrompt.tsx';
import { mistakesIn, type Replay, type ReplayState } from './replayState.ts';

/** A game that is watched, step by step or running, and reviewed if it is over. */
export function createReplayDriver(
  gameUi: GameUi,
  match: Match<GameTypes>,
  moveCount: number,
  onFreePlay: () => void,
  playOn: Replay['playOn'],
): Driver {
  // With no more policy than this, nothing is hidden, held up or forced.
  const policy = { optionsIn: gameUi.policy.optionsIn };
  const connection = new ReplayConnection(
    new Referee(match, { policy, rollDie, thinker: workerThinker }),
    workerThinker,
  );
  const store = createStore<ReplayState>(() => ({ running: false, review: null, revealed: [] }));
  let startedAt = moveCount;

  function autoMove(update: Update): AutoMove | null {
    const move = connection.nextMove;
    // A running replay stops before a mistake, so that the better move can be seen.
    const atMistake = mistakesIn(store.getState()).some(
      ({ index }) => index === update.moveCount && index !== startedAt,
    );
    if (move === undefined || atMistake) {
      store.setState({ running: false });
    }
    return move && store.getState().running ? { move, pause: PAUSES.replayed, make: () => connection.step() } : null;
  }

  function goTo(count: number): void {
    store.setState({ running: false });
    connection.goTo(count);
  }

  connection.goTo(moveCount);
  const game = createActiveGame(gameUi, connection, { paced: false, autoMove }, { showMove: goTo });
  const replay: Replay = {
    store,
    moves: match.record.moves,
    goTo,
    playOn,
    step: () => connection.step(),
    reveal: (index) => store.setState(({ revealed }) => ({ revealed: [...revealed, index] })),
    run(running) {
      startedAt = game.presenter.store.getState().moveCount;
      store.setState({ running });
      game.presenter.resume();
    },
  };

  if (isOver(match) && gameUi.hasReview?.(game.presenter.store.getState().setup)) {
    store.setState({ review: 'thinking' });
    void connection.review().then((review) => store.setState({ review }));
  }

  return {
    ...driving(game),
    role: 'replay',
    header: () => <GameHeading game={game} onFreePlay={onFreePlay} />,
    prompt: () => <ReplayPrompt game={game} replay={replay} />,
    controls: () => <ReplayBar game={game} replay={replay} />,
  };
}
