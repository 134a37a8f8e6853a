import type { ReactElement } from 'react';
import { Color, type Matrix4 } from 'three';
import { MOST_PAWNS, SEATS, type Seat, YARD } from '../../rules/ludo/board.ts';
import { showInstances, useDecals, useInstances } from '../table/instances.ts';
import { useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { HeldPawn } from './heldPawn.ts';
import { footRing, type Marks, markDecals } from './marks.ts';
import type { Pieces } from './pieces.ts';
import { feltMatrix, type TraySide } from './placing.ts';
import { restingPawns, slotOf } from './restingPawns.ts';
import { dieShadow, pawnShadow } from './shadows.ts';

const FRESH = new Color(1, 1, 1);
const SPENT = new Color(0.3, 0.32, 0.3);
const MOST_DICE = 2;
/** Enough for a lesson to light every square while a move is previewed. */
const MOST_DECALS = 400;

interface PiecesProps {
  readonly model: Model;
  readonly pieces: Pieces;
}

function Pawns({ model, pieces, seat }: PiecesProps & { readonly seat: Seat }): ReactElement {
  const mesh = useInstances(model(seat), useLacquer(), MOST_PAWNS);
  useMotion('drawing', (_, rough) => {
    mesh.geometry = model(rough ? `${seat}Rough` : seat);
    const own = [...pieces.pawns.values()].filter(({ colour }) => colour === seat);
    showInstances(
      mesh,
      own.map(({ pose, scale }) => ({ ...pose, scale })),
    );
    return false;
  });
  return <primitive object={mesh} />;
}

/** While one of two split dice is still to be played, the other is dimmed. */
function Dice({ model, pieces, felt }: PiecesProps & { readonly felt: Matrix4 }): ReactElement {
  const mesh = useInstances(model('die'), useLacquer(), MOST_DICE);
  useMotion('drawing', () => {
    const { phase, dice } = pieces.view;
    showInstances(mesh, pieces.dice);
    for (const die of pieces.dice.keys()) {
      mesh.setColorAt(die, phase === 'move' && dice[die]?.used ? SPENT : FRESH);
    }
    if (mesh.instanceColor) {
      mesh.instanceColor.needsUpdate = true;
    }
    return false;
  });
  return <primitive object={mesh} matrix={felt} matrixAutoUpdate={false} />;
}

/** The pawns and dice, with the marks and shadows under them. */
export function LoosePieces({
  side,
  marks,
  ...shared
}: PiecesProps & { readonly side: TraySide; readonly marks: Marks }): ReactElement {
  const { pieces } = shared;
  const decals = useDecals(MOST_DECALS);
  const felt = feltMatrix(side);

  useMotion('drawing', () => {
    const { held } = pieces.hand;
    const view = pieces.counted ? { ...pieces.view, colour: pieces.counted } : pieces.view;
    const onSquares = restingPawns(view).flatMap(
      (resting) => (resting.place !== YARD && pieces.pawns.get(slotOf(resting))) || [],
    );
    decals.show([
      ...onSquares.flatMap(footRing),
      ...markDecals(view, held instanceof HeldPawn ? { ...marks, aimed: held.aimed } : marks),
      ...[...pieces.pawns.values()].map(pawnShadow),
      ...pieces.dice.map((pose) => dieShadow(pose, felt)),
    ]);
    return false;
  });

  return (
    <>
      {SEATS.map((seat) => (
        <Pawns key={seat} {...shared} seat={seat} />
      ))}
      <Dice {...shared} felt={felt} />
      <primitive object={decals} />
    </>
  );
}
