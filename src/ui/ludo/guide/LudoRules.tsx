import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LUDO_LESSONS } from '../../../lessons/ludo/lessons.ts';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { HOUSE, SEATS, START, YARD } from '../../../rules/ludo/board.ts';
import type { LudoTypes } from '../../../rules/ludo/game.ts';
import { ludo } from '../../../rules/ludo/game.ts';
import { HOUSE_RULES, type HouseRule, rulesInForce } from '../../../rules/ludo/houseRules.ts';
import { BASIC_RULES } from '../../../rules/ludo/options.ts';
import type { PawnMove } from '../../../rules/ludo/state.ts';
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

const NEW_GAME = ludo.view(ludo.start({ ...BASIC_RULES, players: SEATS }, 'red'), 'open');
const WHOLE_WAY: PawnMove = {
  move: 'enter',
  kind: 'enter',
  colour: 'red',
  pawn: 0,
  from: YARD,
  to: HOUSE,
  count: HOUSE,
  path: Array.from({ length: HOUSE + 1 }, (_, place) => place),
  captures: [],
};

function HouseRulePassage({ rule }: { readonly rule: HouseRule }): ReactElement {
  const { t } = useTranslation();
  return (
    <Passage
      title={t(`ludo.rule.${rule}.name`)}
      topic={rule}
      picture={<LudoDiagram lesson={LUDO_LESSONS[rule]} index={rule === 'blockade' ? 2 : 1} />}
      rules={t(`guide.houseRule.${rule}`, { returnObjects: true })}
    />
  );
}

export default function LudoRules({ playing }: { readonly playing: PresenterState<LudoTypes> | null }): ReactElement {
  const { t } = useTranslation();
  const inForce = playing ? rulesInForce(playing.view.options) : [];
  const { learnLudo } = LUDO_LESSONS;
  return (
    <>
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
        <figure className="board-diagram">
          <BoardDiagram
            view={NEW_GAME}
            marks={{ movable: [], aimed: [WHOLE_WAY], lit: [{ colour: 'red', place: START }] }}
          />
          <figcaption>{t('guide.ludo.boardPicture')}</figcaption>
        </figure>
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
        {HOUSE_RULES.filter((rule) => !inForce.includes(rule)).map((rule) => (
          <HouseRulePassage key={rule} rule={rule} />
        ))}
      </Fold>
    </>
  );
}
