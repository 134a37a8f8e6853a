import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../controls/Choice.tsx';
import { isFar } from '../../games/chosenSeats.ts';
import { useChoices } from './choices.ts';

interface OpponentChoiceProps {
  readonly levels: readonly string[];
  /** In Solitaire it stays in place, or the modes under it would jump. */
  readonly disabled?: boolean;
}

/** The short way to a game alone: the computer takes black, unless it has been seated otherwise. */
export function OpponentChoice({ levels, disabled }: OpponentChoiceProps): ReactElement {
  const { t } = useTranslation();
  const { red, black } = useChoices();
  const level = black.level ?? red.level;
  const setLevel = (chosen: number): void =>
    useChoices.setState(
      red.level && !black.level ? { red: { ...red, level: chosen } } : { black: { name: black.name, level: chosen } },
    );
  const seatPeople = (far?: true): void =>
    useChoices.setState({ red: { name: red.name }, black: { name: black.name, far } });
  const people = isFar(red) || isFar(black) ? 'far' : 'here';
  return (
    <fieldset className="opponent" disabled={disabled}>
      <Choice
        legend={t('block.chooser.opponent')}
        quiet
        options={[
          { value: 'here', label: t('block.chooser.twoPeople') },
          { value: 'far', label: t('online.farShort') },
          { value: 'computer', label: t('block.chooser.againstComputer') },
        ]}
        value={level === undefined ? people : 'computer'}
        onChange={(who) => (who === 'computer' ? setLevel(1) : seatPeople(who === 'far' || undefined))}
      />
      {level !== undefined && (
        <Choice
          legend={t('block.chooser.level')}
          options={levels.map((label, index) => ({ value: index + 1, label }))}
          value={level}
          onChange={setLevel}
        />
      )}
    </fieldset>
  );
}
