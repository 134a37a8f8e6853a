export const classroom = {
  title: 'Classroom and workshop',
} as const;
