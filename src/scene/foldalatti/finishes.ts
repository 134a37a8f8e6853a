import type { Wood } from '../table/materials.ts';

export const ASH: Wood = { pale: '#f8e2ba', dark: '#d3a468', along: 'x', fromPith: [0.3, 0.8], closeness: 1.15 };
export const OAK: Wood = { pale: '#b98c62', dark: '#8c6240', along: 'z', fromPith: [0.3, 0.8], closeness: 1.5 };
export const BEECH: Wood = { pale: '#ecc794', dark: '#c08f55', along: 'y', fromPith: [0.3, 0.2], closeness: 2.6 };
export const WALNUT: Wood = { pale: '#8f6542', dark: '#5f3f27', along: 'x', fromPith: [0.3, 0.2], closeness: 3 };

export const LACQUERS = { red: '#c41e16', black: '#1f1c1b' } as const;
