import { goalOf } from '../../game/rules.ts';
import type { Level } from '../../game/setup.ts';
import { TERRAINS, type Terrain } from '../../game/terrain.ts';
import type { Marker } from '../../levels/markers.ts';
import type { Messages } from '../../text/messages.ts';

export function markerName({ editor }: Messages, level: Level, marker: Marker): string {
  if (marker === 'E' && goalOf(level) === 'demolish') return editor.gates.demolish;
  const named: Partial<Record<Marker, string>> = editor.markers;
  return named[marker] ?? editor.start(marker);
}

export const terrainName = (text: Messages, terrain: Terrain) => text.terrains[TERRAINS[terrain].name];
