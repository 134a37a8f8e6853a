// Ludo's figures as flat diagrams. The engine draws them, so they cannot show a wrong rule.
import type { TFunction } from 'i18next';
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Figure, lastView, recordBefore } from '../../../explainer/figure.ts';
import { isRoll } from '../../../referee/turnPolicy.ts';
import { ludo } from '../../../rules/ludo/game.ts';
import { trackOf } from '../../../rules/ludo/track.ts';
import type { LudoView } from '../../../rules/ludo/view.ts';
import type { BoardPlace, Marks } from '../../../scene/ludo/marks.ts';
import { describeDie, describePawns } from '../../../words/ludo/describe.ts';
import { describeOutcome } from '../../../words/ludo/moveWords.ts';
import type { Still } from '../../screens/rules/parts.tsx';
import { BoardDiagram } from '../BoardDiagram.tsx';

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

type Shown = Pick<Marks, 'aimed' | 'trail'>;

function Diagram({ view, marks }: { readonly view: LudoView; readonly marks: Shown }): ReactElement {
  const dice = view.dice.map(({ value }, number) => ({ number, Face: FACES[value - 1] }));
  return (
    <div className="board-diagram">
      <BoardDiagram view={view} marks={{ movable: [], lit: [], ...marks }} />
      <span className="die-faces">{dice.map(({ number, Face }) => Face && <Face key={number} />)}</span>
    </div>
  );
}

function stillOf(t: TFunction, view: LudoView, marks: Shown, caption: string): Still {
  const track = trackOf(view.options);
  const sentences = [
    ...view.options.players.flatMap((colour) => [
      `${t(`page.seat.${colour}`)}:`,
      ...describePawns(t, track, colour, view.pawns[colour]),
    ]),
    ...view.dice.map((die) => describeDie(t, die)),
    ...marks.aimed.map((move) => describeOutcome(t, track, move)),
  ];
  return { diagram: <Diagram view={view} marks={marks} />, label: sentences.join(' '), caption };
}

export function trailTo(place: number): BoardPlace[] {
  return Array.from({ length: place + 1 }, (_, passed) => ({ colour: 'red', place: passed }));
}

function wholeWay(t: TFunction, { record }: Figure): Still {
  const view = lastView(ludo, record);
  const { last, squares } = trackOf(view.options);
  return stillOf(t, view, { aimed: [], trail: trailTo(last) }, t(`guide.ludo.board${squares}Picture`));
}

/** Each beat just after the roll that it is about, with the moves that it goes on to make of that. */
export function stillsOf(t: TFunction, figure: Figure): Still[] {
  if (figure.skips) {
    return [wholeWay(t, figure)];
  }
  return figure.beats.flatMap(({ say, moves }, index) => {
    const before = recordBefore(figure, index);
    const rolled = moves.findIndex(isRoll) + 1;
    const view = lastView(ludo, { ...before, moves: [...before.moves, ...moves.slice(0, rolled)] });
    const aimed = view.moves.filter(({ move }) => moves.includes(move));
    return say ? [stillOf(t, view, { aimed }, t(say))] : [];
  });
}
