import type { App } from '../app/app.ts';
import { IconButton } from './icon.tsx';
import { SOUND_OFF, SOUND_ON } from './icons.ts';

export function MuteButton({ app }: { app: App }) {
  const { muted } = app.saves.settings;
  return (
    <IconButton
      icon={muted ? SOUND_OFF : SOUND_ON}
      label={app.text.mute}
      aria-pressed={muted}
      onClick={() => app.changeSettings({ muted: !muted })}
    />
  );
}
