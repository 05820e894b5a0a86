import type { Bytes } from './bytes.ts';
import { refuse, type Subject } from '../levels/refusal.ts';

// Links carry their bytes in the address's hash, as base64url, so that no server ever sees them.

/** Which kind of link the text holds, if any. */
export const linkSubject = (text: string) => /#(level|replay)=/.exec(text)?.[1] as Subject | undefined;

export function writeHash(subject: Subject, bytes: Bytes): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#${subject}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Takes a hash, a whole address, or a message with one in it. `limit` is in bytes. */
export function readHash(subject: Subject, text: string, limit: number): Bytes {
  const digits = new RegExp(`#${subject}=([\\w-]*)`).exec(text)?.[1] ?? refuse({ code: 'notLink', subject });
  if (digits.length * 6 > limit * 8) refuse({ code: 'linkTooLarge', subject, limit });
  if (digits.length % 4 === 1) refuse({ code: 'linkCutOff', subject });
  return Uint8Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}
