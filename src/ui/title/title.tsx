import './title.css';
import './cover.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { loadStage } from '../../levels/stages.ts';
import { newsIn } from '../../play/garage/news.ts';
import { paintTank } from '../../render/portrait.ts';
import { progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { continueBattle, playStage } from '../battle/launch.tsx';
import { focusOnShow } from '../app/focus.ts';
import { useLoaded } from '../app/hooks.ts';
import { useTune } from '../app/use-tune.ts';
import { withWords } from '../app/words.ts';
import { nameOf } from '../text/names.ts';
import { Icon, IconButton } from '../widgets/icon.tsx';
import * as icons from '../widgets/icons.ts';
import { MuteButton } from '../widgets/mute-button.tsx';
import { Picture } from '../widgets/picture.tsx';
import { Backdrop } from './backdrop.tsx';
import { Hero } from './hero.tsx';
import { leadOf } from './lead.ts';
import { MoreModes } from './more-modes.tsx';
import { DailyCard, ExpeditionCard } from './run-cards.tsx';
import { takeUpdate } from './updating.tsx';

const DOTS = 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0';

/** Storage may answer only after the title is shown, and must still decide what the button does. */
async function start(app: App): Promise<void> {
  await app.saves.loaded();
  const { mode, saved, stage } = leadOf(app.saves);
  if (saved) await continueBattle(app, saved);
  else if (mode === 'campaign') await playStage(app, stage);
  else await (await withWords(import('../modes/expedition/quick-start.ts'), 'runs')).quickStart(app);
}

export function Title({ app }: { app: App }) {
  const { text, saves } = app;
  const { stage, other } = leadOf(saves);
  const level = useLoaded(() => loadStage(stage), stage);
  const [showsMore, setShowsMore] = useState(false);
  const more = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => void saves.refresh(), []);
  useLayoutEffect(() => (showsMore ? () => focusOnShow(more.current) : undefined), [showsMore]);
  useTune(app, 'title');

  const tile = (address: string, icon: string, label: string) => (
    <button data-testid={address} onClick={() => app.visit(address)}>
      <Icon path={icon} />
      {label}
    </button>
  );

  return (
    <main class="screen title">
      <header class="cover" inert={showsMore}>
        {level && <Backdrop key={stage} level={level} stage={stage} paint={saves.settings.paint} />}
        <Hero />
        <h1 class="logo headline">
          <span>{text.title[0]}</span> <span>{text.title[1]}</span>
        </h1>
      </header>
      <div class="title-tools" inert={showsMore}>
        <IconButton icon={icons.QUESTION} label={text.help.title} onClick={() => app.visit('help')} />
        <MuteButton app={app} />
        <IconButton icon={icons.SLIDERS} label={text.settings.title} onClick={() => app.visit('settings')} />
      </div>
      <div class="title-menu on-dark" inert={showsMore}>
        <StartButton app={app} level={level} />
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
          {tile('stages', icons.FLAG, text.modes.campaign)}
          <GarageTile app={app} />
          {tile('online', icons.FRIENDS, text.online)}
          <button ref={more} data-testid="more" aria-haspopup="dialog" onClick={() => setShowsMore(true)}>
            <Icon path={DOTS} />
            {text.moreModes.title}
          </button>
        </nav>
        <AppStatus app={app} />
      </div>
      {showsMore && <MoreModes app={app} onClose={() => setShowsMore(false)} />}
    </main>
  );
}

function StartButton({ app, level }: { app: App; level?: Level }) {
  const { text } = app;
  const { mode, stage, saved, goesOn } = leadOf(app.saves);
  const stageName = level ? ` · ${nameOf(saved?.snapshot.setup.level ?? level, text)}` : '';
  return (
    <button
      ref={focusOnShow}
      class="primary start"
      data-testid={goesOn ? 'continue' : 'play'}
      onClick={() => start(app)}
    >
      <Icon path={icons.PLAY} filled />
      <span>
        {goesOn ? text.continue : text.play}
        <small>{mode === 'campaign' ? text.stage(stage) + stageName : text.modes[mode]}</small>
      </span>
    </button>
  );
}

/** The player's own tank, with a count of what waits there to be seen. */
function GarageTile({ app }: { app: App }) {
  const { saves, text } = app;
  const { paint } = saves.settings;
  const { hull } = saves.choices.expedition;
  const waiting = newsIn(progressIn(saves)).length;
  return (
    <button data-testid="garage" onClick={() => app.visit('garage')}>
      <Picture subject={hull + paint} paint={(canvas) => paintTank(canvas, hull, { paint })} />
      {text.garage.title}
      {waiting > 0 && (
        <b class="chip pop" role="img" aria-label={text.garage.news(waiting)}>
          {waiting}
        </b>
      )}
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
