import type { TFunction } from 'i18next';
import { useStore } from 'zustand';
import type { PositionJudge } from '../../../analysis/judging.ts';
import type { EditedDraft, KeptDraft } from '../../../learning/editedDraft.ts';
import { type Draft, openingOfDraft, optionsOfDraft, pegsOf, startOf } from '../../../puzzles/draft.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { isHole } from '../../../rules/foldalatti/holes.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { readBlockOptions } from '../../../rules/foldalatti/options.ts';
import { faultIn } from '../../../rules/foldalatti/start.ts';
import type { Judged } from '../analysis/verdicts.tsx';
import { describeWrongOption } from '../chooser/choices.ts';
import { describeOptions } from '../gameUi.ts';
import { namePlace } from '../places.ts';

export interface Editor {
  readonly edited: EditedDraft;
  readonly judge: PositionJudge;
}

export interface EditorProps {
  readonly editor: Editor;
}

export function useDraft({ edited }: Editor): KeptDraft {
  return useStore(edited.store, ({ draft }) => draft);
}

export function useJudgedDraft(editor: Editor): Judged {
  return { ...useStore(editor.judge.store), isSolo: MODES[useDraft(editor).mode].solo === true };
}

/** Its mode, and each option that is not the usual one. */
export function describeRules(t: TFunction, draft: Draft): string {
  const options = readBlockOptions(optionsOfDraft(draft));
  return options.ok ? describeOptions(t, options.value) : t(`block.mode.${draft.mode}.name`);
}

/** What keeps the draft from being played, or null. A puzzle cannot start in the opening. */
export function describeFault(t: TFunction, draft: Draft, as: 'game' | 'puzzle' = 'game'): string | null {
  const options = readBlockOptions(optionsOfDraft(draft));
  if (!options.ok) {
    return describeWrongOption(t, options.error);
  }
  if (as === 'game' && openingOfDraft(draft)) {
    return null;
  }
  const [fault, at = ''] = faultIn(startOf(draft), draft.mode, pegsOf(draft)) ?? [];
  const name = t(`page.seat.${COLOURS.find((colour) => colour === at) ?? 'red'}`);
  switch (fault) {
    case 'emptyHole':
      return t('learn.editor.fault.emptyHole', { place: isHole(at) ? namePlace(t, at) : at });
    case 'tooManyPegs':
    case 'wonByCaptives':
    case 'emptyHand':
    case 'emptyHands':
      return t(`learn.editor.fault.${fault}`, { name, pegs: pegsOf(draft) });
    default:
      return null;
  }
}
