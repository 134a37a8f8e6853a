import { BrushCleaning, Play, Puzzle, SlidersHorizontal, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { ScriptedConnection } from '../../../connection/scriptedConnection.ts';
import { workerThinker } from '../../../device/think.ts';
import { MOST_TURNS } from '../../../players/foldalatti/forced.ts';
import type { Draft } from '../../../puzzles/draft.ts';
import { byHole } from '../../../rules/foldalatti/holes.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { FORMAT } from '../../../rules/record/record.ts';
import { Tool } from '../../controls/Tool.tsx';
import { createActiveGame, openOwnRecord } from '../../games/activeGame.ts';
import type { GameProps, GameUi } from '../../games/gameUi.ts';
import { VisitHeader } from '../../learn/VisitHeader.tsx';
import { type Driver, driving } from '../../navigation/driver.ts';
import { openDialog } from '../../navigation/navigation.ts';
import { bareBlockUi } from '../blockUi.ts';
import type { BlockUiStore } from '../uiState.ts';
import { useDraft } from './editedDraft.ts';
import { type EditorTypes, editorBlock } from './editorBlock.ts';
import { PlayItDialog, PuzzleDialog } from './OnwardDialogs.tsx';
import { PlaceButtons } from './PlaceButtons.tsx';
import { SetUpDialog } from './SetUpDialog.tsx';
import { DraftJudge, describeFault, describeVerdict } from './verdict.ts';
import './editor.css';

const editorUi: GameUi<EditorTypes, BlockUiStore> = {
  ...bareBlockUi,
  rules: editorBlock,
  policy: { optionsIn: () => ({}) },
  Overlay: PlaceButtons,
  ViewTools: undefined,
  tell: (t) => [t('learn.editor.how')],
};

interface EditorState {
  readonly dialog: 'setUp' | 'play' | 'puzzle';
  /** The pegs before each change, for Undo. */
  readonly earlier: readonly Draft['holes'][];
}

interface EditorProps {
  readonly store: StoreApi<EditorState>;
  readonly judge: DraftJudge;
}

function Header({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { mode, first } = useDraft();
  const mover = MODES[mode].solo ? '' : ` · ${t('page.starts', { name: t(`page.seat.${first}`) })}`;
  return <VisitHeader game={game} title={t('learn.editor.title')} note={t(`block.mode.${mode}.name`) + mover} />;
}

function Prompt({ judge }: Pick<EditorProps, 'judge'>): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const verdict = useStore(judge.store);
  return <>{describeFault(t, draft) ?? describeVerdict(t, draft, verdict)}</>;
}

function Controls({ store, judge }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const fault = describeFault(t, useDraft());
  const { solution } = useStore(judge.store);
  const { earlier } = useStore(store);
  const unsolved = solution === null ? t('learn.puzzle.unsolvable', { most: MOST_TURNS }) : t('learn.editor.thinking');
  const open = (dialog: EditorState['dialog']): void => {
    store.setState({ dialog });
    openDialog('own');
  };
  const undo = (): void => {
    useDraft.setState(({ holes }) => ({ holes: earlier.at(-1) ?? holes }));
    store.setState({ earlier: earlier.slice(0, -1) });
  };
  return (
    <>
      <Tool icon={SlidersHorizontal} label={t('learn.editor.setUp')} onPress={() => open('setUp')} />
      <Tool
        icon={Undo2}
        label={t('page.tool.undo')}
        shortcut="u ctrl+z"
        barred={earlier.length === 0 && t('page.refusal.nothingToUndo')}
        onPress={undo}
      />
      <Tool
        icon={BrushCleaning}
        label={t('block.tool.clear')}
        shortcut="c"
        onPress={() => useDraft.setState({ holes: byHole(() => '') })}
      />
      <Tool icon={Play} label={t('learn.editor.play')} barred={fault ?? false} onPress={() => open('play')} />
      <Tool
        icon={Puzzle}
        label={t('learn.editor.puzzle')}
        barred={fault ?? (!solution && unsolved)}
        onPress={() => open('puzzle')}
      />
    </>
  );
}

function OpenDialog({ store, judge }: EditorProps): ReactElement {
  const { dialog } = useStore(store);
  const { solution } = useStore(judge.store);
  if (dialog === 'puzzle' && solution) {
    return <PuzzleDialog solution={solution} />;
  }
  return dialog === 'play' ? <PlayItDialog /> : <SetUpDialog />;
}

/** Any position, set up peg by peg in the cutaway. */
export function createEditorDriver(position?: Partial<Draft>): Driver {
  const before = useDraft.getState().holes;
  useDraft.setState(position ?? {});
  const referee = openOwnRecord(editorUi, { format: FORMAT, game: 'foldalatti', options: {}, moves: [] });
  const connection = new ScriptedConnection(referee, workerThinker, () => null);
  const game = createActiveGame(editorUi, connection, { paced: false });
  const store = createStore<EditorState>(() => ({ dialog: 'setUp', earlier: position ? [before] : [] }));
  const judge = new DraftJudge();
  const single = driving(game);
  const unsubscribe = useDraft.subscribe(({ holes }, previous) => {
    if (holes !== previous.holes) {
      store.setState(({ earlier }) => ({ earlier: [...earlier, previous.holes] }));
    }
    connection.perform('edit');
    judge.consider();
  });
  game.ui.setState({ inside: 'cutaway', close: true, guided: true });
  judge.consider();
  return {
    ...single,
    role: 'editor',
    header: () => <Header game={game} />,
    prompt: () => <Prompt judge={judge} />,
    controls: () => <Controls store={store} judge={judge} />,
    dialog: () => <OpenDialog store={store} judge={judge} />,
    close() {
      unsubscribe();
      judge.close();
      single.close();
    },
  };
}
