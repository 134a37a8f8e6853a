import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { columnOf, placeOf } from '../../../rules/foldalatti/holes.ts';
import type { BlockView } from '../../../rules/foldalatti/view.ts';
import type { SlowPush } from '../../../scene/foldalatti/posture.ts';
import { anchor } from '../../../scene/table/anchors.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { useGameState } from '../../games/activeGame.ts';
import { HoleButtons } from '../HoleButtons.tsx';
import type { BlockProps } from '../uiState.ts';
import { useFacingView } from '../useFacingView.ts';
import { useLooks } from './blockLooks.ts';
import { agesOf } from './slowPushWords.ts';
import './inside.css';

const ROW_NAMES = ['near', 'middle', 'far'] as const;

/** Apart, the slabs no longer show which lay in front. Each hole's own name says that to a screen reader. */
export function RowLabels(): ReactElement {
  const { t } = useTranslation();
  // From behind, the near row is the far one. From a side, the slabs are no rows.
  const names = [ROW_NAMES, [], ROW_NAMES.toReversed()][useTable((table) => table.quarter)] ?? [];
  return (
    <>
      {names.map((name, row) => (
        <span key={name} className="spot row-label" ref={anchor(`rowLabel:${row}`)} aria-hidden>
          <b>{t(`inside.row.${name}`)}</b>
        </span>
      ))}
    </>
  );
}

function AgeLabels({ slowPush, view }: { readonly slowPush: SlowPush; readonly view: BlockView }): ReactElement {
  const { t } = useTranslation();
  const { hole } = slowPush.push;
  // Toward the middle, where a narrow screen has room for them.
  const side = columnOf(placeOf(hole, view.facing)) === 2 ? 'left' : 'right';
  return (
    <>
      {agesOf(slowPush, view.bores[hole].length).map((age, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a label stays with its peg when the peg's name changes.
        <span key={index} className="spot peg-age" ref={anchor(`slow:${index}`)} data-age={age} data-side={side}>
          <b>{t(`inside.slow.age.${age}`)}</b>
        </span>
      ))}
    </>
  );
}

/** What lies over the block: its holes and the cutaway's labels. A slow push takes no move, and has labels alone. */
export function Overlay({ game }: BlockProps): ReactElement {
  const { view } = useGameState(game).shown;
  const { posture, slowPush } = useLooks(game);
  // A win is celebrated before the block opens.
  const drawn = useTable((table) => table.surface === 'ready' && !table.celebrating);
  useFacingView(game);
  if (slowPush) {
    return <AgeLabels slowPush={slowPush} view={view} />;
  }
  return (
    <>
      <HoleButtons game={game} />
      {drawn && posture === 'cutaway' && <RowLabels />}
    </>
  );
}
