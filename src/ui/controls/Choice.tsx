import { type ReactElement, type ReactNode, useId } from 'react';

export interface ChoiceProps<Value> {
  readonly legend: string;
  /** The legend is for screen readers alone. */
  readonly quiet?: boolean;
  /** `segments` is a row of short words; `cards` have room for a picture and a sentence. */
  readonly look?: 'segments' | 'cards';
  readonly options: readonly {
    readonly value: Value;
    readonly label: ReactNode;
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
            <label>
              <input
                type="radio"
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
