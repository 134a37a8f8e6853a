// A set on paper. Holes go by their numbers there, whatever the settings say.
import type { TFunction } from 'i18next';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { solutionOf, type Turn } from '../../../classroom/answerKey.ts';
import { keyOf, type PuzzleTask, startOfTask, type Task, type TaskSet } from '../../../classroom/taskSet.ts';
import { type Idea, ideaOf } from '../../../puzzles/idea.ts';
import { COLOURS, type Colour, opponentOf } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../../rules/foldalatti/holes.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { placementsOf } from '../../../rules/foldalatti/patterns.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { isolate } from '../../../words/isolate.ts';
import { Switch } from '../../kit/fields.tsx';
import { fitsQrCode, QrCode } from '../../kit/LinkCard.tsx';
import { Paper, PrintButton, Sheet } from '../../kit/paper.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { loadTextsApart } from '../../state/language.ts';
import { pageScreen } from '../../state/pageScreen.ts';
import { numberOf } from '../places.ts';
import { BlockDiagram, PegSample } from './BlockDiagram.tsx';
import { addressOfOwnSet, ClassPage, linkToSet, type SetProps } from './parts.tsx';
import { withAnswers } from './taskScreens.tsx';
import { aboutTask, nameOfTask } from './words.ts';
import './sheets.css';

interface Answer {
  readonly firstMoves: readonly string[];
  readonly idea: Idea;
  readonly line: readonly Turn[];
}

async function answerTo(task: Task): Promise<Answer | null> {
  if (task.is === 'lesson') {
    return null;
  }
  const puzzle = await withAnswers(task);
  const numberIn = (move: string): number => numberOf(parsePush(move)?.hole ?? 'c3');
  const firstMoves = puzzle?.answers.toSorted((one, other) => numberIn(one) - numberIn(other)) ?? [];
  const [first] = firstMoves;
  if (!first) {
    return null;
  }
  const start = startOfTask(task);
  return { firstMoves, idea: ideaOf(start, first), line: solutionOf(start, task.within, first) };
}

function nameMoveOnPaper(t: TFunction, move: string): string {
  const push = parsePush(move);
  if (!push) {
    return t(move === 'look' ? 'block.hint.look' : 'analysis.pass');
  }
  return t(`block.hint.${push.colour ?? 'push'}`, { place: t(`block.numbered.${push.hole}`) });
}

function listNumbers(holes: readonly Hole[], between: string): string {
  return holes.map(numberOf).join(between);
}

/** What the diagram does not show. */
function factsOf(t: TFunction, { options, hand, lost }: BlockState): string[] {
  const { captivesToWin, solo } = MODES[options.mode];
  const { goal } = options;
  if (solo) {
    const wanted = (colour: Colour): string =>
      listNumbers(
        HOLES.filter((hole) => wantedUnder(goal, hole, () => undefined) === colour),
        ', ',
      ) || t('block.card.nowhere');
    const isOfTop = goal === 'same' || goal === 'mirror';
    return [t(`classroom.paper.goal.${isOfTop ? goal : 'picture'}`, { red: wanted('red'), black: wanted('black') })];
  }
  const sides = COLOURS.map((colour) => {
    const captives =
      captivesToWin && t('block.score.captives', { have: lost[opponentOf(colour)], need: captivesToWin });
    const facts = [t('block.score.hand', { count: hand[colour] }), captives];
    return `${t(`page.seat.${colour}`)}: ${facts.filter(Boolean).join(' · ')}`;
  });
  const shapes = placementsOf(options.pattern).map((shape) => listNumbers(shape, '‑'));
  return [
    ...sides,
    ...(MODES[options.mode].options.includes('pattern')
      ? [t('classroom.paper.shapes', { shapes: shapes.join(', ') })]
      : []),
    ...(options.noRepeat ? [t('block.variation.noRepeat.about')] : []),
  ];
}

function describeBores(t: TFunction, { bores }: BlockState): string {
  const pegsIn = (hole: Hole): string => bores[hole].map((colour) => t(`page.seat.${colour}`)).join(', ');
  return HOLES.map((hole) => `${t(`block.numbered.${hole}`)}: ${pegsIn(hole) || t('block.seen.empty')}`).join('; ');
}

function PuzzleBox({ task, number }: { readonly task: PuzzleTask; readonly number: number }): ReactElement {
  const { t } = useTranslation();
  const start = startOfTask(task);
  return (
    <li className="sheet-puzzle">
      <BlockDiagram bores={start.bores} label={describeBores(t, start)} />
      <div>
        <h4>{`${number}. ${nameOfTask(t, task)}`}</h4>
        <p>{aboutTask(t, task)}</p>
        {factsOf(t, start).map((fact) => (
          <small key={fact}>{fact}</small>
        ))}
        <p className="sheet-blank">{t('classroom.paper.first')}</p>
      </div>
    </li>
  );
}

/** A mode's sentences from the rules. Those of two modes tell of much that a puzzle has no use for. */
function rulesOfMode(t: TFunction, mode: Mode): string {
  if (mode === 'encircle' || mode === 'solitaire') {
    return t(`classroom.paper.rules.${mode}`, { captives: MODES.encircle.captivesToWin ?? 0 });
  }
  const texts = t(`guide.mode.${mode}`, { returnObjects: true });
  return [...Object.values(texts.printed), ...Object.values('rulings' in texts ? texts.rulings : {})].join(' ');
}

function TaskSheet({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const link = linkToSet(set);
  const modes = [
    ...new Set(set.tasks.flatMap((task) => (task.is === 'lesson' ? [] : [startOfTask(task).options.mode]))),
  ];
  return (
    <Sheet title={isolate(set.title)} className="worksheet">
      {fitsQrCode(link) && <QrCode link={link} />}
      <p className="sheet-blank">{t('classroom.paper.name')}</p>
      {modes.length > 0 && (
        <div className="sheet-rules">
          <p>
            {COLOURS.map((colour) => (
              <span key={colour} className="sheet-legend">
                <PegSample colour={colour} /> {t(`page.seat.${colour}`)}
              </span>
            ))}
          </p>
          <p>{t('classroom.paper.asked')}</p>
          <p>
            {t('classroom.paper.reading')} {modes.some((mode) => MODES[mode].look) && t('classroom.paper.look')}
          </p>
          {modes.map((mode) => (
            <p key={mode}>
              <strong>{t(`block.mode.${mode}.name`)}.</strong> {rulesOfMode(t, mode)}
            </p>
          ))}
        </div>
      )}
      <ol className="sheet-tasks">
        {set.tasks.map((task, index) =>
          task.is === 'lesson' ? (
            <li key={keyOf(task)} className="sheet-lesson">
              <h4>{`${index + 1}. ${nameOfTask(t, task)}`}</h4>
              <small>{t('classroom.paper.onScreen')}</small>
            </li>
          ) : (
            <PuzzleBox key={keyOf(task)} task={task} number={index + 1} />
          ),
        )}
      </ol>
    </Sheet>
  );
}

interface KeyProps extends SetProps {
  readonly answers: readonly (Answer | null)[];
}

function describeLine(t: TFunction, task: PuzzleTask, line: readonly Turn[]): string {
  const { solo } = MODES[startOfTask(task).options.mode];
  const nameTurn = ({ by, move }: Turn): string => (solo ? '' : `${t(`page.seat.${by}`)}: `) + nameMoveOnPaper(t, move);
  return line.map(nameTurn).join(' → ');
}

function KeySheet({ set, answers }: KeyProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Sheet title={t('classroom.paper.key', { title: isolate(set.title) })} className="answer-key">
      <small>{t('classroom.paper.keyAbout')}</small>
      <ol>
        {set.tasks.map((task, index) => {
          const answer = answers[index];
          const moves = answer?.firstMoves.map((move) => nameMoveOnPaper(t, move)).join(' / ');
          return (
            task.is !== 'lesson' && (
              <li key={keyOf(task)} value={index + 1}>
                {nameOfTask(t, task)}: <strong>{moves ?? t('classroom.noPuzzle')}</strong>
                {answer && (
                  <small>
                    {t(`learn.puzzle.idea.${answer.idea}`)}{' '}
                    {answer.line.length > 1 && describeLine(t, task, answer.line)}
                  </small>
                )}
              </li>
            )
          );
        })}
      </ol>
    </Sheet>
  );
}

function WorksheetPage({ set, answers }: KeyProps): ReactElement {
  const { t } = useTranslation();
  const [withKey, setWithKey] = useState(true);
  const hasKey = set.tasks.some((task) => task.is !== 'lesson');
  const foot = (
    <>
      {hasKey && <Switch label={t('classroom.paper.withKey')} checked={withKey} onChange={setWithKey} />}
      <PrintButton isPrimary />
    </>
  );
  return (
    <ClassPage title={t('classroom.paper.title')} foot={foot} look="paper">
      <Paper>
        <TaskSheet set={set} />
        {hasKey && withKey && <KeySheet set={set} answers={answers} />}
      </Paper>
    </ClassPage>
  );
}

export async function worksheetScreen(set: TaskSet): Promise<ScreenMaker> {
  const [answers] = await Promise.all([Promise.all(set.tasks.map(answerTo)), loadTextsApart('guide')]);
  return pageScreen(`${addressOfOwnSet(set)}/paper`, () => <WorksheetPage set={set} answers={answers} />);
}
