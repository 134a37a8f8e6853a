import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Figure, Switched } from '../../../explainer/figure.ts';
import { FigureRun } from '../../../explainer/figureRun.ts';
import { BASICS, basicFigures } from '../../../explainer/ludo/basics.ts';
import { houseRuleFigures } from '../../../explainer/ludo/houseRules.ts';
import { YARD } from '../../../rules/ludo/board.ts';
import type { LudoTypes } from '../../../rules/ludo/game.ts';
import { FAMILY_RULES, HOUSE_RULES, type HouseRule, rulesInForce } from '../../../rules/ludo/houseRules.ts';
import { type HouseRules, readLudoOptions } from '../../../rules/ludo/options.ts';
import { RULE_TABLE } from '../../../rules/ludo/ruleTable.ts';
import type { BoardId } from '../../../rules/ludo/track.ts';
import { Choice } from '../../kit/fields.tsx';
import { liveFigure, RuleSwitch, Scrubber } from '../../screens/rules/figureControls.tsx';
import { Onward, OwnTag, PassageBody, Stills } from '../../screens/rules/parts.tsx';
import { createActiveGame, gameState } from '../../state/activeGame.ts';
import type { LiveFigure, Passage, Reader, RulesText } from '../../state/rulesText.ts';
import { TurnTools } from '../Controls.tsx';
import { rulesOf, useChoices } from '../choices.ts';
import type { LudoGame } from '../choosing.ts';
import { ludoUi } from '../gameUi.tsx';
import { startPractice } from '../lessonUi.tsx';
import { stillsOf, trailTo } from './stills.tsx';
import './ludoRules.css';

type LudoRun = FigureRun<LudoTypes, LudoGame>;

/** The board that the rules are told on, and their figures on it. */
interface Told {
  readonly board: BoardId;
  readonly basics: ReturnType<typeof basicFigures>;
  readonly houseRules: Readonly<Record<HouseRule, Switched>>;
}

function toldOn(board: BoardId): Told {
  return { board, basics: basicFigures(board), houseRules: houseRuleFigures(board) };
}

/** A figure points at the move that it would go on with. The whole way marks the squares that its pawn has passed. */
function runOnBoard(figure: Figure): LudoRun {
  return new FigureRun(figure, {
    rules: ludoUi.rules,
    policy: ludoUi.policy,
    show: (connection, options) => createActiveGame(ludoUi, connection, options),
    arrange(game, { figure: { skips }, isOwn }, next) {
      const reached = skips && !isOwn ? Math.max(YARD, ...gameState(game).view.pawns.red) : YARD;
      game.ui.setState({ litMove: next, trail: trailTo(reached) });
    },
  });
}

function Tools({ run }: { readonly run: LudoRun }): ReactElement {
  return <TurnTools game={useStore(run.table.game)} />;
}

function ludoFigure(run: LudoRun): LiveFigure {
  return liveFigure(run, { tools: <Tools run={run} /> });
}

function OnBoard({
  told,
  body,
}: {
  readonly told: StoreApi<Told>;
  readonly body: (told: Told) => ReactNode;
}): ReactNode {
  return body(useStore(told));
}

/** The house rules of a game that the reader is playing, or is choosing. */
interface OwnGame {
  readonly is: 'playing' | 'choosing';
  readonly rules: readonly HouseRule[];
}

function OwnRules({ own: { is, rules } }: { readonly own: OwnGame }): ReactElement {
  const { t } = useTranslation();
  const listed = rules.map((rule) => `${t(`ludo.rule.${rule}.name`)}: ${t(`ludo.rule.${rule}.about`)}`);
  return (
    <div className="in-force">
      <OwnTag is={is} /> {t(rules.length > 0 ? 'guide.ludo.overrides' : 'guide.ludo.basicOnly')}
      {listed.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function BoardChoice({ told }: { readonly told: StoreApi<Told> }): ReactElement {
  const { t } = useTranslation();
  return (
    <Choice<BoardId>
      legend={t('ludo.chooser.board')}
      quiet
      options={RULE_TABLE.board.values.map((value) => ({ value, label: t(`ludo.rule.board${value}.name`) }))}
      value={useStore(told).board}
      onChange={(board) => told.setState(toldOn(board))}
    />
  );
}

function basicPassage(id: (typeof BASICS)[number], told: StoreApi<Told>, own: OwnGame | null): Passage {
  const run = runOnBoard(told.getState().basics[id]);
  told.subscribe(({ basics }) => run.lay(basics[id]));
  const body = ({ board, basics }: Told): ReactElement => (
    <PassageBody
      rules={(t) =>
        id === 'board' || id === 'home'
          ? t(`guide.ludo.${id}.on${board}`, { returnObjects: true })
          : t(`guide.ludo.${id}`, { returnObjects: true })
      }
    >
      <Scrubber run={run} />
      {id === 'board' && <BoardChoice told={told} />}
      <Stills stills={(t) => stillsOf(t, basics[id])} />
      {id === 'board' && own && <OwnRules own={own} />}
      {id === 'home' && (
        <Onward
          lesson={board === 40 ? 'learnLudo40' : 'learnLudo'}
          play={own?.is === 'playing' ? 'back' : () => startPractice(basics.home.record.options)}
        />
      )}
    </PassageBody>
  );
  return {
    id,
    title: (t) => t(`guide.ludo.${id}.title`),
    figure: ludoFigure(run),
    body: <OnBoard {...{ told, body }} />,
  };
}

function OtherBoard(): ReactElement {
  const { t } = useTranslation();
  return <p>{t('ludo.chooser.notOnBoard40')}</p>;
}

function houseRulePassage(rule: HouseRule, told: StoreApi<Told>, own: OwnGame | null): Passage {
  const run = runOnBoard(told.getState().houseRules[rule].on);
  told.subscribe(({ houseRules }) => run.lay(houseRules[rule].on));
  const body = ({ board, houseRules: { [rule]: figures } }: Told): ReactElement => (
    <PassageBody rules={(t) => t(`guide.houseRule.${rule}`, { returnObjects: true })}>
      {board === 40 && figures.on.record.options.board !== board && <OtherBoard />}
      <RuleSwitch run={run} figures={figures} />
      <Scrubber run={run} />
      <Stills stills={(t) => [figures.off, figures.on].flatMap((figure) => stillsOf(t, figure))} />
      <Onward play={() => startPractice(figures.on.record.options)} />
    </PassageBody>
  );
  return {
    id: rule,
    title: (t) => t(`ludo.rule.${rule}.name`),
    aside: own?.rules.includes(rule) && <OwnTag is={own.is} />,
    figure: ludoFigure(run),
    body: <OnBoard {...{ told, body }} />,
  };
}

/** Those of the game that is played, or else those last chosen in Play. */
function rulesOfReader(reader: Reader): HouseRules {
  const played = reader.is === 'playing' ? readLudoOptions({ ...reader.game.setup.options }) : null;
  return played?.ok ? played.value : rulesOf(useChoices.getState());
}

export function ludoRules(reader: Reader): RulesText {
  const rules = rulesOfReader(reader);
  const told = createStore(() => toldOn(rules.board ?? 52));
  const own = reader.is === 'browsing' ? null : { is: reader.is, rules: rulesInForce(rules) };
  const passagesOf = (isFamily: boolean): Passage[] =>
    HOUSE_RULES.filter((rule) => FAMILY_RULES.includes(rule) === isFamily).map((rule) =>
      houseRulePassage(rule, told, own),
    );
  return {
    isScored: false,
    chapters: [
      {
        title: 'guide.chapter.basicGame',
        about: 'guide.ludo.gist',
        passages: BASICS.map((id) => basicPassage(id, told, own)),
      },
      { title: 'ludo.chooser.familyRules', about: 'guide.ludo.familyAbout', passages: passagesOf(true) },
      { title: 'ludo.chooser.classicRules', about: 'guide.ludo.origin', passages: passagesOf(false) },
    ],
  };
}
