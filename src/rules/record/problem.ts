import type { GameId } from '../gameId.ts';

/** What is wrong with a position to start from. */
export type StartFault =
  | 'notObject'
  | 'unknownField'
  | 'unknownHole'
  | 'twice'
  | 'badLetter'
  | 'overfull'
  | 'notCount'
  | 'negative'
  | 'emptyHole'
  | 'noLosses'
  | 'tooManyPegs'
  | 'wonByCaptives'
  | 'emptyHand'
  | 'emptyHands';

/** Why a record, file or link cannot be used. The page and the command line put it into words. */
export type Problem =
  | { readonly code: 'empty' }
  | { readonly code: 'notJson' }
  | { readonly code: 'notRecord' }
  | { readonly code: 'brokenLink' }
  | { readonly code: 'tooLarge' }
  | { readonly code: 'manyRecords'; readonly count: number }
  | { readonly code: 'tooManyMoves'; readonly count: number }
  | { readonly code: 'newerFormat'; readonly format: number }
  | { readonly code: 'missingField'; readonly field: string }
  | { readonly code: 'badField'; readonly field: string; readonly value: string }
  | { readonly code: 'badFirst'; readonly value: string; readonly seats: string }
  | { readonly code: 'needlessFirst' }
  | { readonly code: 'unknownOption'; readonly option: string }
  | { readonly code: 'missingOption'; readonly option: string }
  | {
      readonly code: 'badOption';
      readonly option: string;
      readonly value: string;
      readonly fault?: StartFault;
      /** The value would do, but for this other option. */
      readonly notWith?: { readonly option: string; readonly value: string };
    }
  | { readonly code: 'unusedOption'; readonly option: string; readonly mode: string }
  | { readonly code: 'teamsNeedFour' }
  | { readonly code: 'teamsWithPlayOn' }
  | { readonly code: 'moveNotText'; readonly number: number; readonly value: string }
  | {
      readonly code: 'illegalMove';
      readonly game: GameId;
      readonly number: number;
      readonly move: string;
      readonly rule: string;
    };

const LONGEST_QUOTE = 60;

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A value from a record, short enough for a message. */
export function quote(value: unknown): string {
  try {
    return shorten(JSON.stringify(value) ?? String(value));
  } catch {
    // Nesting deep enough to overflow the stack.
    return '…';
  }
}
