import type { Wood } from '../table/materials.ts';

export const ASH: Wood = { pale: '#f7dcae', dark: '#c6945a', along: 'z', fromPith: [0.33, 0.24], closeness: 1 };
export const BIRCH: Wood = {
  pale: '#fbe9c8',
  dark: '#efd3a6',
  along: 'z',
  fromPith: [1.9, 0.5],
  closeness: 1.6,
  pores: 0.3,
};
export const ALDER: Wood = { pale: '#d7a874', dark: '#b27c48', along: 'x', fromPith: [0.3, 1.9], closeness: 1.8 };
export const BEECH: Wood = { pale: '#ecc794', dark: '#c08f55', along: 'y', fromPith: [0.3, 0.2], closeness: 2.6 };
export const WALNUT: Wood = { pale: '#8f6542', dark: '#5f3f27', along: 'x', fromPith: [0.3, 0.2], closeness: 3 };

export const LACQUERS = { red: '#c41e16', black: '#1f1c1b' } as const;
