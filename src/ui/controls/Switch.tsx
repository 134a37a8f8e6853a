import type { ReactElement, ReactNode } from 'react';

export interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly beside?: ReactNode;
}

export function Switch({ label, note, checked, disabled, onChange, beside }: SwitchProps): ReactElement {
  return (
    <div className="switch">
      <label>
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span>
          <strong>{label}</strong> {note && <small>{note}</small>}
        </span>
      </label>
      {beside}
    </div>
  );
}
