import type { Page } from '@playwright/test';
import { DUEL, expectScreen, SIEGE } from './battle.ts';
import { createRoom, startQuickRuns } from './rooms.ts';

/** Goes through a room's screens with a real server and a guest, and stops at each for a look. */
export async function tourRoom(owner: Page, look: (page: Page, name: string) => Promise<void>): Promise<void> {
  const rooms = await startQuickRuns(DUEL, SIEGE);
  await owner.goto(`${rooms.url}#friends`);
  await owner.getByTestId('create-room').waitFor();
  await look(owner, 'Friends with a server');
  const link = await createRoom(owner, rooms.url);
  const guest = await owner.context().browser()!.newPage();
  await guest.goto(link);
  await guest.getByTestId('players').waitFor();
  await look(owner, 'its owner');
  await look(guest, 'a guest');

  await owner.getByRole('button', { name: /^(Expedition|远征)$/ }).tap();
  await guest.getByText(/Rank 1|等级 1/).waitFor();
  await look(owner, 'set for an Expedition');
  await owner.getByTestId('start-match').tap();
  await expectScreen(owner, 'battle');
  await owner.getByTestId('pause').tap();
  await look(owner, 'its menu');
  await owner.getByTestId('resume').tap();
  await owner.keyboard.down('Space');
  await guest.getByTestId('reroll').waitFor();
  await look(guest, 'cards');

  await guest.goto(`${rooms.url}#room=00000000`);
  await guest.reload();
  await guest.getByRole('alert').filter({ hasText: /./ }).waitFor();
  await look(guest, 'not found');
  await Promise.all([guest.close(), rooms.stop()]);
}
