import './sharing.css';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { App } from '../app/app.ts';

/** What the largest QR code holds. An address is ASCII, so its characters are bytes. */
const MOST_BYTES = 2953;
const QUIET_ZONE = 4;

export const fitsQrCode = (link: string) => link.length <= MOST_BYTES;

function outlineOf(link: string) {
  const { size, data } = encode(link, { ecc: 'L', border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: modules.join('') };
}

/** The link as a QR code as wide as its place, or a note that it is too long for one. */
export function QrCode({ app, link }: { app: App; link: string }) {
  const text = app.text.sharing;
  const code = useMemo(() => (fitsQrCode(link) ? outlineOf(link) : null), [link]);
  if (!code) return <p class="no-qr-code">{text.tooLongForQr}</p>;
  return (
    <svg class="qr-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={text.qrCode}>
      <path d={code.path} />
    </svg>
  );
}
