import type { TFunction } from 'i18next';
import type { Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import { opponentOf } from '../../rules/foldalatti/bores.ts';
import { placeOf } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import type { BlockEvent, Ending, Push, Rodding } from '../../rules/foldalatti/state.ts';
import type { BlockView, Standing } from '../../rules/foldalatti/view.ts';
import { seatName } from '../../words/wording.ts';
import type { OnBlock } from './blockState.ts';
import { listPlaces, namePlace } from './places.ts';

function tellPush(t: TFunction, setup: GameSetup, view: BlockView, { hole, colour, fallen }: Push): string[] {
  const place = namePlace(t, placeOf(hole, view.facing));
  const name = seatName(t, setup, colour);
  const sentences: string[] = [
    setup.first ? t('block.told.pushed', { name, place }) : t(`block.told.wentIn.${colour}`, { place }),
  ];
  if (fallen) {
    sentences.push(t(`block.told.fell.${fallen.colour}`));
  }
  if (fallen && setup.first) {
    sentences.push(t(`block.told.fate.${fallen.fate}`, { name }));
  }
  return sentences;
}

function tellRodding(t: TFunction, setup: GameSetup, { bores }: Rodding): string[] {
  const pegs = bores.flatMap((bore) => bore.pegs);
  const captives = pegs.filter(({ fate }) => fate === 'captive');
  const name = captives[0] && seatName(t, setup, opponentOf(captives[0].colour));
  return [
    pegs.length > 0 ? t('block.told.rodded', { count: pegs.length }) : t('block.told.roddedNothing'),
    ...(name ? [t('block.told.captives', { name, count: captives.length })] : []),
  ];
}

function tellEvent(t: TFunction, setup: GameSetup, view: BlockView, event: BlockEvent): string[] {
  switch (event.type) {
    case 'pushed':
      return tellPush(t, setup, view, event);
    case 'looked':
      return [
        event.by === 'solo'
          ? t('block.told.youLooked')
          : t('block.told.looked', { name: seatName(t, setup, event.by) }),
      ];
    case 'passed':
      return [t('block.told.passed', { name: seatName(t, setup, event.by) })];
    case 'turned':
      return [t(`block.told.turned.${event.direction}`, { name: seatName(t, setup, event.by) })];
    case 'rodded':
      return tellRodding(t, setup, event);
    case 'encircled': {
      const places = listPlaces(
        t,
        event.holes.map((hole) => placeOf(hole, view.facing)),
      );
      return [t(`block.told.encircled.${event.colour}`, { count: event.holes.length, places })];
    }
    case 'ended':
      // The prompt says it, so that it is there after a reload too.
      return [];
  }
}

export function tellBlock(t: TFunction, setup: GameSetup, { view, events, moveCount }: Shown<OnBlock>): string[] {
  const starter = view.standing?.toMove;
  if (moveCount === 0 && (starter === 'red' || starter === 'black')) {
    return [t('page.starts', { name: seatName(t, setup, starter) })];
  }
  // After a reload or an undo the latest push is told again, as the players must keep it in mind.
  const told = events.length === 0 && view.latestPush ? [view.latestPush] : events;
  return told.flatMap((event) => tellEvent(t, setup, view, event));
}

/** Once a push is buried in a hidden game, its place is told no more: that is for the players to remember. */
export function recapBlock(
  t: TFunction,
  setup: GameSetup,
  shown: Shown<OnBlock>,
  later: readonly Shown<OnBlock>[],
): string[] {
  const [first] = shown.events;
  const isBuried =
    first?.type === 'pushed' &&
    later.some(({ events }) => events.some((event) => event.type === 'pushed' && event.hole === first.hole));
  return tellBlock(t, setup, shown).slice(setup.view === 'memory' && isBuried ? 1 : 0);
}

export function nameMove(t: TFunction, move: string, view: BlockView): string {
  const push = parsePush(move);
  if (!push) {
    const tool = (['look', 'left', 'right', 'rod'] as const).find((name) => name === move);
    return tool ? t(`block.hint.${tool}`) : '';
  }
  const place = namePlace(t, placeOf(push.hole, view.facing));
  return t(`block.hint.${push.colour ?? 'push'}`, { place });
}

/** Who won, and why. */
export function tellEnding(
  t: TFunction,
  setup: GameSetup,
  { options, turns, setUp }: Standing,
  ending: Ending,
): string {
  const { result, reason, scores } = ending;
  const figures = { more: Math.max(scores.red, scores.black), fewer: Math.min(scores.red, scores.black) };
  if (result === 'solved' || options.mode === 'solitaire') {
    return t('block.ending.solved', { count: turns - setUp });
  }
  if (result === 'draw') {
    return reason === 'passes' || reason === 'turnLimit'
      ? t(`block.ending.draw.${reason}${figures.more > 0 ? 'Level' : ''}`, figures)
      : t('block.ending.draw.finalCount', figures);
  }
  const why = reason === 'passes' || reason === 'turnLimit' || reason === 'resigned' ? reason : options.mode;
  return t(`block.ending.win.${why}`, { name: seatName(t, setup, result), ...figures });
}
