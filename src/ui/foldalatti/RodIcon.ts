import { createLucideIcon, type LucideIcon } from 'lucide-react';

export const RodIcon: LucideIcon = createLucideIcon('rod', [
  ['circle', { cx: '17.5', cy: '6.5', r: '3.5', key: 'knob' }],
  ['path', { d: 'M14 8 3.6 18.4a1.4 1.4 0 0 0 2 2L16 10', key: 'shaft' }],
]);
