import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PEGS, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { useChoices } from './choices.ts';

const RANGES = { pegs: PEGS, turnLimit: TURN_LIMIT };

export function RangeField({ option }: { readonly option: keyof typeof RANGES }): ReactElement {
  const { t } = useTranslation();
  const value = useChoices((choices) => choices[option]);
  const { least, most } = RANGES[option];
  return (
    <label className="field">
      {t(`block.chooser.${option}`, { least, most })}
      <input
        type="number"
        min={least}
        max={most}
        value={value}
        onChange={(event) => useChoices.setState({ [option]: event.target.value })}
      />
    </label>
  );
}
