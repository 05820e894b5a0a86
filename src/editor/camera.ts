import { clamp, type Spot } from '../game/geometry.ts';

/** In CSS pixels. */
const LARGEST_CELL = 48;
const MARGIN = 4;

/** How far in, where 1 shows the whole map, and which point is in the middle, as shares of its width and height. */
export interface View {
  zoom: number;
  x: number;
  y: number;
}

/** A map, in cells, and the box it is seen through, in CSS pixels. */
export interface Frame {
  columns: number;
  rows: number;
  width: number;
  height: number;
}

/** From the box's top-left corner. */
export interface Pixel {
  x: number;
  y: number;
}

const wholeMapCell = ({ columns, rows, width, height }: Frame) =>
  Math.max(Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows), 1);

const closestZoom = (frame: Frame) => Math.max(LARGEST_CELL / wholeMapCell(frame), 2);

/** Where the map lies in the box: centred while it fits, and never leaving a gap once it does not. */
export function placeMap(frame: Frame, view: View) {
  const cell = wholeMapCell(frame) * clamp(view.zoom, 1, closestZoom(frame));
  const edge = (box: number, map: number, middle: number) =>
    map + 2 * MARGIN <= box ? (box - map) / 2 : clamp(box / 2 - middle * map, box - map - MARGIN, MARGIN);
  const [width, height] = [cell * frame.columns, cell * frame.rows];
  return { cell, width, height, left: edge(frame.width, width, view.x), top: edge(frame.height, height, view.y) };
}

export function cellAt(frame: Frame, view: View, { x, y }: Pixel): Spot {
  const { cell, left, top } = placeMap(frame, view);
  return { column: Math.floor((x - left) / cell), row: Math.floor((y - top) / cell) };
}

/** Magnifies by `factor`, and carries what was under `from` to `to`. */
export function moveView(frame: Frame, view: View, from: Pixel, to: Pixel, factor = 1): View {
  const { cell, left, top, width, height } = placeMap(frame, view);
  const before = cell / wholeMapCell(frame);
  const zoom = clamp(before * factor, 1, closestZoom(frame));
  const growth = zoom / before;
  return {
    zoom,
    x: (from.x - left) / width + (frame.width / 2 - to.x) / (width * growth),
    y: (from.y - top) / height + (frame.height / 2 - to.y) / (height * growth),
  };
}

/** The zoom button's round: twice as close, four times, then the whole map again. */
export function nextZoom(frame: Frame, view: View): View {
  const closest = Math.min(closestZoom(frame), 4);
  return { ...view, zoom: view.zoom >= closest ? 1 : Math.min(view.zoom * 2, closest) };
}
