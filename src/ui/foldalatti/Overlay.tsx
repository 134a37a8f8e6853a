import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import { placeOf } from '../../rules/foldalatti/holes.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { type SlowPush, slowPushIn } from '../../scene/foldalatti/posture.ts';
import { labelSideOf } from '../../scene/foldalatti/postureFraming.ts';
import { SLOW_PUSH } from '../../scene/foldalatti/slowPush.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { useGameState } from '../state/activeGame.ts';
import { HoleButtons, type HoleProps } from './HoleButtons.tsx';
import { usePosture } from './selectors.ts';
import './inside.css';

const ROW_NAMES = ['near', 'middle', 'far'] as const;

/** Apart, the slabs no longer show which lay in front. Each hole's own name says that to a screen reader. */
export function RowLabels({ isLevel }: { readonly isLevel?: boolean }): ReactElement {
  const { t } = useTranslation();
  // From behind, the near row is the far one. From a side, the slabs are no rows.
  const names = [ROW_NAMES, [], ROW_NAMES.toReversed()][useTable((table) => table.quarter)] ?? [];
  return (
    <>
      {names.map((name, row) => (
        <span
          key={name}
          className="spot row-label"
          data-level={isLevel || undefined}
          ref={anchor(`rowLabel:${row}`)}
          aria-hidden
        >
          <b>{t(`inside.row.${name}`)}</b>
        </span>
      ))}
    </>
  );
}

type Age = 'entering' | 'newest' | 'middle' | 'oldest' | 'oldestNow' | 'wasOldest';

/**
 * What the pegs of a slow push are called, the entering one first. `depth` counts those that the push left in the bore.
 * The three of a full bore keep their names until the oldest is out.
 */
function agesOf({ push, share }: SlowPush, depth: number): Age[] {
  if (push.fallen) {
    return share > SLOW_PUSH.out
      ? ['newest', 'middle', 'oldestNow', 'wasOldest']
      : ['entering', 'newest', 'middle', 'oldest'];
  }
  return depth === BORE_DEPTH ? ['newest', 'middle', 'oldest'] : (['newest', 'oldest'] as const).slice(0, depth);
}

function AgeLabels({ slowPush, view }: { readonly slowPush: SlowPush; readonly view: BlockView }): ReactElement {
  const { t } = useTranslation();
  const { hole } = slowPush.push;
  const side = labelSideOf(placeOf(hole, view.facing)) < 0 ? 'left' : 'right';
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
export function Overlay({ game, markOf }: HoleProps): ReactElement {
  const { view } = useGameState(game).shown;
  const posture = usePosture(game);
  // A win is celebrated before the block opens.
  const drawn = useTable((table) => table.surface === 'ready' && !table.celebrating);
  const slowPush = slowPushIn(posture);
  if (slowPush) {
    return <AgeLabels slowPush={slowPush} view={view} />;
  }
  return (
    <>
      <HoleButtons game={game} markOf={markOf} />
      {drawn && (posture.is === 'cutaway' || posture.is === 'levelCutaway') && (
        <RowLabels isLevel={posture.is === 'levelCutaway'} />
      )}
    </>
  );
}
