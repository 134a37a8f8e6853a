import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { type Lesson, movesOf, recordAt } from '../../lessons/lesson.ts';
import { LUDO_LESSONS } from '../../lessons/ludo/lessons.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { isRoll } from '../../referee/turnPolicy.ts';
import { SEATS, START, YARD } from '../../rules/ludo/board.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import { FAMILY_RULES, HOUSE_RULES, type HouseRule, rulesInForce } from '../../rules/ludo/houseRules.ts';
import { BASIC_RULES } from '../../rules/ludo/options.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { type BoardId, TRACKS } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { replay } from '../../rules/record/replay.ts';
import type { Marks } from '../../scene/ludo/marks.ts';
import { Fold } from '../kit/fields.tsx';
import { Passage } from '../screens/rules/Passage.tsx';
import { BoardDiagram } from './BoardDiagram.tsx';

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

export function DieFaces({ values }: { readonly values: readonly number[] }): ReactElement {
  const dice = values.map((value, number) => ({ number, Face: FACES[value - 1] }));
  return <span className="die-faces">{dice.map(({ number, Face }) => Face && <Face key={number} />)}</span>;
}

interface Moment {
  readonly view: LudoView;
  readonly marks: Marks;
}

/** A lesson's step just after its roll, with the moves that it goes on to make. */
function momentOf(lesson: Lesson, index: number): Moment | null {
  const step = lesson.steps[index];
  const record = recordAt(lesson, index);
  const moves = step ? movesOf(step.task) : [];
  const replayed = replay(ludo, { ...record, moves: [...record.moves, ...moves.slice(0, 1).filter(isRoll)] });
  if (!replayed.ok) {
    return null;
  }
  const view = ludo.view(replayed.value.state, 'open');
  const aimed = view.moves.filter(({ move }) => moves.includes(move));
  return { view, marks: { movable: [], aimed, lit: aimed.length > 0 ? [] : (step?.lit?.places ?? []) } };
}

/** Drawn by the engine from a lesson, so that it cannot show a wrong rule. They all play in Red's corner. */
export function LudoDiagram({
  lesson,
  index,
}: {
  readonly lesson: Lesson;
  readonly index: number;
}): ReactElement | null {
  const moment = useMemo(() => momentOf(lesson, index), [lesson, index]);
  return (
    moment && (
      <div className="corner-diagram" aria-hidden>
        <BoardDiagram {...moment} />
        <DieFaces values={moment.view.dice.map(({ value }) => value)} />
      </div>
    )
  );
}

/** Each subject of the basic game, and the step of Ludo's lesson that is its diagram. */
const BASICS = [
  ['entering', 'enter'],
  ['moving', 'move'],
  ['capturing', 'capture'],
  ['home', 'house'],
] as const;

/** Red's whole way round a board, from a new game. */
function WholeWay({ board }: { readonly board: BoardId }): ReactElement {
  const { t } = useTranslation();
  const { last } = TRACKS[board];
  const view = ludo.view(ludo.start({ ...BASIC_RULES, board, players: SEATS }, 'red'), 'open');
  const path = Array.from({ length: last + 1 }, (_, place) => place);
  const way: PawnMove = {
    move: 'enter',
    kind: 'enter',
    colour: 'red',
    pawn: 0,
    from: YARD,
    to: last,
    count: last,
    path,
    captures: [],
  };
  return (
    <figure className="board-diagram">
      <BoardDiagram view={view} marks={{ movable: [], aimed: [way], lit: [{ colour: 'red', place: START }] }} />
      <figcaption>{t(`guide.ludo.board${board}Picture`)}</figcaption>
    </figure>
  );
}

/** The step of a rule's "Show me" that is its diagram, where it is not the second. */
const PICTURED_STEP: Partial<Record<HouseRule, number>> = { blockade: 2, clearStart: 2, mustEnter: 2, mustCapture: 2 };

function HouseRulePassage({ rule }: { readonly rule: HouseRule }): ReactElement {
  const { t } = useTranslation();
  const isBoard = rule === 'board40';
  return (
    <Passage
      title={
        <>
          {t(`ludo.rule.${rule}.name`)}{' '}
          {FAMILY_RULES.includes(rule) && <span className="ruling-tag">{t('guide.ludo.familyTag')}</span>}
        </>
      }
      id={rule}
      topic={rule}
      picture={!isBoard && <LudoDiagram lesson={LUDO_LESSONS[rule]} index={PICTURED_STEP[rule] ?? 1} />}
      rules={t(`guide.houseRule.${rule}`, { returnObjects: true })}
    >
      {isBoard && <WholeWay board={40} />}
    </Passage>
  );
}

export function Rules({ playing }: { readonly playing: PresenterState<LudoTypes> | null }): ReactElement {
  const { t } = useTranslation();
  const inForce = playing ? rulesInForce(playing.view.options) : [];
  const others = HOUSE_RULES.filter((rule) => !inForce.includes(rule));
  const { learnLudo } = LUDO_LESSONS;
  return (
    <>
      <p>{t('guide.ludo.origin')}</p>
      <p>{t('guide.ludo.gist')}</p>
      {playing && (
        <div className="in-force">
          <p className="in-force-tag">{t('guide.inForce')}</p>
          <p>{t(inForce.length > 0 ? 'guide.ludo.overrides' : 'guide.ludo.basicOnly')}</p>
          {inForce.map((rule) => (
            <HouseRulePassage key={rule} rule={rule} />
          ))}
        </div>
      )}
      <Passage id="board" rules={t('guide.ludo.board', { returnObjects: true })}>
        <WholeWay board={52} />
      </Passage>
      {BASICS.map(([subject, step]) => (
        <Passage
          key={subject}
          id={subject}
          picture={
            <LudoDiagram
              lesson={learnLudo}
              index={learnLudo.steps.findIndex(({ say }) => say === `lesson.learnLudo.${step}`)}
            />
          }
          rules={t(`guide.ludo.${subject}`, { returnObjects: true })}
        />
      ))}
      <Fold title={t(inForce.length > 0 ? 'guide.ludo.otherHouseRules' : 'guide.ludo.houseRules')}>
        {others
          .filter((rule) => !FAMILY_RULES.includes(rule))
          .map((rule) => (
            <HouseRulePassage key={rule} rule={rule} />
          ))}
      </Fold>
      <Fold title={t('guide.ludo.familyRules')}>
        <p>{t('guide.ludo.familyAbout')}</p>
        {others
          .filter((rule) => FAMILY_RULES.includes(rule))
          .map((rule) => (
            <HouseRulePassage key={rule} rule={rule} />
          ))}
      </Fold>
    </>
  );
}
