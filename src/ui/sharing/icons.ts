export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const SAVE = 'M5 4h12l3 3v13H5zM8 20v-7h9v7M9 4v4h5';
export const QR_CODE = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M20 18v2h-2M14 20v.1';
export const PICTURE = 'M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1';
