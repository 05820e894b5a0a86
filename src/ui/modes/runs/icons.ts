import type { EventName } from '../../../modes/expedition/events.ts';
import type { Stop } from '../../../modes/runs/route.ts';

export const HEART = 'M12 20C5 15 3 12 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3-2 6-9 11z';
export const SKULL = 'M8 21v-4a8 8 0 1 1 8 0v4zM9 11v1m6-1v1m-3 6v3';
export const STALL = 'M3 10l2-6h14l2 6a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0zm2 3v7h14v-7';
export const SPANNER = 'M14 3.5a5.5 5.5 0 0 0-4 7.5l-6.5 6.5 3 3L13 14a5.5 5.5 0 0 0 7.5-4l-4 1.5-4-4z';
export const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3v6';
export const REDEAL = 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5';
export const LEVEL_UP = 'm6 12 6-6 6 6M6 19l6-6 6 6';
export const CARD = 'M6 3h12v18H6zm6 6 2 3-2 3-2-3z';
export const COIN = 'M12 3a9 9 0 1 0 .01 0M9.5 10a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.5m0 2.8v.1';
export const SWAP = 'M4 8h16l-4-4m4 12H4l4 4';
export const TREE = 'M12 2 6 11h3l-5 7h7v4h2v-4h7l-5-7h3z';
export const ROCK = 'm3 19 3-8 5-3 4 3 3 0 3 8z';

export const EVENT_SIGNS: Record<EventName, string> = {
  collector: 'M3 6h18v12H3zm0 6h18M9 6v6m6 0v6',
  vending: 'M5 3h14v18H5zm3 3h5v8H8zm8 1v1m0 3v1m-8 6h8',
  dud: 'M8 17V9c0-3 2-5 4-7 2 2 4 4 4 7v8l2 5H6zm0-6h8m-8 6h8',
  recruiter: 'M5 4h14v17H5zm4-1h6v3H9zm0 8h6m-6 5h4',
  shortcut: 'M12 2v20M12 5h7l2 2.5-2 2.5h-7m0 2H5l-2 2.5L5 17h7',
  parade: 'M2 5c6 3 14 3 20 0M3 6l2 8 4-7 3 9 3-9 4 7 2-8',
  museum: 'm3 9 9-6 9 6zm3 3v6m6-6v6m6-6v6M3 21h18',
  banker: 'M9 7 7 3h10l-2 4c7 5 7 14-3 14S2 12 9 7zm0 0h6m-3 5v5',
  welder: 'M5 9a7 6 0 0 1 14 0v8l-4 4H9l-4-4zm3 1h8v3H8z',
  goats: 'M8 8h8l-1.5 10L12 22l-2.5-4zm1 0C9 3 6 2 4 4m11 4c0-5 3-6 5-4M8 9l-4 2m12-2 4 2m-9.5 1v.1m3 0v.1',
  lightning: 'M14 3 6 13h5l-1 8 8-10h-5z',
  barbecue: 'M4 10h16a8 6 0 0 1-16 0zm5 6-3 6m9-6 3 6M9 3v4m6-4v4',
  inspector: 'M10 3a7 7 0 1 0 .01 0M15 15l6 6',
  radio: 'M3 9h18v11H3zm3 0 11-6M15.5 12a2.5 2.5 0 1 0 .01 0M6 13h3m-3 3h3',
  well: 'm3 8 9-5 9 5zm3 0v7m12-7v7M12 8v4m-8 3h16v6H4z',
  crate: 'M4 4h16v16H4zm0 0 16 16M20 4 4 20',
  pawnshop: 'M12 3v18m-4 0h8M5 7h14M5 7l-3 7a3 2 0 0 0 6 0zm14 0-3 7a3 2 0 0 0 6 0z',
  school: 'm2 9 10-5 10 5-10 5zm4 3v5c3 3 9 3 12 0v-5m4-3v6',
};

/** An event's picture, or a repair's. */
export const signOf = (stop: Stop) => (stop.kind === 'event' ? EVENT_SIGNS[stop.event] : SPANNER);
