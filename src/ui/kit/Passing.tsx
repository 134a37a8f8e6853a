import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';

interface PassingProps {
  /** Selects the control that gets the focus, if it is in here when this goes. */
  readonly heir: string;
  readonly children: ReactNode;
}

/** Around a control that its own press takes away, so that the keyboard does not lose its place. */
export function Passing({ heir, children }: PassingProps): ReactElement {
  const area = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    return () => {
      if (element?.contains(document.activeElement)) {
        document.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
      }
    };
  }, [heir]);
  return (
    <span ref={area} style={{ display: 'contents' }}>
      {children}
    </span>
  );
}
