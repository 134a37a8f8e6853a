export const GAME_IDS = ['foldalatti', 'ludo'] as const;
export type GameId = (typeof GAME_IDS)[number];
