import type { Setup } from '../game/setup.ts';

/** All the art that the first stage, played alone, does without. It is undefined until it has loaded. */
export let laterArt: typeof import('./later/index.ts') | undefined;

export async function loadLaterArt(): Promise<void> {
  laterArt = await import('./later/index.ts');
}

export const needsLaterArt = ({ stage, seats }: Setup, paint = '') =>
  paint !== '' || stage !== 1 || seats.length > 1 || seats[0]!.hull !== 'player';

/** Await this before a battle starts, so that its first frame lacks nothing. */
export async function loadArtFor(setup: Setup, paint?: string): Promise<void> {
  if (needsLaterArt(setup, paint)) await loadLaterArt();
}
