export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const SAVE = 'M5 4h12l3 3v13H5zM8 20v-7h9v7M9 4v4h5';
