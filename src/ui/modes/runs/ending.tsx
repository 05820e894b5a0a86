import '../../widgets/page.css';
import './ending.css';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ExpeditionHull } from '../../../game/kinds.ts';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import type { RunSummary } from '../../../modes/runs/summary.ts';
import { drawFittedTank } from '../../../render/fitted-portrait.ts';
import { paintCentred } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import { sendFile } from '../../app/files.ts';
import { ClipButton, type ClipSource } from '../../clip/clip-button.tsx';
import { PICTURE } from '../../sharing/icons.ts';
import { pictureFile } from '../../sharing/result-picture.ts';
import { addressOf, fileNameOf } from '../../sharing/shareable.ts';
import { formatScore } from '../../text/format.ts';
import { BuildList, UpgradePicture } from '../../upgrades/upgrade-card.tsx';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { BACK, CHEVRONS, CROSSHAIR } from '../../widgets/icons.ts';
import { Picture } from '../../widgets/picture.tsx';
import { Pilot } from '../../widgets/pilot.tsx';
import { useOverflow } from '../../widgets/use-overflow.ts';
import { describeEnding, paintEnding, type Ending } from './ending-picture.ts';
import { FITTED_SPAN } from './fitted-tank.tsx';
import { nameOfSeat, type Exit } from './stop-props.ts';
import { Stats } from './summary.tsx';

interface RunEndingProps {
  app: App;
  summary: RunSummary;
  title: string;
  /** This device's tank, which is shown first and wears the Garage's paint. */
  ownSeat?: number;
  /** What the run has earned, and how it compares. */
  note?: ComponentChildren;
  /** With this, a clip is offered. */
  clip?: ClipSource;
  exit?: Exit;
  /** Buttons for the last battle. */
  battleActions?: ComponentChildren;
  /** The ways on. */
  children: ComponentChildren;
}

/** What a run came to, as it ends or from the history. */
export function RunEnding({
  app,
  summary,
  title,
  ownSeat = 0,
  note,
  clip,
  exit,
  battleActions,
  children,
}: RunEndingProps) {
  const { text } = app;
  const [seat, setSeat] = useState(ownSeat);
  const dialog = useRef<HTMLDialogElement>(null);
  useOverflow(dialog);
  const ending = describeEnding(text, summary, seat, seat === ownSeat ? app.saves.settings.paint : undefined);
  const { tank, name, stats, damage } = ending;
  const catalogue = catalogueOf(summary);
  const paint = (canvas: HTMLCanvasElement) =>
    paintCentred(canvas, FITTED_SPAN, (ctx) => drawFittedTank(ctx, catalogue, tank));
  const share = () => sharePicture(app, ending, title);
  return (
    <div class="veil">
      <dialog ref={dialog} open class="run-ending" aria-label={title} data-won={summary.won}>
        <div class="ending-stage">
          <header>
            {exit && <IconButton icon={BACK} label={exit.label} data-testid={exit.testId} onClick={exit.go} />}
            <h2 class="headline">{title}</h2>
            {battleActions}
          </header>
          <Picture key={seat} class="ending-tank" paint={paint} />
          <h3 class="headline" data-testid="build-name">
            {name}
          </h3>
          <BuildList text={text} catalogue={catalogue} held={tank.upgrades} />
          <Pilot app={app} hull={tank.hull as ExpeditionHull} says={summary.won ? 'won' : 'lost'} />
          {summary.tanks.length > 1 && (
            <div class="ending-seats">
              {summary.tanks.map((each, number) => (
                <button aria-pressed={number === seat} onClick={() => setSeat(number)}>
                  {nameOfSeat(text, each, number)}
                </button>
              ))}
            </div>
          )}
        </div>
        <div class="page-body" role="region" aria-label={name} tabIndex={0}>
          <Stats stats={stats} />
          {damage.length > 0 && (
            <ol key={seat} class="damage-bars" aria-label={text.ending.damage} data-testid="damage">
              {damage.map(({ cause, part, label, hits, share }, order) => (
                <li style={{ '--share': share, '--order': order }}>
                  {part ? <UpgradePicture name={part} /> : <Icon path={cause === 'dash' ? CHEVRONS : CROSSHAIR} />}
                  <span>
                    {label} <b>{formatScore(hits)}</b>
                  </span>
                </li>
              ))}
            </ol>
          )}
          {note}
        </div>
        <div class="more-below" />
        <footer>
          <div class="ending-shares">
            <button class="gold" data-testid="share-picture" onClick={share}>
              <Icon path={PICTURE} />
              {text.ending.sharePicture}
            </button>
            {clip && <ClipButton app={app} source={clip} name={name} sharePicture={share} />}
          </div>
          {children}
        </footer>
      </dialog>
    </div>
  );
}

async function sharePicture(app: App, ending: Ending, title: string): Promise<void> {
  const address = addressOf('');
  const caption = { game: app.text.gameName, title, address };
  const file = await pictureFile((canvas) => paintEnding(canvas, ending, caption), fileNameOf(ending.name, '.jpg'));
  if (!file) return app.notify(app.text.sharing.noPicture, 'alert');
  await sendFile(app, file, `${ending.name} ${address}`);
}
