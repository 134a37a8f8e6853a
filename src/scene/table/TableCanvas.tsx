import { createRoot, extend, type ReconcilerRoot } from '@react-three/fiber';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Group, Mesh, MeshBasicMaterial, ShaderChunk } from 'three';
import { QUICK_SRGB } from './lighting.ts';

// Fiber's own Canvas registers all of three, and so ships all of it. A new element in the scene's JSX is named here.
extend({ Group, Mesh, MeshBasicMaterial });

interface TableCanvasProps {
  readonly children: ReactNode;
  /** It cannot be switched on a live context. */
  readonly antialias: boolean;
  /** The browser gave no context after all. */
  readonly onFailure: () => void;
  /** The browser has taken the context, and has not given it back in time. */
  readonly onLost: () => void;
}

type Root = ReconcilerRoot<HTMLCanvasElement>;

const CAMERA = { manual: true, position: [0, 5, 5] } as const;

/** How long the browser is given to restore a lost context, in milliseconds. */
const PATIENCE = 3000;

function watchContext(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, onLost: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    if (canvas.isConnected && context.isContextLost()) {
      onLost();
    }
  };
  const wait = (): void => {
    clearTimeout(timer);
    // A hidden tab may be refused a new context, so the check waits for a frame.
    timer = setTimeout(() => requestAnimationFrame(check), PATIENCE);
  };
  canvas.addEventListener('webglcontextlost', wait);
}

/** Fills its parent, and draws only the frames that are asked for. */
export function TableCanvas({ children, antialias, onFailure, onLost }: TableCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [root, setRoot] = useState<Root | null>(null);

  useLayoutEffect(() => {
    const parent = canvas.current?.parentElement;
    if (!canvas.current || !parent) {
      return undefined;
    }
    // three would ask for a see-through canvas, which the browser has to blend over the page in every frame.
    const context = canvas.current.getContext('webgl2', {
      alpha: false,
      antialias,
      powerPreference: 'high-performance',
    });
    if (!context) {
      onFailure();
      return undefined;
    }
    watchContext(canvas.current, context, onLost);
    const made = createRoot(canvas.current);
    // Materials encode their own colours, so one program serves the canvas and the multisampled frame alike.
    ShaderChunk.colorspace_fragment = QUICK_SRGB;
    const observer = new ResizeObserver(() => {
      const { width, height } = parent.getBoundingClientRect();
      const size = { width, height, top: 0, left: 0 };
      if (width > 0 && height > 0) {
        made
          .configure({ gl: { context }, size, camera: CAMERA, frameloop: 'demand', linear: true, flat: true })
          .then(setRoot, onFailure);
      }
    });
    observer.observe(parent);
    return () => {
      observer.disconnect();
      made.unmount();
    };
  }, [antialias, onFailure, onLost]);

  useLayoutEffect(() => void root?.render(children), [root, children]);

  return <canvas ref={canvas} aria-hidden />;
}
