// The later art, which loads as one file. `later-art.ts` says which battles need it.
import type { Graphics, Overlay } from '../blit.ts';
import { edgeOverlay } from './edge-overlay.ts';
import { seatOverlay } from './seat-overlay.ts';

export { drawWreck, LATER_TANKS } from './tanks.ts';

export function overlaysFor({ scene, view }: Graphics): Overlay[] {
  return [...(scene.state.seats.length > 1 ? [seatOverlay] : []), ...(view.following ? [edgeOverlay] : [])];
}
