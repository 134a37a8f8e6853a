import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tapped } from '../../../puzzles/draft.ts';
import { BORE_DEPTH } from '../../../rules/foldalatti/bores.ts';
import { parseBore } from '../../../rules/foldalatti/start.ts';
import { anchor } from '../../../scene/table/anchors.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { RowLabels } from '../inside/Overlay.tsx';
import { PegMark } from '../PegMark.tsx';
import { namePlace, PLACES } from '../places.ts';
import { useDraft } from './editedDraft.ts';

const DEPTHS = ['top', 'middle', 'bottom'] as const;
const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -BORE_DEPTH,
  ArrowRight: BORE_DEPTH,
};

/** A button over each of the 27 places. They are one stop for Tab, and arrow keys go from one to the next. */
export function PlaceButtons(): ReactElement {
  const { t } = useTranslation();
  const holes = useDraft((draft) => draft.holes);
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
            {DEPTHS.map((name, depth) => {
              const index = bore * BORE_DEPTH + depth;
              const peg = parseBore(holes[place])[depth];
              const content = peg ? t(`block.tool.${peg}`) : t('block.seen.empty');
              return (
                <button
                  key={name}
                  type="button"
                  className="spot place"
                  ref={anchor(`place:${place}:${depth}`)}
                  tabIndex={index === current ? 0 : -1}
                  data-empty={!peg || undefined}
                  aria-label={`${namePlace(t, place)}, ${t(`learn.editor.depth.${name}`)}: ${content}`}
                  onFocus={() => setCurrent(index)}
                  onKeyDown={(event) => step(event, index)}
                  onClick={() => useDraft.setState({ holes: { ...holes, [place]: tapped(holes[place], depth) } })}
                >
                  {surface === 'noWebgl' && <PegMark peg={peg ?? 'any'} />}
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
