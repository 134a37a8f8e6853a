import { rematchOf } from '../../match/match.ts';
import type { Session } from '../../match/session.ts';
import { NO_PEGS } from '../../rules/foldalatti/bores.ts';
import { makeRod, rodThrough } from '../../rules/foldalatti/freePlay.ts';
import { byHole, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import { type OnBlock, useHandling } from './handling.ts';
import { isEmpty, nextColour } from './posture.ts';
import { startBlockGame } from './startBlockGame.ts';

export function pressHole(session: Session<OnBlock>, hole: Hole): void {
  const { view } = session.store.getState();
  const handling = useHandling.getState();
  if (handling.rodHeld) {
    session.play(makeRod(hole));
  } else {
    const namesColour = !view.standing || view.standing.options.mode === 'solitaire';
    session.play(makePush(hole, namesColour ? nextColour(view, handling) : null));
  }
}

/** The same game again. A Solitaire gets the same set-up, to be solved in fewer moves. */
function startRematch({ match }: Session<OnBlock>): void {
  void startBlockGame(rematchOf(match), match.record.moves.slice(0, match.margin.dealt));
}

export function askRematch(session: Session<OnBlock>): void {
  if (isEmpty(session.store.getState().view)) {
    startRematch(session);
  } else {
    useHandling.setState({ rematch: true, tipped: false });
  }
}

async function clearForRematch(session: Session<OnBlock>): Promise<void> {
  const { view } = session.store.getState();
  const pegs = view.standing?.options.pegs ?? 0;
  const bores = byHole((hole) => view.bores[hole].filter((peg) => peg !== 'unknown'));
  const filled = HOLES.filter((hole) => bores[hole].length > 0);
  const cleared = await session.actOut([rodThrough(bores, filled)], {
    ...view,
    bores: byHole(() => []),
    hand: { red: pegs, black: pegs },
    captive: NO_PEGS,
    out: NO_PEGS,
    latestPush: null,
    lit: NO_HOLES,
  });
  if (cleared) {
    startRematch(session);
  }
}

export function pressRod(session: Session<OnBlock>): void {
  const { view, busy } = session.store.getState();
  const { rematch, rodHeld } = useHandling.getState();
  if (!view.standing) {
    useHandling.setState({ rodHeld: !rodHeld, tipped: null });
  } else if (!rematch) {
    session.play('rod');
  } else if (!busy) {
    void clearForRematch(session);
  }
}

export function pressClear(session: Session<OnBlock>): void {
  useHandling.setState({ rodHeld: false });
  session.play('clear');
}
