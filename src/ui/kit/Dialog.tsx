import { X } from 'lucide-react';
import {
  createContext,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  use,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { useTranslation } from 'react-i18next';
import { LoadingSign } from './loading.tsx';
import { LatestNotice } from './notices.tsx';
import './dialog.css';
import './forms.css';

interface LastPress {
  readonly button: HTMLElement;
  readonly scrollTop: number;
}

/** Shows a dialog while its component is in view. Shown again, it has the scroll and the focus of its last press. */
function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const lastPress = useRef<LastPress | null>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) {
      return undefined;
    }
    const body = (): Element | null => element.querySelector('.dialog-body');
    // Safari gives a pressed button no focus, so the press itself is noted.
    const notePress = ({ target }: Event): void => {
      const button = target instanceof Element ? target.closest('button') : null;
      lastPress.current = button && { button, scrollTop: body()?.scrollTop ?? 0 };
    };
    element.showModal();
    if (lastPress.current) {
      lastPress.current.button.focus({ preventScroll: true });
      body()?.scrollTo({ top: lastPress.current.scrollTop });
    }
    element.addEventListener('click', notePress);
    return () => {
      element.removeEventListener('click', notePress);
      // Closing, unlike removing, hands the focus back to where it was.
      element.close();
    };
  }, []);
  return dialog;
}

export interface DialogProps {
  readonly title: string;
  readonly size?: 'narrow' | 'usual' | 'wide' | 'whole';
  readonly className?: string;
  /** Buttons beside the title. */
  readonly buttons?: ReactNode;
  /** A `DialogBody`, and perhaps a `.dialog-foot` that stays in view under it. */
  readonly children: ReactNode;
}

/** How the dialog in view is closed. */
export const CloseDialog = createContext<() => void>(() => undefined);

const FOCUSABLE = 'button, [href], input:not([type="radio"]:not(:checked)), select, textarea, summary, [tabindex="0"]';
const OUT_OF_REACH = ':disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *';

/** A modal dialog lets Tab out into the browser's own bar; this wraps it round instead. */
function holdFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== 'Tab') {
    return;
  }
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.getClientRects().length > 0 && !stop.matches(OUT_OF_REACH),
  );
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement === from) {
    event.preventDefault();
    to?.focus();
  }
}

/** The dialog's own scroll bar is inside its box, though a press on it has the same target as one on the backdrop. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent<HTMLDialogElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

export function Dialog({ title, size = 'usual', className = '', buttons, children }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const dialog = useModal();
  const closeDialog = use(CloseDialog);
  const heading = useId();
  const beganOutside = useRef(false);
  return (
    <dialog
      ref={dialog}
      className={`dialog ${size} ${className}`}
      aria-labelledby={heading}
      onCancel={(event) => event.target === event.currentTarget && closeDialog()}
      onKeyDown={holdFocus}
      onPointerDown={(event) => {
        beganOutside.current = isOutside(event);
      }}
      // Closing any sooner would let the tap's click through to the table.
      onClick={(event) => beganOutside.current && isOutside(event) && closeDialog()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        {buttons}
        <button type="button" className="round plain" aria-label={t('page.close')} onClick={closeDialog}>
          <X aria-hidden />
        </button>
      </div>
      <div aria-live="polite">
        <LatestNotice />
        <LoadingSign />
      </div>
      {children}
    </dialog>
  );
}

/** The part that scrolls. One that holds only text takes the focus itself, so that keys can scroll it. */
export function DialogBody(props: { readonly children: ReactNode; readonly textOnly?: boolean }): ReactElement {
  return (
    <div className="dialog-body stack" tabIndex={props.textOnly ? 0 : undefined}>
      {props.children}
    </div>
  );
}
