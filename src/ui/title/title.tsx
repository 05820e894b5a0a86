import './title.css';
import { useLayoutEffect } from 'preact/hooks';
import { loadStage } from '../../levels/stages.ts';
import { allProgress, isFinished, isLeftBehind, suggestedStage } from '../../modes/progress.ts';
import { paintTank } from '../../render/portrait.ts';
import type { Saves } from '../../storage/saves.ts';
import type { App } from '../app/app.ts';
import { continueBattle, playStage } from '../battle/launch.tsx';
import { focusOnShow } from '../app/focus.ts';
import { useLoaded } from '../app/hooks.ts';
import { useTune } from '../app/use-tune.ts';
import { MODE_SCREENS } from '../modes/mode-views.ts';
import { nameOf } from '../text/names.ts';
import { Icon, IconButton } from '../widgets/icon.tsx';
import * as icons from '../widgets/icons.ts';
import { MuteButton } from '../widgets/mute-button.tsx';
import { Picture } from '../widgets/picture.tsx';
import { Backdrop } from './backdrop.tsx';
import { DailyCard, ExpeditionCard } from './run-cards.tsx';
import { takeUpdate } from './updating.tsx';

/** The stage that the big button leads to, with its battle if that is to be continued. */
function campaignOnOffer({ battles: { campaign }, records }: Saves) {
  const progress = allProgress(records.campaign);
  const saved = campaign && !isLeftBehind(progress, campaign.snapshot) ? campaign : null;
  return { progress, saved, stage: saved?.snapshot.setup.stage ?? suggestedStage(progress) };
}

/** Storage may answer only after the title is shown, and must still decide what the button does. */
async function start(app: App): Promise<void> {
  await app.saves.loaded();
  const { saved, stage } = campaignOnOffer(app.saves);
  await (saved ? continueBattle(app, saved) : playStage(app, stage));
}

export function Title({ app }: { app: App }) {
  const { text, saves } = app;
  const { progress, saved: campaign, stage } = campaignOnOffer(saves);
  const [other] = Object.values(saves.battles)
    .flatMap((battle) => (battle && battle !== campaign ? [battle] : []))
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  const level = useLoaded(() => loadStage(stage), stage);

  useLayoutEffect(() => void saves.refresh(), []);
  useTune(app, 'title');

  const tile = (address: string, icon: string, label: string) => (
    <button data-testid={address} onClick={() => app.visit(address)}>
      <Icon path={icon} />
      {label}
    </button>
  );

  return (
    <main class="screen title">
      {level && <Backdrop key={stage} level={level} stage={stage} paint={saves.settings.paint} />}
      <div class="title-tools">
        <IconButton icon={icons.QUESTION} label={text.help.title} onClick={() => app.visit('help')} />
        <MuteButton app={app} />
        <IconButton icon={icons.SLIDERS} label={text.settings.title} onClick={() => app.visit('settings')} />
      </div>
      <div class="title-menu">
        <header class="marquee">
          <h1 class="logo">
            <span>{text.title[0]}</span> <span>{text.title[1]}</span>
          </h1>
          <OwnTank app={app} />
        </header>
        <button
          ref={focusOnShow}
          class="primary start"
          data-testid={campaign ? 'continue' : 'play'}
          onClick={() => start(app)}
        >
          <Icon path={icons.PLAY} filled />
          <span>
            {campaign ? text.continue : text.play}
            <small>
              {!campaign && isFinished(progress) && `${text.allCleared} · `}
              {text.stage(stage)}
              {level && ` · ${nameOf(campaign?.snapshot.setup.level ?? level, app.text)}`}
            </small>
          </span>
        </button>
        {other && (
          <button class="quiet" data-testid="continue-other" onClick={() => continueBattle(app, other)}>
            {text.continue} · {text.modes[other.mode]}
          </button>
        )}
        <div class="features">
          <ExpeditionCard app={app} />
          <DailyCard app={app} />
        </div>
        <nav class="modes">
          {MODE_SCREENS.map(({ mode, address, icon }) => icon && tile(address, icon, text.modes[mode]))}
          {tile('online', icons.FRIENDS, text.online)}
          {tile('editor', icons.PENCIL, text.workshop.title)}
        </nav>
        <AppStatus app={app} />
      </div>
    </main>
  );
}

/** The way to the Garage. */
function OwnTank({ app }: { app: App }) {
  const { paint } = app.saves.settings;
  const { hull } = app.saves.choices.expedition;
  return (
    <button class="own-tank" data-testid="garage" onClick={() => app.visit('garage')}>
      <i>
        <Picture subject={hull + paint} paint={(canvas) => paintTank(canvas, hull, { paint })} />
      </i>
      <span>{app.text.garage.title}</span>
    </button>
  );
}

function AppStatus({ app }: { app: App }) {
  const { text, pwa } = app;
  const { offlineReady, updateReady, install } = app.pwaStatus;
  const offer = (label: string, onClick: () => void) => (
    <button class="quiet" onClick={onClick}>
      <Icon path={icons.DOWNLOAD} />
      {label}
    </button>
  );
  return (
    <footer class="app-status">
      <span role="status">{offlineReady && [<Icon path={icons.CHECK} />, text.offlineReady]}</span>
      {install === 'in-app-browser' && <span>{text.openInBrowser}</span>}
      {updateReady
        ? offer(text.update, () => takeUpdate(app))
        : (install === 'prompt' || install === 'ios') &&
          offer(text.install, install === 'ios' ? () => app.visit('install') : pwa.install)}
    </footer>
  );
}
