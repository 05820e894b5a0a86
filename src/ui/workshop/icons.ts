import { FLAG } from '../widgets/icons.ts';
import type { Mirror } from '../../editor/painting.ts';
import type { Tool } from '../../editor/strokes.ts';

export const TOOL_ICONS: Record<Tool, string> = {
  cell: 'M9 9h6v6H9z',
  block: 'M5 5h14v14H5zM12 5v14M5 12h14',
  rectangle: 'M3 9V5h4m3 0h4m3 0h4v4m0 6v4h-4m-3 0h-4m-3 0H3v-4M3 12v0m18 0v0',
  fill: 'm8 3 9 9-7 7-7-7 6.5-6.5M3 12h14m3 3c-3 4-1 5 0 5s3-1 0-5',
  markers: FLAG,
};

const ACROSS = 'M12 3v18M8 7v10l-5-5zm8 0v10l5-5z';
export const MIRROR_ICONS: Record<Mirror, string> = {
  off: ACROSS,
  across: ACROSS,
  down: 'M3 12h18M7 8h10l-5-5zm0 8h10l-5 5z',
  both: 'M12 3v18M3 12h18M8 8H4l4-4zm8 0h4l-4-4zM8 16H4l4 4zm8 0h4l-4 4z',
};

export const UNDO = 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3';
export const REDO = 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3';
export const ZOOM = 'M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6m-3-3v6';
export const ROBOT = 'M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5';
export const RENAME = 'M3 7V5h12v2M9 5v14m-2 0h4m8-10v10m-2-10h4m-4 10h4';
export const PLUS = 'M12 5v14M5 12h14';
export const MINUS = 'M5 12h14';
export const FOLDER = 'M3 19V5h6l2 3h10v11z';
export const PASTE = 'M9 3h6v4H9zM9 5H5v16h14V5h-4';
