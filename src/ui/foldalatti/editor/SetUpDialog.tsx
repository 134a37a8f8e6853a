import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATIONS } from '../../../lessons/topics.ts';
import { pegsOf, startOf } from '../../../puzzles/draft.ts';
import { COLOURS, type Colour } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Place } from '../../../rules/foldalatti/holes.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { PEGS, readBlockOptions } from '../../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../../rules/foldalatti/patterns.ts';
import { handsOf, losesPegs } from '../../../rules/foldalatti/start.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Choice, Fold, Switch } from '../../kit/fields.tsx';
import { closeDialog } from '../../state/navigation.ts';
import { PATTERN_NAMES, patternOf, READY_PATTERNS } from '../chooser/choices.ts';
import { GridEditor } from '../chooser/GridEditor.tsx';
import { NumberField, type PatternChoice, PatternFields, RANGES } from '../chooser/goalFields.tsx';
import { ModeSelect } from '../chooser/ModeSelect.tsx';
import { describeFault, type EditorProps, useDraft } from './editor.ts';
import '../chooser/chooser.css';

const FIRST_PICTURE = '....r....';

function LostField({ editor, colour }: EditorProps & { readonly colour: Colour }): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft(editor);
  const { lost, mode } = draft;
  const { captivesToWin } = MODES[mode];
  const hand = handsOf(startOf(draft), pegsOf(draft))[colour];
  const most = Math.max(lost[colour], captivesToWin ? captivesToWin - 1 : Math.min(lost[colour] + hand, PEGS.most));
  return (
    <label className="field">
      <span>
        {t(`learn.editor.${captivesToWin ? 'captive' : 'out'}.${colour}`)}{' '}
        <small>({t('block.score.hand', { count: Math.max(hand, 0) })})</small>
      </span>
      <select
        value={lost[colour]}
        onChange={({ target }) => editor.edited.change({ lost: { ...lost, [colour]: Number(target.value) } })}
      >
        {[...Array(most + 1).keys()].map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  );
}

function GoalFields({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const { options } = useDraft(editor);
  const goal = typeof options.goal === 'string' ? options.goal : 'same';
  const kind = goal === 'same' || goal === 'mirror' ? goal : 'own';
  const setGoal = (next: string): void => editor.edited.change({ options: { ...options, goal: next } });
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

function DraftPatternFields({ editor }: EditorProps): ReactElement {
  const { mode, options } = useDraft(editor);
  const [choice, setChoice] = useState((): PatternChoice => {
    const read = readBlockOptions({ mode, pattern: options.pattern });
    const shapes = read.ok ? read.value.pattern : THREE_IN_A_ROW;
    const ready = PATTERN_NAMES.find((name) => READY_PATTERNS[name].join(';') === shapes.join(';'));
    return { pattern: ready ?? 'own', ownShapes: shapes.map((shape) => [...shape]) };
  });
  const change = (changed: Partial<PatternChoice>): void => {
    setChoice({ ...choice, ...changed });
    editor.edited.change({ options: { ...options, pattern: patternOf({ ...choice, ...changed }) } });
  };
  return <PatternFields {...choice} mode={mode} onChange={change} />;
}

/** Each option that the mode can use. */
function OptionFields({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const { mode, options } = useDraft(editor);
  const usable = MODES[mode].options;
  const set = (option: string, value: unknown): void =>
    editor.edited.change({ options: { ...options, [option]: value } });
  const numbers = (['pegs', 'turnLimit'] as const).filter((option) => usable.includes(option));
  const textOf = (option: 'pegs' | 'turnLimit'): string => String(options[option] ?? RANGES[option].usual);
  return (
    <>
      {usable.includes('pattern') && <DraftPatternFields editor={editor} />}
      {VARIATIONS.filter((variation) => usable.includes(variation)).map((variation) => (
        <Switch
          key={variation}
          label={t(`block.variation.${variation}.name`)}
          checked={options[variation] === true}
          onChange={(checked) => set(variation, checked)}
        />
      ))}
      <Fold
        title={t('block.chooser.moreOptions')}
        note={numbers.map((option) => t(`analysis.option.${option}`, { number: textOf(option) })).join(' · ')}
      >
        {numbers.map((option) => (
          <NumberField
            key={option}
            option={option}
            value={textOf(option)}
            onChange={(text) => set(option, text && Number(text))}
          />
        ))}
      </Fold>
    </>
  );
}

/** All of a position but its pegs. */
export function SetUpDialog({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft(editor);
  const { mode, first } = draft;
  return (
    <Dialog title={t('learn.editor.setUp')} size="narrow">
      <DialogBody>
        <ModeSelect mode={mode} onChange={(chosen) => editor.edited.change({ mode: chosen })} />
        {MODES[mode].solo ? (
          <GoalFields editor={editor} />
        ) : (
          <Choice
            legend={t('learn.editor.first')}
            options={COLOURS.map((value) => ({ value, label: t(`page.seat.${value}`) }))}
            value={first}
            onChange={(colour) => editor.edited.change({ first: colour })}
          />
        )}
        {losesPegs(mode) && COLOURS.map((colour) => <LostField key={colour} editor={editor} colour={colour} />)}
        <OptionFields editor={editor} />
      </DialogBody>
      <div className="dialog-foot">
        <p className="warning" aria-live="polite">
          {describeFault(t, draft)}
        </p>
        <button type="button" className="button primary" onClick={closeDialog}>
          {t('lesson.done')}
        </button>
      </div>
    </Dialog>
  );
}
