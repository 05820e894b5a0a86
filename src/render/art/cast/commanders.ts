import type { BossKind } from '../../../game/kinds.ts';
import {
  cheeks,
  CREAM,
  eyes,
  line,
  oval,
  pair,
  patch,
  PLUM,
  shoulders,
  solid,
  wideEyes,
  type Portrait,
} from './parts.ts';

const GOLD = '#ffc93c';
const BACKDROP = '#d6365a';
const frown = (y: number) => pair(line(`M5 ${y}l15-6`, PLUM, 4));

/** Each boss has a commander. */
export const COMMANDERS: Record<BossKind, Portrait> = {
  // A scarecrow.
  harvester: {
    backdrop: BACKDROP,
    parts: [
      shoulders('#3565d6'),
      pair(solid('#ffe14d', 'M0 28h24l10 10l-12-2l2 10l-12-8l-4 10l-8-10z')),
      solid('#ff8a2a', oval(0, 5, 34, 28)),
      pair(line('M22-14q10 20 0 40', '#c4560f', 2), solid('#fff6a0', 'M6 5l16-11l1 13z')),
      solid('#fff6a0', 'M-20 14l8 4l5-3l7 4l7-4l5 3l8-4q-6 15-20 15t-20-15z'),
      solid('#e8c46a', 'M-46-10q8-10 24-12q2-22 22-22t22 22q16 2 24 12q-46-6-92 0z'),
      line('M-20-24q20-4 40 0', '#2fa06a', 5),
    ],
  },
  // A walrus.
  gunboat: {
    backdrop: BACKDROP,
    parts: [
      shoulders('#2a3f9a'),
      pair(solid(GOLD, 'M20 32l20 4l2 10l-22-5z')),
      solid('#c08a66', oval(0, 6, 32, 29)),
      solid('#2a3f9a', 'M-46-12q14-4 22-20q24-22 48 0q8 16 22 20q-46-8-92 0z'),
      solid(GOLD, oval(0, -28, 6)),
      eyes(13, 0, 3.4),
      frown(-5),
      pair(solid('#fff', 'M6 20q0 18 6 26q5-12 4-26z'), solid(CREAM, 'M0 9q22-4 26 14q-16 4-26-4z')),
      patch(PLUM, oval(0, 9, 6, 4)),
    ],
  },
  // A mole.
  burrower: {
    backdrop: BACKDROP,
    parts: [
      shoulders('#fff'),
      solid('#7a62a8', oval(0, 6, 31, 29)),
      solid('#ff9a3c', 'M-29-10q0-27 29-27t29 27q-29-6-58 0z'),
      solid('#fff6a0', oval(0, -26, 9)),
      pair(
        solid('#8fe3ff', oval(13, 3, 10)),
        line('M13 3q3-2 1-4q-6-2-6 4q2 7 9 3', PLUM, 1.6),
        line('M12 18l16-1M12 21l14 6', CREAM, 1.6),
      ),
      solid('#fff', 'M-5 23h10v8h-10z'),
      solid('#ff8fb0', oval(0, 17, 9, 7)),
      pair(solid('#ffb9cd', 'M22 54l-2-14l6 5l3-10l4 10l6-6l-1 15z')),
    ],
  },
  // A penguin.
  icebreaker: {
    backdrop: BACKDROP,
    parts: [
      shoulders('#34407e'),
      solid('#34407e', oval(0, 3, 29, 30)),
      patch('#fff', 'M0 0q6-16 17-11q10 8 5 26q-6 15-22 15t-22-15q-5-18 5-26q11-5 17 11z'),
      solid('#bfefff', 'M-16-22l-5-18l11 8l10-16l10 16l11-8l-5 18q-16-5-32 0z'),
      eyes(11, 3),
      pair(patch('#9b7bf0', 'M5 2q2-9 12-6v4z'), line('M4 2l15-3')),
      cheeks(17, 15),
      solid('#ff9a3c', 'M-8 11q8-5 16 0l-8 11z'),
      ...[-30, 30, -16, 16, 0].map((x) => solid('#fff', oval(x, 42 - Math.abs(x) / 4, 10))),
    ],
  },
  // A wind-up tin king.
  king: {
    backdrop: BACKDROP,
    parts: [
      line('M26 8h12', PLUM, 7),
      solid(GOLD, 'M36 8q-4-18 6-18t4 18q6 18-4 18t-6-18z'),
      shoulders('#7a3fd0'),
      solid('#fff', 'M-32 36q32-12 64 0l2 10q-34-10-68 0z'),
      solid('#b9c2e0', 'M-27-16h54v38q0 10-10 10h-34q-10 0-10-10z'),
      solid(GOLD, 'M-27-14l-6-28l17 12l16-18l16 18l17-12l-6 28z'),
      solid('#ee4035', oval(0, -25, 4.5)),
      wideEyes(12, 2, 7),
      frown(-3),
      solid('#fff', 'M-16 17h32v9h-32z'),
      line('M-8 17v9M0 17v9M8 17v9', PLUM, 2),
    ],
  },
};

/** A raccoon in a headscarf. */
export const SHOPKEEPER: Portrait = {
  backdrop: '#2fb8a6',
  parts: [
    shoulders('#ff8a3c'),
    solid('#3565d6', 'M-16 36h32l4 20h-40z'),
    pair(solid('#a7a3cf', 'M10-22q10-20 22-18q4 14-4 28z'), patch(PLUM, 'M19-22q4-10 9-11q1 7-3 14z')),
    solid('#a7a3cf', 'M-38 14q6-6 8-16q6-22 30-22t30 22q2 10 8 16q-14 19-38 19t-38-19z'),
    pair(patch('#453a78', 'M3 0q14-10 28 10q-14 8-26 2z')),
    solid('#ee4035', 'M-27-9q6-17 27-17t27 17q-27-9-54 0z'),
    ...[-14, 0, 14].map((x) => patch('#fff', oval(x, -19 + Math.abs(x) / 7, 2.2))),
    patch(CREAM, oval(0, 20, 14, 11)),
    wideEyes(14, 4, 5.5),
    patch(PLUM, oval(0, 14, 4.5, 3.2)),
    solid('#fff', 'M-9 20q9 3 18 0q-2 9-9 9t-9-9z'),
    patch(GOLD, 'M2 22.5h4v4h-4z'),
  ],
};
