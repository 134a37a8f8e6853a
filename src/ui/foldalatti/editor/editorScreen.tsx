import { Check, Files, Puzzle, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { PositionJudge } from '../../../analysis/judging.ts';
import { openOwnRecord } from '../../../connection/openReferee.ts';
import { ScriptedConnection } from '../../../connection/scriptedConnection.ts';
import { useSettings } from '../../../device/settings.ts';
import { workerThinker } from '../../../device/think.ts';
import { workerAnalyst } from '../../../device/workerAnalyst.ts';
import { EditedDraft, type EditorTypes, editorBlock, isSamePosition } from '../../../learning/editedDraft.ts';
import { type Draft, playableRecordOf } from '../../../puzzles/draft.ts';
import { NO_PEGS } from '../../../rules/foldalatti/bores.ts';
import { byHole } from '../../../rules/foldalatti/holes.ts';
import { FORMAT } from '../../../rules/record/record.ts';
import { Tool } from '../../kit/Tool.tsx';
import { PAGE_ACTIONS } from '../../screens/actions.ts';
import { ScreenHeader } from '../../screens/frame/headers.tsx';
import { ActionTool } from '../../state/actions.tsx';
import {
  createActiveGame,
  type GameProps,
  type GameUi,
  type Screen,
  type ScreenMaker,
  showing,
} from '../../state/activeGame.ts';
import { loadOrReport } from '../../state/lazyParts.ts';
import { keepLayers, leaveScreen, openDialog, useNavigation } from '../../state/navigation.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import { tellBest } from '../analysis/verdicts.tsx';
import type { BlockProps, BlockUiStore } from '../blockState.ts';
import { bareBlockUi } from '../gameUi.ts';
import { DraftsDialog } from './DraftsDialog.tsx';
import { describeFault, describeRules, type Editor, type EditorProps, useDraft, useJudgedDraft } from './editor.ts';
import { PlaceButtons } from './PlaceButtons.tsx';
import { PuzzleDialog } from './PuzzleDialog.tsx';
import { SetUpDialog } from './SetUpDialog.tsx';
import './editor.css';

type TableFor = (draft: Draft) => Promise<ScreenMaker | null>;

function Header({ game, editor }: GameProps & EditorProps): ReactElement {
  const { t } = useTranslation();
  const title = `${t('analysis.title')}: ${t('analysis.editing')}`;
  return <ScreenHeader game={game} title={title} note={describeRules(t, useDraft(editor))} />;
}

function Prompt({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft(editor);
  const judged = useJudgedDraft(editor);
  const showsVerdicts = useSettings((settings) => settings.verdicts);
  const name = t(`page.seat.${draft.first}`);
  const whose = !judged.isSolo && t('analysis.toMove', { name });
  return <>{describeFault(t, draft) ?? (showsVerdicts ? tellBest(t, judged, name) : whose)}</>;
}

function Controls({ game, editor, onDone }: EditorProps & BlockProps & { readonly onDone: () => void }): ReactElement {
  const { t } = useTranslation();
  const { edited } = editor;
  const { draft, earlier } = useStore(edited.store);
  const whyNoUndo = (): string | false => earlier.length === 0 && t('page.refusal.nothingToUndo');
  const clear = (): void => edited.change({ holes: byHole(() => ''), lost: NO_PEGS });
  return (
    <>
      <Tool icon={SlidersHorizontal} label={t('learn.editor.setUp')} onPress={() => openDialog('screen/setUp')} />
      <ActionTool action={{ ...PAGE_ACTIONS.undo, whyNot: whyNoUndo, run: () => edited.undo() }} game={game} />
      <ActionTool action={{ ...BLOCK_ACTIONS.clear, whyNot: undefined, run: clear }} game={game} />
      <Tool icon={Files} label={t('learn.editor.drafts')} onPress={() => openDialog('screen/drafts')} />
      <Tool
        icon={Puzzle}
        label={t('learn.editor.puzzle')}
        barred={describeFault(t, draft, 'puzzle') ?? false}
        onPress={() => openDialog('screen/puzzle')}
      />
      <Tool icon={Check} label={t('lesson.done')} primary barred={describeFault(t, draft) ?? false} onPress={onDone} />
    </>
  );
}

/**
 * There is one analysis table: it comes back as it was, or takes the new position in the place of its old one.
 * A page that sent for a position comes back instead.
 */
async function finish(draft: Draft, position: Draft | undefined, tableFor: TableFor): Promise<void> {
  const { layers } = useNavigation.getState();
  const isOverTable = layers.at(-2)?.screen.role === 'analysis';
  if (layers.at(-2)?.screen.page || (isOverTable && position && isSamePosition(draft, position))) {
    leaveScreen();
    return;
  }
  const make = await loadOrReport(tableFor(draft));
  if (make && useNavigation.getState().layers === layers) {
    keepLayers(layers.length - (isOverTable ? 2 : 1), make);
  }
}

/** The analysis table while its position is set up, peg by peg in the cutaway. */
export function createEditorScreen(tableFor: TableFor, position?: Draft): Screen {
  const edited = new EditedDraft(position);
  const editor: Editor = { edited, judge: new PositionJudge(workerAnalyst) };
  const editorUi: GameUi<EditorTypes, BlockUiStore> = {
    ...bareBlockUi,
    rules: editorBlock(edited),
    policy: { optionsIn: () => ({}) },
    tell: (t) => [t('learn.editor.how')],
  };
  const referee = openOwnRecord(editorUi, { format: FORMAT, game: 'foldalatti', options: {}, moves: [] });
  const connection = new ScriptedConnection(referee, workerThinker, () => null);
  const game = createActiveGame(editorUi, connection, { paced: false });
  const single = showing(game, 'always');
  edited.store.subscribe(({ draft }, before) => {
    if (!isSamePosition(draft, before.draft)) {
      connection.perform('edit');
      editor.judge.consider(playableRecordOf(draft));
    }
  });
  game.ui.arrange('closeCutaway');
  editor.judge.consider(playableRecordOf(edited.draft));
  return {
    ...single,
    role: 'editor',
    address: 'editor',
    header: () => <Header game={game} editor={editor} />,
    overlay: () => <PlaceButtons editor={editor} />,
    prompt: () => <Prompt editor={editor} />,
    controls: () => <Controls game={game} editor={editor} onDone={() => finish(edited.draft, position, tableFor)} />,
    dialogs: {
      'screen/setUp': () => <SetUpDialog editor={editor} />,
      'screen/drafts': () => <DraftsDialog editor={editor} />,
      'screen/puzzle': () => <PuzzleDialog editor={editor} />,
    },
    close() {
      editor.judge.close();
      single.close();
    },
  };
}
