import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored, writeStored } from '../../../device/storage.ts';
import type { SeatState } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { LONGEST_NAME } from '../../../rules/record/record.ts';
import { nameIn } from './useOnline.ts';

const NAME_KEY = 'onlineName';
/** How long after the last key the others see a name, in milliseconds. */
const TYPING_PAUSE = 400;

/** The name that this device's player gave last time. */
export function rememberedName(): string {
  return readStored(NAME_KEY) ?? '';
}

export function rememberName(name: string): void {
  writeStored(NAME_KEY, name);
}

/** The name of one of this device's seats. Until play starts the others see it as it is typed, and after that once it is whole. */
export function NameField({ connection, seat }: { connection: SocketConnection; seat: SeatState }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState(seat.name ?? '');
  const timer = useRef<number>(undefined);
  const unsent = useRef<string | null>(null);
  const send = (typed: string, draft: boolean): void =>
    void connection.act({ type: 'name', seat: seat.seat, name: typed, draft });
  const finish = (): void => {
    clearTimeout(timer.current);
    if (unsent.current !== null) {
      send(unsent.current, false);
      unsent.current = null;
    }
  };
  const finishOnLeaving = useEffectEvent(finish);
  useEffect(() => () => finishOnLeaving(), []);
  const change = (typed: string): void => {
    setName(typed);
    if (connection.seats.length === 1) {
      rememberName(typed);
    }
    unsent.current = typed;
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => send(typed, true), TYPING_PAUSE);
  };
  return (
    <input
      type="text"
      className="who"
      aria-label={t('page.chooser.nameOf', { colour: nameIn(t, { seats: {} }, seat.seat) })}
      placeholder={t('online.yourName')}
      autoComplete="nickname"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      value={name}
      onChange={(event) => change(event.target.value)}
      onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && finish()}
      // A switch to another app is no end of typing.
      onBlur={() => document.hasFocus() && finish()}
    />
  );
}
