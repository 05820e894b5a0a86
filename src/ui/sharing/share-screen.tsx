import type { ComponentChildren, RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { Action } from '../widgets/actions.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { QR_CODE } from './icons.ts';
import { fitsQrCode, QrCode } from './qr-code.tsx';
import { ShareLink } from './share-link.tsx';
import type { Shareable } from './shareable.ts';

interface ShareScreenProps {
  app: App;
  shareable: Shareable;
  /** A `.map-room` that shows what is sent. The QR code takes its place on request, or if there is none. */
  picture?: ComponentChildren;
}

/** Every way to pass something on. Its children say what the friend will get. */
export function ShareScreen({ app, shareable, picture, children }: RenderableProps<ShareScreenProps>) {
  const [showsCode, setShowsCode] = useState(!picture);
  function toggleCode() {
    if (!showsCode && fitsQrCode(shareable.link)) shareable.onShared?.();
    setShowsCode(!showsCode);
  }
  const code = (
    <div key="code" class="map-room">
      <QrCode app={app} link={shareable.link} />
    </div>
  );
  return (
    <Page app={app} title={shareable.title} class="briefing sharing">
      {showsCode ? code : picture}
      <Card>
        {children}
        <ShareLink app={app} {...shareable}>
          {picture && (
            <Action icon={QR_CODE} label={app.text.sharing.showCode} aria-pressed={showsCode} onClick={toggleCode} />
          )}
        </ShareLink>
      </Card>
    </Page>
  );
}

export function openShareScreen(app: App, shareable: Shareable, note: string, picture?: ComponentChildren): void {
  const view = () => (
    <ShareScreen app={app} shareable={shareable} picture={picture}>
      <p class="note">{note}</p>
    </ShareScreen>
  );
  app.open({ name: 'share', view });
}
