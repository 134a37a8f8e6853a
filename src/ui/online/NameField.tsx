import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored, writeStored } from '../../device/storage.ts';
import type { SeatState } from '../../online/protocol.ts';
import type { SocketConnection } from '../../online/socketConnection.ts';
import { LONGEST_NAME } from '../../rules/record/record.ts';
import { nameIn } from './useOnline.ts';

const NAME_KEY = 'onlineName';
/** How long after the last key a name is sent, in milliseconds. */
const TYPING_PAUSE = 400;

/** The name that this device's player gave last time. */
export function rememberedName(): string {
  return readStored(NAME_KEY) ?? '';
}

export function rememberName(name: string): void {
  writeStored(NAME_KEY, name);
}

/** The name of one of this device's seats, which the others see change as it is typed. */
export function NameField({ connection, seat }: { connection: SocketConnection; seat: SeatState }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState(seat.name ?? '');
  const timer = useRef<number>(undefined);
  const change = (typed: string): void => {
    setName(typed);
    if (connection.seats.length === 1) {
      rememberName(typed);
    }
    // It is not cancelled when the field goes, so that the last letters are sent too.
    clearTimeout(timer.current);
    timer.current = window.setTimeout(
      () => connection.act({ type: 'name', seat: seat.seat, name: typed }),
      TYPING_PAUSE,
    );
  };
  return (
    <input
      type="text"
      className="who"
      aria-label={t('page.chooser.nameOf', { colour: nameIn(t, { seats: {} }, seat.seat) })}
      placeholder={t('online.yourName')}
      autoComplete="nickname"
      maxLength={LONGEST_NAME}
      value={name}
      onChange={(event) => change(event.target.value)}
    />
  );
}
