import type { Connection } from '../../connection/connection.ts';
import { hasComputer } from '../../referee/match.ts';

/** Tells Learn when a game against a computer ends. That is a nicety, so a failure to load it is not told. */
export function noteWins(connection: Connection): void {
  connection.subscribe((message) => {
    const { move, toMove, record } =
      message.type === 'update' ? message.update : { move: null, toMove: null, record: null };
    if (move && toMove === null && record && hasComputer(record)) {
      import('../foldalatti/learn/practice.ts').then(
        ({ noteGame }) => noteGame(record),
        () => undefined,
      );
    }
  });
}
