import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { explain } from '../messages/explanation.ts';
import { useShortcut } from './useShortcut.ts';

export interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: ReactNode;
  readonly onPress: () => void;
  /** Small print under the label. */
  readonly note?: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  /** The one clear next step. It picks up the focus where the control that had it has gone. */
  readonly primary?: boolean;
  /** A tour or a lesson points at it. */
  readonly beckons?: boolean;
  /** It does nothing now. Given a sentence, a press says that. It stays focusable either way. */
  readonly barred?: boolean | string;
}

/** A labelled button of the toolbar. */
export function Tool(props: ToolProps): ReactElement {
  const { icon: Icon, label, onPress, note, shortcut, pressed, primary, beckons, barred } = props;
  const button = useRef<HTMLButtonElement>(null);
  const press = (): void => {
    explain(typeof barred === 'string' ? barred : null);
    if (!barred) {
      onPress();
    }
  };
  useShortcut(shortcut, press);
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
      data-beckons={beckons || undefined}
      aria-pressed={pressed}
      aria-disabled={barred ? true : undefined}
      onClick={press}
    >
      <Icon aria-hidden />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </button>
  );
}
