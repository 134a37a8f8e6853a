import { X } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, type ReactNode, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadingSign } from '../frame/Loading.tsx';
import { LatestNotice } from '../frame/Notices.tsx';
import { closeDialog } from '../navigation/navigation.ts';
import { useModal } from './useModal.ts';
import '../styles/dialog.css';
import '../styles/forms.css';

export interface DialogFrameProps {
  readonly title: string;
  readonly size?: 'narrow' | 'usual' | 'wide';
  /** Buttons beside the title. */
  readonly actions?: ReactNode;
  /** A `DialogBody`, and perhaps a `.dialog-foot` that stays in view under it. */
  readonly children: ReactNode;
}

const FOCUSABLE = 'button, [href], input:not([type="radio"]:not(:checked)), select, summary, [tabindex="0"]';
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

export function Dialog({ title, size = 'usual', actions, children }: DialogFrameProps): ReactElement {
  const { t } = useTranslation();
  const dialog = useModal();
  const heading = useId();
  const beganOutside = useRef(false);
  return (
    <dialog
      ref={dialog}
      className={`dialog ${size}`}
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
        {actions}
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
