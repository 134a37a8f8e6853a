import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { OrthographicCamera } from 'three';
import { BOARD } from '../../scene/ludo/dimensions.ts';
import { followAnchors } from '../../scene/ludo/followAnchors.ts';
import type { Size } from '../../scene/table/freeArea.ts';
import { useGameState } from '../state/activeGame.ts';
import { BoardDiagram } from './BoardDiagram.tsx';
import { type LudoProps, useMarks } from './choosing.ts';
import { walkIn } from './Numbers.tsx';
import { useOwnSide } from './Scene.tsx';

/** Looks straight down, and sees the board exactly where its picture lies in the table. */
function cameraOver(board: HTMLElement, { width, height }: Size, quarters: number): OrthographicCamera {
  const pixel = BOARD.width / Math.max(1, Math.min(board.offsetWidth, board.offsetHeight));
  const x = board.offsetLeft + board.offsetWidth / 2;
  const y = board.offsetTop + board.offsetHeight / 2;
  const camera = new OrthographicCamera(-x * pixel, (width - x) * pixel, y * pixel, (y - height) * pixel);
  camera
    .rotateY((-quarters * Math.PI) / 2)
    .rotateX(-Math.PI / 2)
    .updateMatrixWorld();
  return camera;
}

/** The board without WebGL. It sets the same anchors as the scene, so the same buttons lie over it. */
export function FlatBoard({ game }: LudoProps): ReactElement {
  const { view, shown } = useGameState(game);
  const walk = walkIn(shown);
  const quarters = useOwnSide(game);
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const board = element.current;
    const table = board?.offsetParent;
    if (!board || !table) {
      return undefined;
    }
    const follow = (): void => {
      const size = { width: table.clientWidth, height: table.clientHeight };
      followAnchors(view, cameraOver(board, size, quarters), size, walk);
    };
    const observer = new ResizeObserver(follow);
    observer.observe(board);
    follow();
    return () => observer.disconnect();
  }, [view, quarters, walk]);

  return (
    <div className="ludo-flat" ref={element}>
      <BoardDiagram view={view} marks={useMarks(game)} quarters={quarters} />
    </div>
  );
}
