// The icons of the title and the battle. Other screens keep theirs beside them.
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M8 6h1v12H8zM15 6h1v12h-1z';
export const BACK = 'm14 5-7 7 7 7';
export const SCRAP = 'M7 3.5h10l5 8.5-5 8.5H7L2 12zM12 9a3 3 0 1 0 .01 0';
export const CHECK = 'm5 13 4 4L19 7';
export const CROSS = 'M6 6l12 12M18 6 6 18';
export const STAR = 'm12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z';
export const CROSSHAIR = 'M12 2v6m0 8v6M2 12h6m8 0h6M12 5a7 7 0 1 0 .01 0';
export const CHEVRONS = 'm5 5 7 7-7 7m8-14 7 7-7 7';
export const FLAG = 'M6 21V4h12l-3 4 3 4H6';
export const TROPHY = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 4 5m9-5h3c0 3-1 5-4 5m-4 3v6m-4 0h8';
export const FRIENDS = 'M8 6a3 3 0 1 0 .01 0M16 6a3 3 0 1 0 .01 0M3 19a5 4 0 0 1 9-1 5 4 0 0 1 9 1';
export const ROUTE = 'M5 19h10a3 3 0 0 0 0-7H9a3 3 0 0 1 0-7h10m-3-3 3 3-3 3';
export const FLAME = 'M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 2-1 3-4 3-7z';
export const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4';
export const SLIDERS = 'M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0';
export const QUESTION = 'M8 9a4 4 0 1 1 6 3.4c-1.3.7-2 1.4-2 2.6m0 4v.1';
export const KEYBOARD = 'M2 6h20v12H2zm5 8h10M6 10h.1M10 10h.1M14 10h.1M18 10h.1';
export const DOWNLOAD = 'M12 4v11m-5-4 5 5 5-5M5 20h14';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
export const SOUND_ON = `${SPEAKER}M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12`;
export const SOUND_OFF = `${SPEAKER}m13 .5 5 5m0-5-5 5`;
