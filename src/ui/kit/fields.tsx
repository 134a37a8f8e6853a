import { ChevronDown, FolderOpen, type LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, type Ref, useId, useRef, useState } from 'react';

export interface ChoiceProps<Value> {
  readonly legend: string;
  /** The legend is for screen readers alone. */
  readonly quiet?: boolean;
  /** `segments` is a row of short words; `cards` have room for a picture and a sentence. */
  readonly look?: 'segments' | 'cards';
  readonly options: readonly {
    readonly value: Value;
    readonly label: ReactNode;
    /** For a label that is a picture. */
    readonly name?: string;
    readonly beside?: ReactNode;
    readonly disabled?: boolean;
  }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few, as radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>): ReactElement {
  const { legend, quiet, look = 'segments', options, value, onChange } = props;
  const group = useId();
  return (
    <fieldset className="choice">
      <legend className={quiet ? 'unseen' : undefined}>{legend}</legend>
      <div className={look}>
        {options.map((option) => (
          <div className="option" key={String(option.value)} data-chosen={option.value === value || undefined}>
            <label title={option.name}>
              <input
                type="radio"
                aria-label={option.name}
                name={group}
                disabled={option.disabled}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
              />
              {option.label}
            </label>
            {option.beside}
          </div>
        ))}
      </div>
    </fieldset>
  );
}

export interface SwitchProps {
  readonly icon?: LucideIcon;
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly beside?: ReactNode;
}

export function Switch({ icon: Icon, label, note, checked, disabled, onChange, beside }: SwitchProps): ReactElement {
  return (
    <div className="switch">
      <label>
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
        />
        {Icon && <Icon aria-hidden />}
        <span>
          <strong>{label}</strong> {note && <small>{note}</small>}
        </span>
      </label>
      {beside}
    </div>
  );
}

export interface FoldProps {
  readonly title: string;
  /** What is chosen inside, readable while it is shut. */
  readonly note?: string;
  readonly startsOpen?: boolean;
  readonly ref?: Ref<HTMLDetailsElement>;
  readonly children: ReactNode;
}

/** Choices that lie one step further. */
export function Fold({ title, note, startsOpen, ref, children }: FoldProps): ReactElement {
  const [open] = useState(startsOpen);
  return (
    <details ref={ref} className="fold" open={open}>
      <summary>
        <span>
          {title} {note && <small>{note}</small>}
        </span>
        <ChevronDown aria-hidden />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** Opens a fold that may lie out of sight, and takes the eye and the keyboard there. */
export function goToFold(fold: HTMLDetailsElement | null): void {
  if (fold) {
    fold.open = true;
    fold.querySelector('summary')?.focus({ preventScroll: true });
    fold.scrollIntoView({ block: 'start' });
  }
}

interface ConfirmButtonProps {
  readonly label: string;
  /** What it says after the first press. Without it, one press is enough. */
  readonly question?: string;
  /** What the second press will do, said under it. */
  readonly warning?: string;
  readonly onConfirm: () => void;
}

/** Asks first, in its own place, so that the focus stays on it. */
export function ConfirmButton({ label, question, warning, onConfirm }: ConfirmButtonProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const press = (): void => {
    const asks = question !== undefined && !isAsking;
    setAsking(asks);
    if (!asks) {
      onConfirm();
    }
  };
  return (
    <>
      <button
        type="button"
        className={isAsking ? 'button danger' : 'button'}
        onClick={press}
        onBlur={() => setAsking(false)}
      >
        {isAsking ? question : label}
      </button>
      {isAsking && warning && (
        <span className="confirm-warning" role="alert">
          {warning}
        </span>
      )}
    </>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly className: string;
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, className, onFile }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    await (file && onFile(file));
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = '';
  };
  return (
    <>
      <button type="button" className={className} onClick={() => picker.current?.click()}>
        <FolderOpen aria-hidden />
        {label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.target)} />
    </>
  );
}
