import * as v from 'valibot';
import { remembered } from './storage.ts';

export const SPEEDS = [0.6, 1, 2] as const;

const settings = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.string()), null),
  quality: v.fallback(v.picklist(['auto', 'cheap', 'fine']), 'auto'),
  /** `auto` follows the device. */
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  largeText: v.fallback(v.boolean(), false),
  /** Whether each hole shows its name, for a teacher to point at. */
  holeLabels: v.fallback(v.boolean(), false),
  /** Whether Ludo's board is seen from straight above. */
  fromAbove: v.fallback(v.boolean(), false),
  /** Whether the analysis table shows its answers, or lets the user think first. */
  verdicts: v.fallback(v.boolean(), true),
  speed: v.fallback(v.picklist(SPEEDS), 1),
  muted: v.fallback(v.boolean(), false),
  /** Whether the status line and the lessons are spoken. */
  readAloud: v.fallback(v.boolean(), false),
  /** Whether a pawn's only move is made without asking. */
  forcedMoves: v.fallback(v.boolean(), true),
  /** Whether a first tap only shows a move. Null leaves that to the game. */
  twoTaps: v.fallback(v.nullable(v.boolean()), null),
  /** Whether single keys act as shortcuts. Speech input types them by accident. */
  shortcuts: v.fallback(v.boolean(), true),
  /** Whether the first visit's tour of the block is over. */
  toured: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settings>;

export const useSettings = remembered<Settings>('settings', settings);
