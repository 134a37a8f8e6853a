import type { Texts } from '../../texts.ts';

export const workshop: Texts['workshop'] = {
  title: 'Készítsd el magad',
};
