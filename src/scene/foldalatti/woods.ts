import type { Wood } from '../table/materials.ts';

export const ASH: Wood = { pale: '#f6dfb4', dark: '#d2a266', along: 'x', fromPith: [0.22, 0.72], closeness: 1.25 };
export const CHERRY: Wood = { pale: '#c98f5a', dark: '#9a5f35', along: 'z', fromPith: [0.2, 0.55], closeness: 1.7 };
export const BEECH: Wood = { pale: '#ecc794', dark: '#c08f55', along: 'y', fromPith: [0.3, 0.2], closeness: 2.6 };
