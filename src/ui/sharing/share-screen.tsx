import type { App } from '../app/app.ts';
import { Card, Page } from '../widgets/page.tsx';
import { QrCode } from './qr-code.tsx';
import { ShareLink } from './share-link.tsx';
import type { Shareable } from './shareable.ts';

/** Opens a screen with every way to pass something on. `note` says what the friend will get. */
export function openShareScreen(app: App, shareable: Shareable, note: string): void {
  const view = () => (
    <Page app={app} title={shareable.title} class="briefing sharing">
      <div class="map-room">
        <QrCode app={app} link={shareable.link} />
      </div>
      <Card>
        <p class="note">{note}</p>
        <ShareLink app={app} {...shareable} />
      </Card>
    </Page>
  );
  app.open({ name: 'share', view });
}
