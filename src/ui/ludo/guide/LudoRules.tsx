import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LUDO_LESSONS } from '../../../lessons/ludo/lessons.ts';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { SEATS, START, YARD } from '../../../rules/ludo/board.ts';
import type { LudoTypes } from '../../../rules/ludo/game.ts';
import { ludo } from '../../../rules/ludo/game.ts';
import { FAMILY_RULES, HOUSE_RULES, type HouseRule, rulesInForce } from '../../../rules/ludo/houseRules.ts';
import { BASIC_RULES } from '../../../rules/ludo/options.ts';
import type { PawnMove } from '../../../rules/ludo/state.ts';
import { type BoardId, TRACKS } from '../../../rules/ludo/track.ts';
import { Fold } from '../../controls/Fold.tsx';
import { Passage } from '../../guide/Passage.tsx';
import { BoardDiagram } from '../BoardDiagram.tsx';
import { LudoDiagram } from './LudoDiagram.tsx';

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
      topic={rule}
      picture={!isBoard && <LudoDiagram lesson={LUDO_LESSONS[rule]} index={PICTURED_STEP[rule] ?? 1} />}
      rules={t(`guide.houseRule.${rule}`, { returnObjects: true })}
    >
      {isBoard && <WholeWay board={40} />}
    </Passage>
  );
}

export default function LudoRules({ playing }: { readonly playing: PresenterState<LudoTypes> | null }): ReactElement {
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
      <Passage rules={t('guide.ludo.board', { returnObjects: true })}>
        <WholeWay board={52} />
      </Passage>
      {BASICS.map(([subject, step]) => (
        <Passage
          key={subject}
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
