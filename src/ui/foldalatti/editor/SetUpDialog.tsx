import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { pegsOf, startOf } from '../../../puzzles/draft.ts';
import { COLOURS, type Colour } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Place } from '../../../rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES } from '../../../rules/foldalatti/modes.ts';
import { handsOf, losesPegs } from '../../../rules/foldalatti/start.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Dialog, DialogBody } from '../../dialogs/Dialog.tsx';
import { closeDialog } from '../../navigation/navigation.ts';
import { GridEditor } from '../chooser/GridEditor.tsx';
import { useDraft } from './editedDraft.ts';
import { describeFault } from './verdict.ts';
import '../chooser/chooser.css';

const FIRST_PICTURE = '....r....';

function LostField({ colour }: { readonly colour: Colour }): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const { lost, mode } = draft;
  const { captivesToWin } = MODES[mode];
  const hand = handsOf(startOf(draft), pegsOf(draft))[colour];
  const most = Math.max(lost[colour], captivesToWin ? captivesToWin - 1 : lost[colour] + hand);
  return (
    <label className="field">
      <span>
        {t(`learn.editor.${captivesToWin ? 'captive' : 'out'}.${colour}`)}{' '}
        <small>({t('block.score.hand', { count: Math.max(hand, 0) })})</small>
      </span>
      <select
        value={lost[colour]}
        onChange={({ target }) => useDraft.setState({ lost: { ...lost, [colour]: Number(target.value) } })}
      >
        {[...Array(most + 1).keys()].map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  );
}

function GoalFields(): ReactElement {
  const { t } = useTranslation();
  const options = useDraft((draft) => draft.options);
  const goal = typeof options.goal === 'string' ? options.goal : 'same';
  const kind = goal === 'same' || goal === 'mirror' ? goal : 'own';
  const setGoal = (next: string): void => useDraft.setState({ options: { ...options, goal: next } });
  const pegAt = (place: Place): Colour | undefined => wantedUnder(goal, place, () => undefined);
  const cycle = (place: Place): void => {
    const at = HOLES.indexOf(place);
    const [picture] = ['.rb.'.charAt('.rb'.indexOf(goal.charAt(at)) + 1), 'r']
      .map((letter) => goal.slice(0, at) + letter + goal.slice(at + 1))
      // A picture asks for at least one peg.
      .filter((letters) => /[rb]/.test(letters));
    setGoal(picture ?? goal);
  };
  return (
    <>
      <Choice
        legend={t('block.card.wanted')}
        options={(['same', 'mirror', 'own'] as const).map((value) => ({
          value,
          label: t(`learn.editor.goal.${value}`),
        }))}
        value={kind}
        onChange={(value) => setGoal(value === 'own' ? FIRST_PICTURE : value)}
      />
      {kind === 'own' && (
        <GridEditor
          label={t('learn.editor.goal.own')}
          pegAt={pegAt}
          wordAt={(place) => {
            const peg = pegAt(place);
            return peg ? t(`block.tool.${peg}`) : t('learn.editor.goal.any');
          }}
          onPress={cycle}
        />
      )}
    </>
  );
}

/** All of a position but its pegs. */
export function SetUpDialog(): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const { mode, first } = draft;
  return (
    <Dialog title={t('learn.editor.setUp')} size="narrow">
      <DialogBody>
        <label className="field">
          {t('block.chooser.mode')}
          <select
            value={mode}
            onChange={({ target }) => useDraft.setState({ mode: MODE_NAMES[target.selectedIndex] ?? mode })}
          >
            {MODE_NAMES.map((name) => (
              <option key={name} value={name}>
                {t(`block.mode.${name}.name`)}
              </option>
            ))}
          </select>
        </label>
        {MODES[mode].solo ? (
          <GoalFields />
        ) : (
          <Choice
            legend={t('learn.editor.first')}
            options={COLOURS.map((value) => ({ value, label: t(`page.seat.${value}`) }))}
            value={first}
            onChange={(colour) => useDraft.setState({ first: colour })}
          />
        )}
        {losesPegs(mode) && COLOURS.map((colour) => <LostField key={colour} colour={colour} />)}
        <p className="warning" aria-live="polite">
          {describeFault(t, draft)}
        </p>
        <button type="button" className="button primary" onClick={closeDialog}>
          {t('lesson.done')}
        </button>
      </DialogBody>
    </Dialog>
  );
}
