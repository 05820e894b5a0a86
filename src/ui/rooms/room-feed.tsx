import { useEffect, useRef, useState } from 'preact/hooks';
import { lobbyChanges, nameInPlaceOf } from '../../online/lobby-changes.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';

const FEED_LINES = 3;
const FEED_MS = 6000;

/** Who has lately come, gone or become the owner, the newest first. */
export function useRoomFeed(app: App, lobby: Lobby | null): readonly string[] {
  const [lines, setLines] = useState<readonly string[]>([]);
  const before = useRef(lobby);

  useEffect(() => {
    const changes = before.current && lobby ? lobbyChanges(before.current, lobby) : [];
    const givenName = !before.current && lobby && nameInPlaceOf(app.saves.settings.playerName, lobby);
    if (givenName) app.notify(app.text.rooms.nameTaken(givenName));
    before.current = lobby;
    const text = app.text.rooms.changes;
    const fresh = changes.map(({ kind, name }) => (kind === 'youOwn' ? text.youOwn : text[kind](name)));
    if (fresh.length > 0) setLines((earlier) => [...fresh, ...earlier].slice(0, FEED_LINES));
  }, [lobby]);

  useEffect(() => {
    const timer = lines.length > 0 ? setTimeout(() => setLines([]), FEED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lines]);
  return lines;
}

/** While it has a line, it takes the place of the Arena's feed of kills. */
export function RoomFeed({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="feed room-feed" data-testid="room-feed" aria-live="polite">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}
