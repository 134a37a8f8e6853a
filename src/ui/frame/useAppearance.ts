import { useLayoutEffect } from 'react';
import { useSettings } from '../../device/settings.ts';
import { useTheme } from '../../scene/table/theme.ts';

/** Tells the style sheets of the theme, and of the settings that change how the page is set. */
export function useAppearance(): void {
  const theme = useTheme();
  const largeText = useSettings((settings) => settings.largeText);
  const holeLabels = useSettings((settings) => settings.holeLabels);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.toggleAttribute('data-large-text', largeText);
    root.toggleAttribute('data-hole-labels', holeLabels);
    const barColour = getComputedStyle(root).getPropertyValue('--cloth');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', barColour);
  }, [theme, largeText, holeLabels]);
}
