export const workshop = {
  title: 'Build your own',
} as const;
