import { Puzzle } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { drawLot } from '../../../device/chance.ts';
import { type Answer, isBareBlock, type Lesson, type Sentence, type Step } from '../../../lessons/lesson.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { isHole, placeOf } from '../../../rules/foldalatti/holes.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { focusHole } from '../../kit/focus.ts';
import { AnswerTool, Tool } from '../../kit/Tool.tsx';
import { startWithSeats } from '../../screens/online/entry.ts';
import { startGame } from '../../screens/play/openGame.ts';
import { ActionTool } from '../../state/actions.tsx';
import { useGameState } from '../../state/activeGame.ts';
import type { LessonToolsProps, LessonUi } from '../../state/gameModule.ts';
import { goTo } from '../../state/lazyParts.ts';
import { slugOf } from '../../state/navigation.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import type { BlockGame, BlockProps, BlockUiStore, OnBlock } from '../blockState.ts';
import { MoveTools } from '../Controls.tsx';
import { useChoices } from '../chooser/choices.ts';
import { PegMark } from '../diagrams.tsx';
import { bareBlockUi, blockUi } from '../gameUi.ts';
import { InsideTools } from '../InsideTools.tsx';
import { dealPicture, dealSetUp } from '../newGame.ts';
import { listPlaces, namePlace } from '../places.ts';

function AnswerLabel({ answer }: { readonly answer: Answer }): ReactElement {
  const { t } = useTranslation();
  if (answer === 'red' || answer === 'black') {
    return (
      <>
        <PegMark peg={answer} />
        {t(`block.tool.${answer}`)}
      </>
    );
  }
  return <>{isHole(answer) ? namePlace(t, answer) : t(`lesson.answer.${answer}`)}</>;
}

/** A lesson that has been won leads on to its mode's puzzles. */
function PuzzlesTool({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { standing } = useGameState(game).view;
  return standing?.ending ? (
    <Tool
      icon={Puzzle}
      label={t('learn.path.toPuzzles')}
      onPress={() => goTo(`puzzle/${slugOf(standing.options.mode)}`)}
    />
  ) : null;
}

function LessonTools({ game, step, onAnswer }: BlockProps & LessonToolsProps): ReactElement {
  const { task, mayInspect } = step;
  const rodHeld = useStore(game.ui, (ui) => ui.rod === 'held');
  useEffect(() => (rodHeld ? focusHole() : undefined), [rodHeld]);
  return (
    <>
      {(task.type === 'tip' || mayInspect) && (
        <ActionTool action={BLOCK_ACTIONS.tip} game={game} highlighted={task.type === 'tip'} />
      )}
      {mayInspect && <InsideTools game={game} />}
      {(rodHeld || (task.type === 'move' && task.moves[0]?.startsWith('rod:'))) && (
        <ActionTool action={BLOCK_ACTIONS.rod} game={game} highlighted={!rodHeld} />
      )}
      {task.type === 'read' && <PuzzlesTool game={game} />}
      {task.type === 'predict' &&
        task.choices.map((answer) => (
          <AnswerTool key={answer} onPress={() => onAnswer(answer)}>
            <AnswerLabel answer={answer} />
          </AnswerTool>
        ))}
      {task.type === 'move' && ['look', 'rod', 'left', 'right'].includes(task.moves[0] ?? '') && (
        <MoveTools game={game} highlighted />
      )}
    </>
  );
}

function prepareMove({ ui }: BlockGame, { lit, task }: Step, move: string | null): void {
  const push = parsePush(move ?? '');
  const pointed = push && task.type === 'watch' ? [push.hole] : [];
  ui.chooseColour(push?.colour ?? 'inTurn');
  ui.light({ top: [...(lit?.top ?? []), ...pointed], under: lit?.under ?? [] });
}

/** A step's sentence is about the hole, but the hand may also bring the rod, or a peg of the other colour. */
function whyWrong(move: string, asked: string): Sentence | undefined {
  const [made, wanted] = [parsePush(move), parsePush(asked)];
  if (move.startsWith('rod:')) {
    return asked.startsWith('rod:') ? 'lesson.wrong.litHole' : 'lesson.wrong.noRod';
  }
  return made && made.hole === wanted?.hole ? 'lesson.wrong.colour' : undefined;
}

export function startPractice(options: Lesson['play'], level = 1): void {
  const { view } = useChoices.getState();
  const record: GameRecord = { format: FORMAT, game: 'foldalatti', options, view, moves: [] };
  void (options.mode === 'solitaire'
    ? startGame({ ...record, options: { goal: dealPicture(), ...options } }, dealSetUp())
    : startWithSeats({ ...record, first: drawLot(COLOURS), seats: { black: { level } } }));
}

const blockLessonUi: LessonUi<OnBlock, BlockUiStore> = {
  gameUi: blockUi,
  beginStep: ({ ui }, { cutaway, tipped }) => ui.arrange(cutaway ? 'cutaway' : 'solid', tipped),
  prepareMove,
  whyWrong,
  showInside: ({ ui }) => ui.arrange('cutaway', false),
  untilTipped: ({ ui }, script) => script.until(ui, ({ handling }) => handling.is === 'inHand'),
  describeLit: (t, { lit, task }, { facing }) =>
    listPlaces(t, task.type === 'watch' ? [] : (lit?.top ?? []).map((hole) => placeOf(hole, facing))),
  Tools: LessonTools,
  play: startPractice,
};

export function lessonUiFor(record: GameRecord): LessonUi<OnBlock, BlockUiStore> {
  return isBareBlock(record) ? { ...blockLessonUi, gameUi: bareBlockUi, isToy: true } : blockLessonUi;
}
