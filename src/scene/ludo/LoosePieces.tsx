import { type ReactElement, useMemo } from 'react';
import { type BufferGeometry, Color, InstancedMesh, Matrix4, Vector3 } from 'three';
import { PAWNS_PER_COLOUR, SEATS } from '../../rules/ludo/board.ts';
import { Decals } from '../table/decals.ts';
import { type Finish, useDisposed, useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { useTable } from '../table/tableState.ts';
import { TRAY } from './dimensions.ts';
import { type Marks, markDecals } from './marks.ts';
import type { Pieces } from './pieces.ts';
import { type TraySide, trayMatrix } from './placing.ts';
import type { Pose } from './recording.ts';
import { dieShadow, pawnShadow } from './shadows.ts';

const FRESH = new Color(1, 1, 1);
const SPENT = new Color(0.3, 0.32, 0.3);
/** Enough for a lesson to light every square while a move is previewed. */
const MOST_DECALS = 400;

interface Copy {
  readonly matrix: Matrix4;
  readonly tint: Color;
}

function matrixOf({ position, rotation }: Pose, scale = 1): Matrix4 {
  return new Matrix4().compose(position, rotation, new Vector3().setScalar(scale));
}

/** All pieces of one shape, in one draw call. */
function Copies({
  geometry,
  material,
  copies,
}: {
  readonly geometry: BufferGeometry;
  readonly material: Finish;
  readonly copies: () => Copy[];
}): ReactElement {
  const mesh = useDisposed(
    useMemo(() => new InstancedMesh(geometry, material, PAWNS_PER_COLOUR), [geometry, material]),
  );
  useMotion('drawing', () => {
    const shown = copies();
    mesh.count = shown.length;
    mesh.visible = shown.length > 0;
    for (const [index, { matrix, tint }] of shown.entries()) {
      mesh.setMatrixAt(index, matrix);
      mesh.setColorAt(index, tint);
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) {
      mesh.instanceColor.needsUpdate = true;
    }
    return false;
  });
  return <primitive object={mesh} frustumCulled={false} castShadow />;
}

interface LoosePiecesProps {
  readonly model: Model;
  readonly pieces: Pieces;
  readonly side: TraySide;
  readonly marks: Marks;
}

/** The pawns and dice, with the marks and shadows under them. */
export function LoosePieces({ model, pieces, side, marks }: LoosePiecesProps): ReactElement {
  const lacquer = useLacquer();
  const painted = useTable((state) => state.tier === 'cheap');
  const decals = useDisposed(useMemo(() => new Decals(MOST_DECALS), []));
  const felt = trayMatrix(side).multiply(new Matrix4().setPosition(0, TRAY.floor, 0));

  useMotion('drawing', () => {
    decals.show([
      ...markDecals(pieces.view, marks),
      ...[...pieces.pawns.values()].map((figure) => pawnShadow(figure, painted)),
      ...pieces.dice.map((pose) => dieShadow(pose, felt, painted)),
    ]);
    return false;
  });

  const dice = (): Copy[] =>
    pieces.dice.map((pose, die) => ({
      matrix: matrixOf(pose).premultiply(felt),
      tint: pieces.view.phase === 'move' && pieces.view.dice[die]?.used ? SPENT : FRESH,
    }));

  return (
    <>
      {SEATS.map((seat) => (
        <Copies
          key={seat}
          geometry={model(seat)}
          material={lacquer}
          copies={() =>
            [...pieces.pawns.values()]
              .filter(({ colour }) => colour === seat)
              .map(({ pose, scale }) => ({ matrix: matrixOf(pose, scale), tint: FRESH }))
          }
        />
      ))}
      <Copies geometry={model('die')} material={lacquer} copies={dice} />
      <primitive object={decals} />
    </>
  );
}
