import type { RequestListener, ServerResponse } from 'node:http';
import { finished, type Readable } from 'node:stream';
import sirv from 'sirv';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  // howler fetches sounds from blobs, and a player may name another server for its rooms.
  "connect-src 'self' blob: ws: wss: http: https:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

function setFileHeaders(response: ServerResponse, path: string): void {
  if (path.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain;charset=utf-8');
  // Files under assets/ are named by their content. Any other may change with the next build.
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
}

/** Answers requests from the built site in `folder`. */
export function serveSite(folder: string): RequestListener {
  const serveFile = sirv(folder, {
    dev: true, // Looks on disk each time. A list made at the start would crash the server after a rebuild.
    etag: true,
    gzip: true,
    brotli: true,
    extensions: ['html'],
    setHeaders: setFileHeaders,
  });

  return (request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    delete request.headers.range; // sirv throws on a backward range, and no file here is worth resuming.
    // sirv pipes a file and forgets it. A request finishes with its answer, or when its client hangs up.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      finished(request, () => file.destroy());
    });
    serveFile(request, response);
  };
}
