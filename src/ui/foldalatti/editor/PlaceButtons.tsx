import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../../device/settings.ts';
import { tapped } from '../../../puzzles/draft.ts';
import { BORE_DEPTH } from '../../../rules/foldalatti/bores.ts';
import { parseBore } from '../../../rules/foldalatti/start.ts';
import { anchor } from '../../../scene/table/anchors.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { markFor } from '../analysis/verdicts.tsx';
import { PegMark } from '../diagrams.tsx';
import { RowLabels } from '../Overlay.tsx';
import { namePlaceInFull, PLACES } from '../places.ts';
import { type EditorProps, useDraft, useJudgedDraft } from './editor.ts';

const DEPTHS = ['top', 'middle', 'bottom'] as const;
const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -BORE_DEPTH,
  ArrowRight: BORE_DEPTH,
};

/** A button over each of the 27 places. They are one stop for Tab, and arrow keys go from one to the next. */
export function PlaceButtons({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const { holes } = useDraft(editor);
  const judged = useJudgedDraft(editor);
  const showsVerdicts = useSettings((settings) => settings.verdicts);
  const surface = useTable((table) => table.surface);
  const group = useRef<HTMLFieldSetElement>(null);
  const [current, setCurrent] = useState(0);

  const step = (event: KeyboardEvent, from: number): void => {
    const by = STEPS[event.key];
    if (by) {
      event.preventDefault();
      group.current?.querySelectorAll('button')[from + by]?.focus();
    }
  };

  return (
    <>
      <fieldset className="places" aria-label={t('learn.editor.places')} ref={group}>
        {PLACES.map((place, bore) => (
          <div key={place}>
            {DEPTHS.map((level, depth) => {
              const index = bore * BORE_DEPTH + depth;
              const peg = parseBore(holes[place])[depth];
              const content = peg ? t(`block.tool.${peg}`) : t('block.seen.empty');
              const name = `${namePlaceInFull(t, place)}, ${t(`learn.editor.depth.${level}`)}: ${content}`;
              const mark = depth === 0 && showsVerdicts ? markFor(t, judged, place) : null;
              return (
                <button
                  key={level}
                  type="button"
                  className="spot place"
                  ref={anchor(`place:${place}:${depth}`)}
                  tabIndex={index === current ? 0 : -1}
                  data-empty={!peg || undefined}
                  aria-label={mark ? `${name}, ${mark.words}` : name}
                  onFocus={() => setCurrent(index)}
                  onKeyDown={(event) => step(event, index)}
                  onClick={() => editor.edited.change({ holes: { ...holes, [place]: tapped(holes[place], depth) } })}
                >
                  {surface === 'noWebgl' && <PegMark peg={peg ?? 'any'} />}
                  {mark?.badge}
                </button>
              );
            })}
          </div>
        ))}
      </fieldset>
      {surface === 'ready' && <RowLabels />}
    </>
  );
}
