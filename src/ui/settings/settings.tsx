import './settings.css';
import type { Settings } from '../../storage/settings.ts';
import { LANGUAGES, LANGUAGE_CODES, type Language } from '../../text/languages.ts';
import type { App } from '../app/app.ts';
import { DifficultyChoice } from '../widgets/battle-choices.tsx';
import { asPercent, Choice, Slider, Switch } from '../widgets/fields.tsx';
import { CROSSHAIR, FLAG, KEYBOARD, SOUND_ON } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { Arrange } from './arrange.tsx';
import { Backups } from './backups.tsx';
import { KeyBindings } from './key-bindings.tsx';

const GLOBE = 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name])) as Record<
  Language,
  string
>;

export function enter(app: App): void {
  app.open({ name: 'settings', view: () => <SettingsPage app={app} /> });
}

function SettingsPage({ app }: { app: App }) {
  const text = app.text.settings;
  const bound = <Name extends keyof Settings>(name: Name) => ({
    value: app.saves.settings[name],
    onChange: (value: Settings[Name]) => app.changeSettings({ [name]: value }),
  });
  const volume = { min: 0, max: 1, step: 0.1, format: asPercent };
  const changeHands = (leftHanded: boolean) =>
    app.changeSettings({ leftHanded, controlPlaces: mirror(app.saves.settings.controlPlaces) });

  return (
    <Page app={app} title={app.text.settings.title}>
      <div class="columns settings-cards">
        <Card title={text.language} icon={GLOBE} class="languages">
          <Choice
            label={text.language}
            options={{ auto: text.automatic, ...LANGUAGE_NAMES }}
            langOf={(code) => (code === 'auto' ? undefined : LANGUAGES[code].tag)}
            {...bound('language')}
          />
          <p class="note">{text.translated}</p>
        </Card>
        <Card title={text.game} icon={FLAG}>
          <DifficultyChoice app={app} />
          <Slider label={text.gameSpeed} min={0.5} max={1} step={0.05} format={asPercent} {...bound('gameSpeed')} />
          <Switch label={text.cornerAssist} note={text.cornerAssistNote} {...bound('cornerAssist')} />
          <Switch label={text.autoFire} note={text.autoFireNote} {...bound('autoFire')} />
        </Card>
        <Card title={text.sound} icon={SOUND_ON}>
          <Slider
            label={text.effects}
            {...volume}
            {...bound('effectsVolume')}
            onSettle={() => app.audio.play('select')}
          />
          <Slider label={text.music} {...volume} {...bound('musicVolume')} />
          <Switch label={app.text.mute} note={text.silentSwitch} {...bound('muted')} />
        </Card>
        <Card title={text.touch} icon={CROSSHAIR}>
          <Choice label={text.stick} options={text.sticks} {...bound('stick')} />
          <Slider label={text.deadZone} min={4} max={24} step={2} format={String} {...bound('deadZone')} />
          <Switch label={text.leftHanded} value={app.saves.settings.leftHanded} onChange={changeHands} />
          {'vibrate' in navigator && <Switch label={text.haptics} {...bound('haptics')} />}
          <button
            data-testid="arrange"
            onClick={() => app.open({ name: 'arrange', view: () => <Arrange app={app} /> })}
          >
            {text.arrange}
          </button>
        </Card>
        <Card title={text.keyboard} icon={KEYBOARD}>
          <button data-testid="keys" onClick={() => app.open({ name: 'keys', view: () => <KeyBindings app={app} /> })}>
            {text.changeKeys}
          </button>
        </Card>
        <Backups app={app} />
      </div>
      <a class="licences note" href="licenses.txt" target="_blank">
        {text.licences}
      </a>
    </Page>
  );
}

/** The controls change sides with the hands, and each keeps its distance from the edge. */
function mirror(layouts: Settings['controlPlaces']): Settings['controlPlaces'] {
  const mirrored = structuredClone(layouts);
  for (const { stick, fire, pair } of Object.values(mirrored))
    for (const place of [stick, fire, pair?.fire, pair?.dash]) if (place) place.x = 1 - place.x;
  return mirrored;
}
