import { create } from 'zustand';

/** What the scene tells the page of the loose things. None of it is part of the game. */
export interface HandState {
  readonly holds: 'peg' | 'rod' | null;
  /** Sends the pegs that lie about in free play to their piles; null if none does. */
  readonly tidy: (() => void) | null;
}

export const AT_REST: HandState = { holds: null, tidy: null };

export const useHandState = create<HandState>(() => AT_REST);
