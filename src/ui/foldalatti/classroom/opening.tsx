import type { ScreenMaker } from '../../state/activeGame.ts';
import { loadTextsApart } from '../../state/language.ts';
import { pageScreen } from '../../state/pageScreen.ts';

export async function classroomAt(address: string): Promise<ScreenMaker | null> {
  const [{ WorkshopPage }] = await Promise.all([import('../workshop/WorkshopPage.tsx'), loadTextsApart('workshop')]);
  return pageScreen(address, () => <WorkshopPage />);
}
