import type { ReactElement } from 'react';
import { DialogBody } from '../dialogs/Dialog.tsx';

export default function LudoChooser(): ReactElement {
  return <DialogBody>{null}</DialogBody>;
}
