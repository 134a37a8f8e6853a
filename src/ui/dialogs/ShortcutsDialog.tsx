import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from './Dialog.tsx';

const SHORTCUTS = {
  holes: ['1 … 9'],
  arrows: ['← ↑ → ↓'],
  press: ['Enter'],
  rod: ['R'],
  tip: ['T'],
  xray: ['X'],
  clear: ['C'],
  colour: ['S'],
  look: ['L'],
  turn: ['Q', 'E'],
  hint: ['H'],
  undo: ['U', 'Ctrl Z'],
  redo: ['Ctrl Y'],
  orbit: ['Shift ← ↑ → ↓'],
  zoom: ['+', '−'],
  resetView: ['0'],
  position: ['P'],
  mute: ['M'],
  list: ['?'],
};

function isShortcut(name: string): name is keyof typeof SHORTCUTS {
  return name in SHORTCUTS;
}

export default function ShortcutsDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('page.keys.title')}>
      <DialogBody textOnly>
        <dl className="shortcuts">
          {Object.keys(SHORTCUTS)
            .filter(isShortcut)
            .map((name) => (
              <Fragment key={name}>
                <dt>
                  {SHORTCUTS[name].map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{t(`page.keys.${name}`)}</dd>
              </Fragment>
            ))}
        </dl>
      </DialogBody>
    </Dialog>
  );
}
