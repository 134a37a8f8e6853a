import { type ReactElement, type ReactNode, Suspense, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { Camera } from './Camera.tsx';
import { Cloth } from './Cloth.tsx';
import { rig } from './cameraControl.ts';
import { FailureBoundary } from './FailureBoundary.tsx';
import { FrameLoop } from './FrameLoop.tsx';
import { listenToGestures } from './gestures.ts';
import { requestFrame } from './motion.ts';
import { Room } from './Room.tsx';
import { TableCanvas } from './TableCanvas.tsx';
import { useTable } from './tableState.ts';
import { useGraphics } from './useGraphics.ts';
import './table.css';

export interface TableProps {
  /** The game's scene, inside the canvas. It may be lazy. */
  readonly children: ReactNode;
  /** Buttons and labels that lie over the scene. They stay without WebGL. */
  readonly overlay: ReactNode;
  /** The table's accessible name. */
  readonly label: string;
  /** The page is still showing a move, so the table is busy even if nothing moves. */
  readonly busy: boolean;
  /** Hears every press that is no drag, before whatever lies under it does. */
  onTap(): void;
}

function followGesture(): void {
  useTable.setState({ dragged: rig.held });
  requestFrame();
}

export function Table({ children, overlay, label, busy, onTap }: TableProps): ReactElement {
  const { graphics, replaced, replace, doWithout } = useGraphics();
  const element = useRef<HTMLElement>(null);
  const unsettled = useTable((state) => state.surface === 'loading' || state.moving);
  const flat = graphics === 'none';

  const tap = useEffectEvent(onTap);
  useEffect(() => {
    useTable.setState({ surface: flat ? 'noWebgl' : 'loading', moving: false });
    const table = element.current;
    const stopGestures = table && !flat ? listenToGestures(table, rig, followGesture) : undefined;
    // After the gestures, which swallow the click that ends a drag.
    const onClick = (): void => tap();
    table?.addEventListener('click', onClick, { capture: true });
    return () => {
      stopGestures?.();
      table?.removeEventListener('click', onClick, { capture: true });
    };
  }, [flat]);

  // Kept while only `aria-busy` changes: a scene that renders asks for a frame.
  const scene = useMemo(
    () => (
      <FailureBoundary onFailure={doWithout}>
        <FrameLoop graphics={graphics} />
        <Camera />
        <Cloth />
        <Room />
        <Suspense>{children}</Suspense>
      </FailureBoundary>
    ),
    [graphics, children, doWithout],
  );

  return (
    <section
      ref={element}
      className={flat ? 'table flat' : 'table'}
      aria-label={label}
      aria-busy={busy || (unsettled && !flat)}
      tabIndex={flat ? undefined : 0}
    >
      {!flat && (
        // Antialiasing halves software WebGL's frame rate.
        <TableCanvas key={replaced} antialias={graphics === 'hardware'} onFailure={doWithout} onLost={replace}>
          {scene}
        </TableCanvas>
      )}
      {overlay}
    </section>
  );
}
