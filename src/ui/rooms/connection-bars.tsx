import { useEffect, useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import type { Session } from '../../online/session.ts';
import { delayOf } from '../../online/timing.ts';

const REFRESH_MS = 1000;
/** Each bar is lit while the delay is under its number, in milliseconds. */
const BARS = [Infinity, 250, 120];

/** The connection and its delay. */
export function ConnectionBars({ app, session }: { app: App; session: Session }) {
  const text = app.text.rooms;
  const read = () => Math.max(Math.round(delayOf(session.timing)), 1);
  const [delay, setDelay] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setDelay(read()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [session]);

  const lit = session.connected ? BARS.filter((limit) => delay < limit).length : 0;
  const label = session.connected ? text.connection(delay) : text.reconnecting;
  return (
    <p class="signal" data-testid="signal" data-bars={lit} role="img" aria-label={label}>
      {BARS.map((_, bar) => (
        <i class={bar < lit ? 'lit' : ''} />
      ))}
      {session.connected && session.timing.roundTrips.length > 0 ? `${delay} ms` : '–'}
    </p>
  );
}
