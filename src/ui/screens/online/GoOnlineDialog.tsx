import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Switch } from '../../kit/fields.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { recordOf } from '../../state/sharing.ts';
import { StartButton } from '../play/StartButton.tsx';
import FarAwayNote from './FarAwayNote.tsx';
import { hostGame } from './opening.ts';
import { nameIn } from './useOnline.ts';

/** Takes a game in progress online. A computer's seat can be given to someone far away too. */
export default function GoOnlineDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { setup } = useGameState(game);
  const all = Object.keys(setup.seats);
  const people = all.filter((seat) => !setup.seats[seat]?.level);
  const [far, setFar] = useState(people.slice(1));
  const invite = async (): Promise<void> => {
    const record = await recordOf(game);
    if (record) {
      const seats = Object.fromEntries(
        far.map((seat) => [seat, people.includes(seat) ? { ...setup.seats[seat] } : {}]),
      );
      await hostGame(
        { ...record, seats: { ...setup.seats, ...seats } },
        people.filter((seat) => !far.includes(seat)),
      );
    }
  };
  return (
    <Dialog title={t('online.goOnline')}>
      <DialogBody>
        <fieldset className="choice">
          <legend>{t('online.whoIsFar')}</legend>
          {all.map((seat) => (
            <Switch
              key={seat}
              label={nameIn(t, setup, seat)}
              checked={far.includes(seat)}
              onChange={(checked) => setFar(checked ? [...far, seat] : far.filter((other) => other !== seat))}
            />
          ))}
        </fieldset>
        <p className="warning" role="alert">
          {far.length === 0 && t('online.nobodyFar')}
        </p>
        {far.length > 0 && <FarAwayNote />}
      </DialogBody>
      <div className="dialog-foot">
        <StartButton barred={far.length === 0} onStart={invite} />
      </div>
    </Dialog>
  );
}
