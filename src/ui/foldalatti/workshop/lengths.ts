import { useTranslation } from 'react-i18next';

interface Lengths {
  /** As the language writes it, such as 15,9. */
  readonly figure: (length: number) => string;
  /** With the unit, and never broken over two lines: 100 × 60 mm. */
  readonly mm: (...lengths: readonly number[]) => string;
}

export function useLengths(): Lengths {
  const { i18n } = useTranslation();
  // A reader could take 1.200 for a decimal.
  const { format } = new Intl.NumberFormat(i18n.language, { maximumFractionDigits: 2, useGrouping: false });
  return { figure: format, mm: (...lengths) => `${lengths.map(format).join('\u00a0×\u00a0')}\u00a0mm` };
}
