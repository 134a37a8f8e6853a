import type { Wood } from '../table/materials.ts';

export const ASH: Wood = { pale: '#f6dfb6', dark: '#cb9c62', along: 'z', fromPith: [0.33, 0.24], closeness: 1 };
export const OAK: Wood = { pale: '#b58558', dark: '#74492a', along: 'x', fromPith: [0.3, 0.9], closeness: 1.5 };
export const BEECH: Wood = { pale: '#ecc794', dark: '#c08f55', along: 'y', fromPith: [0.3, 0.2], closeness: 2.6 };
export const WALNUT: Wood = { pale: '#8f6542', dark: '#5f3f27', along: 'x', fromPith: [0.3, 0.2], closeness: 3 };

export const LACQUERS = { red: '#c41e16', black: '#1f1c1b' } as const;
