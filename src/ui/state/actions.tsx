import type { TFunction } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useSettings } from '../../device/settings.ts';
import type { TextKey } from '../../words/texts.ts';
import { useKeyTaker } from '../kit/keys.ts';
import { pressUnless, Tool, type ToolProps } from '../kit/Tool.tsx';
import { type ActiveGame, useGameState } from './activeGame.ts';

/** What the list of keys says of some keys. */
export interface KeyHelp {
  readonly name: TextKey;
  /** For the menu and the list of keys, where the button's word says too little. */
  readonly longName?: TextKey;
  readonly keys?: readonly string[];
}

/** Something that the user can do, stated once. Buttons, the menu, the keyboard and the list of keys all read it. */
export interface Action<Game extends ActiveGame = ActiveGame> extends KeyHelp {
  readonly icon?: LucideIcon;
  /** A key that is held down does it again. */
  readonly repeats?: boolean;
  /** Where this is false it has no button, and its keys are left alone. */
  isOffered?(game: Game): boolean;
  /** Why it does nothing now: a sentence that a press brings up, or true where that is plain to see. */
  whyNot?(game: Game, t: TFunction): string | boolean;
  /** For one that is switched on and off. */
  isOn?(game: Game): boolean | undefined;
  run(game: Game, key?: string): unknown;
}

export type ButtonAction<Game extends ActiveGame = ActiveGame> = Action<Game> & { readonly icon: LucideIcon };

interface ActionProps<Game extends ActiveGame> {
  readonly action: ButtonAction<Game>;
  readonly game: Game;
}

/** Has these actions' keys work, for as long as the component is there. An action's button does this by itself. */
export function useKeys<Game extends ActiveGame>(game: Game, ...actions: Action<Game>[]): void {
  const { t } = useTranslation();
  useKeyTaker((key, isHeld) => {
    const action = actions.find(
      ({ keys, repeats, isOffered }) => keys?.includes(key) && (repeats || !isHeld) && isOffered?.(game) !== false,
    );
    if (action) {
      pressUnless(action.whyNot?.(game, t), () => action.run(game, key));
    }
    return action !== undefined;
  });
}

/** What an action's button shows now. Null where it is not offered. */
function useButton<Game extends ActiveGame>({
  action,
  game,
}: ActionProps<Game>): (ToolProps & { label: string }) | null {
  const { t } = useTranslation();
  useGameState(game);
  useStore(game.ui);
  useSettings();
  useKeys(game, action);
  if (action.isOffered?.(game) === false) {
    return null;
  }
  const { icon, name, isOn, whyNot, run } = action;
  return {
    icon,
    label: t(name),
    pressed: isOn?.(game),
    barred: whyNot?.(game, t),
    onPress: () => run(game),
  };
}

/** An action in the toolbar. */
export function ActionTool<Game extends ActiveGame>(
  props: ActionProps<Game> & Pick<ToolProps, 'note' | 'primary' | 'highlighted'>,
): ReactElement | null {
  const button = useButton(props);
  const { note, primary, highlighted } = props;
  return button && <Tool {...button} {...{ note, primary, highlighted }} />;
}

/** An action anywhere else. By its class it is a `button`, a `menu-item` with the long name, or `round` with no word. */
export function ActionButton<Game extends ActiveGame>(
  props: ActionProps<Game> & Pick<ToolProps, 'highlighted'> & { readonly className: string; readonly note?: ReactNode },
): ReactElement | null {
  const { t } = useTranslation();
  const button = useButton(props);
  if (!button) {
    return null;
  }
  const { action, className, highlighted, note } = props;
  const { icon: Icon, pressed, barred, onPress } = button;
  const label = className === 'menu-item' ? t(action.longName ?? action.name) : button.label;
  const isRound = className.startsWith('round');
  return (
    <button
      type="button"
      className={className}
      {...(isRound && { 'aria-label': label, title: label })}
      data-highlighted={highlighted || undefined}
      aria-pressed={pressed}
      aria-disabled={barred ? true : undefined}
      onClick={() => pressUnless(barred, onPress)}
    >
      <Icon aria-hidden />
      {note ? (
        <span>
          {label} <small className="menu-note">{note}</small>
        </span>
      ) : (
        !isRound && label
      )}
    </button>
  );
}
