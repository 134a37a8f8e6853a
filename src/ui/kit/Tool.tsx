import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { explain } from './explanation.tsx';

export interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: ReactNode;
  readonly onPress: () => void;
  /** Small print under the label. */
  readonly note?: ReactNode;

  readonly pressed?: boolean;
  /** The one clear next step. It picks up the focus where the control that had it has gone. */
  readonly primary?: boolean;
  /** A tour or a lesson points at it. */
  readonly highlighted?: boolean;
  /** It does nothing now. Given a sentence, a press says that. It stays focusable either way. */
  readonly barred?: boolean | string;
}

/** Presses a control, or says why it is barred. */
export function pressUnless(barred: ToolProps['barred'], press: () => void): void {
  explain(typeof barred === 'string' ? barred : null);
  if (!barred) {
    press();
  }
}

/** A labelled button of the toolbar. */
export function Tool(props: ToolProps): ReactElement {
  const { icon: Icon, label, onPress, note, pressed, primary, highlighted, barred } = props;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (primary && document.activeElement === document.body) {
      button.current?.focus({ preventScroll: true });
    }
  }, [primary]);
  return (
    <button
      ref={button}
      type="button"
      className="tool"
      data-noted={note ? true : undefined}
      data-primary={primary || undefined}
      data-highlighted={highlighted || undefined}
      aria-pressed={pressed}
      aria-disabled={barred ? true : undefined}
      onClick={() => pressUnless(barred, onPress)}
    >
      <Icon aria-hidden />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </button>
  );
}

/** One of the answers to a question, in the toolbar. */
export function AnswerTool(props: { readonly children: ReactNode; readonly onPress: () => void }): ReactElement {
  return (
    <button type="button" className="tool answer" onClick={props.onPress}>
      {props.children}
    </button>
  );
}

interface SlotProps {
  /** For one tool, one with small print, two tools, or all the room that is left. */
  readonly size?: 'single' | 'wide' | 'double' | 'rest';
  /** Labels that may come to stand in it, so that it has room for the longest in any language. */
  readonly labels?: readonly string[];
  readonly children: ReactNode;
}

/** A place in the toolbar that keeps its size whatever is in it, so that the tools beside it never slide. */
export function Slot({ size = 'single', labels, children }: SlotProps): ReactElement {
  return (
    <span className="slot" data-size={size} data-labels={labels?.join('\n')}>
      <span>{children}</span>
    </span>
  );
}
