// The first load's whole part in online play. The rest comes when one of these needs it.
import { currentSaveId, ONLINE_SAVE } from '../../device/saves.ts';
import { whileLoading } from '../messages/loading.ts';
import { reportUnloaded } from '../messages/notices.ts';

type OnlinePlay = typeof import('../online/opening.ts');

/** Says whether a game was put on the table. */
export async function withOnlinePlay(open: (online: OnlinePlay) => Promise<boolean>): Promise<boolean> {
  const online = await whileLoading(import('../online/opening.ts')).catch(reportUnloaded);
  return online ? whileLoading(open(online)) : false;
}

export function isInvitation(hash: string): boolean {
  return /^#(join|seat)=/.test(hash);
}

/** Goes back to the online game that was on the table before this page was loaded, if there was one. */
export async function returnToOnlineGame(): Promise<boolean> {
  const id = currentSaveId();
  return id.startsWith(ONLINE_SAVE) && withOnlinePlay((online) => online.reopenGame(id.slice(ONLINE_SAVE.length)));
}
