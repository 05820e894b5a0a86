import type { ComponentChildren } from 'preact';
import type { Level } from '../../game/setup.ts';
import { BASE, GROUND, TERRAINS, type Terrain } from '../../game/terrain.ts';
import { paintTerrain } from '../../render/icons.ts';
import type { Messages } from '../../text/messages.ts';
import { Icon } from '../widgets/icon.tsx';
import { Picture } from '../widgets/picture.tsx';
import { BIN, MIRROR_ICONS, TOOL_ICONS, ZOOM } from './icons.ts';
import { lookOf, paintMarker } from './map-painter.ts';
import { nextStart, stampsFor, type Stamp } from '../../editor/markers.ts';
import { MIRRORS } from '../../editor/painting.ts';
import { TOOLS, type Brush } from '../../editor/strokes.ts';
import { markerName, terrainName } from './names.ts';

/** A button of the editor, which its key presses too. */
export interface Control {
  label: string;
  /** A letter or digit. */
  key: string;
  face: ComponentChildren;
  pressed?: boolean;
  press(): void;
}

const TOOL_KEYS = { cell: 'C', block: 'B', rectangle: 'R', fill: 'F', markers: 'G' };
/** The base is placed as a marker, and the eraser comes last. */
const PALETTE = [
  ...[...TERRAINS.keys()].filter((terrain) => terrain !== GROUND && terrain !== BASE),
  GROUND,
] as Terrain[];
const ERASER = 'm14 4 7 7-9 9H7l-4-4zM9 10l7 6m-4 4h9';

type Choose = (changes: Partial<Brush>) => void;

export function toolControls(text: Messages, brush: Brush, choose: Choose, zoom: () => void): Control[] {
  const nextMirror = MIRRORS[(MIRRORS.indexOf(brush.mirror) + 1) % MIRRORS.length]!;
  return [
    ...TOOLS.map((tool) => ({
      label: text.editor.tools[tool],
      key: TOOL_KEYS[tool],
      face: <Icon path={TOOL_ICONS[tool]} />,
      pressed: brush.tool === tool,
      press: () => choose({ tool }),
    })),
    {
      label: text.editor.mirror,
      key: 'X',
      face: <Icon path={MIRROR_ICONS[brush.mirror]} />,
      pressed: brush.mirror !== 'off',
      press: () => choose({ mirror: nextMirror }),
    },
    { label: text.editor.zoom, key: 'Z', face: <Icon path={ZOOM} />, press: zoom },
  ];
}

/** The terrains, or for the marker tool, the markers. */
export function paletteControls(text: Messages, level: Level, brush: Brush, choose: Choose): Control[] {
  if (brush.tool === 'markers') {
    return stampsFor(level).map((stamp, index) => ({
      label: stampName(text, level, stamp),
      key: `${index + 1}`,
      face: <StampFace key={stamp} level={level} stamp={stamp} />,
      pressed: brush.stamp === stamp,
      press: () => choose({ stamp }),
    }));
  }
  return PALETTE.map((terrain, index) => ({
    label: terrainName(text, terrain),
    key: `${index + 1}`,
    face: terrain === GROUND ? <Icon path={ERASER} /> : <Picture paint={(canvas) => paintTerrain(canvas, terrain)} />,
    pressed: brush.terrain === terrain,
    press: () => choose({ terrain }),
  }));
}

export const stampName = (text: Messages, level: Level, stamp: Stamp) =>
  stamp === 'start' ? text.editor.addStart : stamp === 'remove' ? text.editor.remove : markerName(text, level, stamp);

function StampFace({ level, stamp }: { level: Level; stamp: Stamp }) {
  if (stamp === 'remove') return <Icon path={BIN} />;
  const marker = stamp === 'start' ? (nextStart(level) ?? '8') : stamp;
  return <Picture subject={lookOf(level, marker)} paint={(canvas) => paintMarker(canvas, level, marker)} />;
}

export function Toolbar({ name, label, controls }: { name: string; label: string; controls: readonly Control[] }) {
  return (
    <div class={`toolbar ${name}`} role="group" aria-label={label}>
      {controls.map((control) => (
        <button
          aria-label={control.label}
          aria-pressed={control.pressed}
          aria-keyshortcuts={control.key}
          title={`${control.label} (${control.key})`}
          onClick={control.press}
        >
          {control.face}
          <span>{control.label}</span>
          <kbd class="for-keys">{control.key}</kbd>
        </button>
      ))}
    </div>
  );
}
