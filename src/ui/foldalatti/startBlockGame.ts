import type { GameRecord } from '../../rules/record/record.ts';
import { startGame } from '../games.ts';
import { useHandling } from './handling.ts';

/** Whoever asks for a see-through game gets the X-ray on. */
export async function startBlockGame(record: GameRecord, deal?: readonly string[]): Promise<void> {
  if (await startGame(record, deal)) {
    useHandling.setState({ xray: record.view === 'open' });
  }
}
