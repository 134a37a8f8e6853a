// The ten modes in one table, and one position that each of them judges.
import type { TFunction } from 'i18next';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Figure } from '../../../explainer/figure.ts';
import {
  differencesOf,
  FIRST_JUDGED,
  type Judged,
  judgedAfter,
  judgedRecord,
  leadIn,
  possibleIn,
} from '../../../explainer/foldalatti/comparison.ts';
import { stateOf } from '../../../puzzles/puzzle.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { MODE_NAMES, MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { NO_HOLES } from '../../../rules/foldalatti/verdicts.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { Caption, FigureRow, StartAgain } from '../../screens/rules/figureControls.tsx';
import { type Still, Stills } from '../../screens/rules/parts.tsx';
import { useGameState } from '../../state/activeGame.ts';
import type { Passage } from '../../state/rulesText.ts';
import { GamePrompt } from '../Prompt.tsx';
import { type BlockRun, blockFigure, blockPassage, runOnBlock, seenAs } from './blockRuns.tsx';
import { facesStill, viewAfter } from './flatDiagrams.tsx';

/** The same position, on the table under one mode after another. */
class Judging {
  /** The game as the latest move leaves it, which the table may still be acting out. */
  readonly store: StoreApi<{ readonly mode: Mode; readonly state: BlockState | null }>;
  readonly run: BlockRun;
  #judged = FIRST_JUDGED;

  constructor() {
    const [mode] = MODE_NAMES;
    this.store = createStore(() => ({ mode, state: stateOf(this.#recordIn(mode)) }));
    this.run = runOnBlock(
      { ...this.#figureIn(mode), opensAt: 1 },
      {
        filter: (move) => this.#note(move),
        arrange: (game, figure, next) => {
          seenAs('levelCutaway').arrange(game, figure, next);
          const { state } = this.store.getState();
          game.ui.light(state && (figure.at > 0 || figure.isOwn) ? leadIn(state).counted : NO_HOLES);
        },
      },
    );
  }

  /** The latest push is made again, so that its fallen peg is seen to go its new way. */
  judgeAs(mode: Mode, judged: Judged = this.#judged): void {
    this.#judged = possibleIn(judged, mode);
    this.store.setState({ mode, state: stateOf(this.#recordIn(mode)) });
    this.run.lay(this.#figureIn(mode));
    this.run.play();
  }

  /** The caption tells of the block after the push, so it must not be left before it. */
  finish(): void {
    if (this.run.store.getState().isPlaying) {
      this.run.goTo(1);
    }
  }

  #recordIn(mode: Mode): GameRecord {
    return judgedRecord(this.#judged, mode);
  }

  #figureIn(mode: Mode): Figure {
    const record = this.#recordIn(mode);
    return { record: { ...record, moves: [] }, beats: [{ moves: record.moves }] };
  }

  #note(move: string): string {
    const { record } = this.run.table.connection;
    const [before, push] = [stateOf(record), parsePush(move)];
    if (before && push) {
      const next = { hole: push.hole, colour: push.colour ?? before.mover };
      // A push that comes before the latest has been made again takes its place.
      this.#judged =
        record.moves.length > 0 ? judgedAfter(this.#judged, before.bores, next) : { ...this.#judged, push: next };
    }
    this.store.setState({ state: stateOf({ ...record, moves: [...record.moves, move] }) });
    return move;
  }
}

function tellLead(t: TFunction, state: BlockState): string {
  const { by, scores, leader, counted } = leadIn(state);
  const fallen = state.latest?.type === 'pushed' && state.latest.fallen;
  return [
    fallen && t(`guide.judged.fell.${fallen.fate}`),
    t(`guide.judged.by.${by}`, { ...scores, right: counted.under.length }),
    !MODES[state.options.mode].solo && t(`guide.judged.leader.${leader ?? 'nobody'}`),
  ]
    .filter(Boolean)
    .join(' ');
}

interface JudgingProps {
  readonly judging: Judging;
}

function LeadCaption({ judging }: JudgingProps): ReactElement {
  const { t } = useTranslation();
  const { mode, state } = useStore(judging.store);
  const game = useStore(judging.run.table.game);
  const { standing } = useGameState(game).shown.view;
  return (
    <Caption>
      {t(`block.mode.${mode}.name`)}: {standing?.ending || !state ? <GamePrompt game={game} /> : tellLead(t, state)}
    </Caption>
  );
}

const COLUMNS = ['fall', 'faces', 'look', 'end'] as const;

/** A row can be chosen, to have the table judged by it. */
function ModeTable({ judging }: JudgingProps): ReactElement {
  const { t } = useTranslation();
  const chosen = useStore(judging.store, ({ mode }) => mode);
  return (
    <table className="mode-table">
      <thead>
        <tr>
          <th scope="col">{t('block.chooser.mode')}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`guide.compared.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MODE_NAMES.map((mode) => {
          const { fall, faces, mayLook, end } = differencesOf(mode);
          return (
            <tr key={mode} data-chosen={mode === chosen || undefined}>
              <th scope="row">
                <label>
                  <input type="radio" name="judge" checked={mode === chosen} onChange={() => judging.judgeAs(mode)} />
                  {t(`block.mode.${mode}.name`)}
                </label>
              </th>
              <td>{t(`guide.compared.fall.${fall}`)}</td>
              <td>{t(`guide.compared.faces.${faces}`)}</td>
              <td>{t(`guide.compared.look.${mayLook ? 'yes' : 'no'}`)}</td>
              <td>{t(`guide.compared.end.${end}`, { needed: MODES[mode].captivesToWin ?? 0 })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function ModeStepper({ judging }: JudgingProps): ReactElement {
  const { t } = useTranslation();
  const chosen = useStore(judging.store, ({ mode }) => mode);
  const stepTo = (step: -1 | 1): ReactElement => (
    <button
      type="button"
      className="round"
      aria-label={t(step < 0 ? 'guide.judged.previous' : 'guide.judged.next')}
      onClick={() => judging.judgeAs(MODE_NAMES.at((MODE_NAMES.indexOf(chosen) + step) % MODE_NAMES.length) ?? chosen)}
    >
      {step < 0 ? <ChevronLeft aria-hidden /> : <ChevronRight aria-hidden />}
    </button>
  );
  return (
    <FigureRow>
      {stepTo(-1)}
      <strong className="stepped">{t(`block.mode.${chosen}.name`)}</strong>
      {stepTo(1)}
      <StartAgain onPress={() => judging.judgeAs(chosen, FIRST_JUDGED)} />
    </FigureRow>
  );
}

/** Four modes, of which each sees the first position differently. */
function judgedStills(t: TFunction): Still[] {
  return (['capture', 'majority', 'finalBoth', 'patternBelow'] as const).flatMap((mode) => {
    const record = judgedRecord(FIRST_JUDGED, mode);
    const state = stateOf(record);
    const caption = state && `${t(`block.mode.${mode}.name`)}: ${tellLead(t, state)}`;
    return state && caption ? [facesStill(t, viewAfter(record), caption, leadIn(state).counted)] : [];
  });
}

export function comparedPassages(): Passage[] {
  const judging = new Judging();
  const figure = {
    ...blockFigure(judging.run, { caption: <LeadCaption judging={judging} /> }),
    stop: () => judging.finish(),
  };
  return [
    blockPassage('compared', figure, <ModeTable judging={judging} />),
    blockPassage(
      'judged',
      figure,
      <>
        <ModeStepper judging={judging} />
        <Stills stills={judgedStills} />
      </>,
    ),
  ];
}
