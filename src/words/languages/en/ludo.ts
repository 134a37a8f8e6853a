export const ludo = {} as const;
