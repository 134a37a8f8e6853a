// Two passages whose figure is the top face: a pattern to draw, and Encircle's groups.
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { BLOCK_FIGURES } from '../../../explainer/foldalatti/figures.ts';
import { bareBlock } from '../../../explainer/foldalatti/positions.ts';
import { type Group, groupAt, waysToFit } from '../../../explainer/foldalatti/shapes.ts';
import { makeRod } from '../../../rules/foldalatti/freePlay.ts';
import { HOLES, type Hole } from '../../../rules/foldalatti/holes.ts';
import { makePush, parsePush } from '../../../rules/foldalatti/legal.ts';
import type { Shape } from '../../../rules/foldalatti/patterns.ts';
import type { BlockView } from '../../../rules/foldalatti/view.ts';
import { Caption, FigureRow, Slider, StartAgain } from '../../screens/rules/figureControls.tsx';
import { type Still, Stills } from '../../screens/rules/parts.tsx';
import { gameState, useGameState } from '../../state/activeGame.ts';
import type { Passage } from '../../state/rulesText.ts';
import type { BlockGame } from '../blockState.ts';
import { Grid } from '../diagrams.tsx';
import { listPlaces } from '../places.ts';
import {
  type BlockRun,
  blockFigure,
  blockPassage,
  FigureOverlay,
  type RunProps,
  runOnBlock,
  seenAs,
} from './blockRuns.tsx';
import { facesStill, viewAfter } from './flatDiagrams.tsx';

const CLOSE = seenAs('closeStanding');

function viewOf({ table }: BlockRun): BlockView {
  return gameState(table.game.getState()).view;
}

function useView({ table }: BlockRun): BlockView {
  return useGameState(useStore(table.game)).view;
}

/** The shape is whatever stands in the block. */
function useWays(run: BlockRun): { readonly ways: readonly Shape[]; readonly at: number } {
  const { bores } = useView(run);
  const shape = HOLES.filter((hole) => bores[hole].length > 0);
  const ways = waysToFit(shape);
  return { ways, at: ways.findIndex((way) => way.join() === shape.join()) };
}

function pushesOf(shape: Shape): string[] {
  return shape.map((hole) => makePush(hole, 'red'));
}

function Ways({ ways, at }: { readonly ways: readonly Shape[]; readonly at?: number }): ReactElement {
  return (
    <span className="placements">
      {ways.map((way, index) => (
        <span key={way.join()} data-chosen={index === at || undefined}>
          <Grid pegAt={(place) => (way.includes(place) ? 'red' : undefined)} />
        </span>
      ))}
    </span>
  );
}

function WaysControls({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { ways, at } = useWays(run);
  return (
    <div className="ways">
      <FigureRow>
        <Slider
          label={t('guide.ways')}
          ends={['', `${at + 1}/${ways.length}`]}
          value={Math.max(0, at)}
          max={Math.max(0, ways.length - 1)}
          valueText={listPlaces(t, ways[at] ?? [])}
          onChange={(index) => run.jump(pushesOf(ways[index] ?? []))}
        />
      </FigureRow>
      <Ways ways={ways} at={at} />
    </div>
  );
}

function WaysCaption({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { length } = useWays(run).ways;
  return <Caption>{length > 0 ? t('guide.figure.ways', { count: length }) : t('guide.figure.noShape')}</Caption>;
}

/** A press fills an empty hole, and empties a filled one. */
export function patternsPassage(shape: Shape): Passage {
  const run: BlockRun = runOnBlock(
    { record: bareBlock({}, pushesOf(shape).join(' ')), beats: [] },
    {
      filter(move) {
        const hole = parsePush(move)?.hole;
        return hole ? (viewOf(run).bores[hole].length > 0 ? makeRod(hole) : makePush(hole, 'red')) : move;
      },
      arrange(game, state, next) {
        CLOSE.arrange(game, state, next);
        game.ui.chooseColour('red');
      },
    },
  );
  const still = (t: TFunction, ways: readonly Shape[]): Still => ({
    diagram: <Ways ways={ways} />,
    label: t('block.card.shape', { places: listPlaces(t, shape) }),
    caption: t('guide.figure.ways', { count: ways.length }),
  });
  return blockPassage(
    'patterns',
    blockFigure(run, { caption: <WaysCaption run={run} /> }),
    <>
      <WaysControls run={run} />
      <Stills stills={(t) => [still(t, waysToFit(shape))]} />
    </>,
  );
}

function tellGroup(t: TFunction, { open }: Group): string {
  return open.length > 0 ? t('guide.figure.group', { count: open.length }) : t('guide.figure.shutIn');
}

function groupIn({ bores }: BlockView, hole: Hole): Group | null {
  return bores[hole].length > 0 ? groupAt(bores, hole) : null;
}

interface GroupProps extends RunProps {
  /** The peg that was pressed last. */
  readonly asked: StoreApi<{ readonly hole: Hole }>;
}

function useGroup({ run, asked }: GroupProps): Group | null {
  return groupIn(useView(run), useStore(asked).hole);
}

function GroupCaption(props: GroupProps): ReactElement {
  const { t } = useTranslation();
  const group = useGroup(props);
  return <Caption>{group ? tellGroup(t, group) : t('guide.block.groups.try')}</Caption>;
}

function GroupOverlay(props: GroupProps): ReactElement {
  const { t } = useTranslation();
  const open = useGroup(props)?.open ?? [];
  const mark = { badge: <b className="open-side">{t('guide.openSide')}</b>, words: t('guide.openSide') };
  return <FigureOverlay run={props.run} markOf={(hole) => (open.includes(hole) ? mark : null)} />;
}

/** A press on a peg shows its group, and one on an empty hole fills it. */
export function groupsPassage(): Passage {
  const first: Hole = 'a1';
  const asked = createStore<{ readonly hole: Hole }>(() => ({ hole: first }));
  const run: BlockRun = runOnBlock(BLOCK_FIGURES.groups, {
    filter(move) {
      const hole = parsePush(move)?.hole;
      const isTaken = hole && viewOf(run).bores[hole].length > 0;
      if (isTaken) {
        asked.setState({ hole });
        light(run.table.game.getState());
      }
      return isTaken ? null : move;
    },
    arrange(game, state, next) {
      CLOSE.arrange(game, state, next);
      light(game);
    },
  });

  function light(game: BlockGame): void {
    game.ui.light({ top: groupIn(gameState(game).view, asked.getState().hole)?.pegs ?? [], under: [] });
  }

  const view = viewAfter(BLOCK_FIGURES.groups.record);
  const group = groupAt(view.bores, first);
  const startAgain = (): void => {
    asked.setState({ hole: first });
    run.lay();
  };
  return blockPassage(
    'groups',
    blockFigure(run, {
      caption: <GroupCaption {...{ run, asked }} />,
      overlay: <GroupOverlay {...{ run, asked }} />,
    }),
    <>
      <FigureRow>
        <StartAgain onPress={startAgain} isNamed />
      </FigureRow>
      <Stills stills={(t) => [facesStill(t, view, tellGroup(t, group), { top: group.pegs, under: [] })]} />
    </>,
  );
}
