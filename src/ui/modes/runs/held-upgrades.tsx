import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import type { Setup } from '../../../game/setup.ts';
import type { App } from '../../app/app.ts';
import type { SessionProps } from '../../battle/views.ts';
import { ExplainedBuild } from '../../upgrades/upgrade-card.tsx';
import { Card, Page } from '../../widgets/page.tsx';

/** For a run's pause menu: the way to what each tank holds, and what each upgrade does. */
export function UpgradesButton({ app, session }: SessionProps) {
  const view = () => <HeldUpgrades app={app} setup={session.match.state.setup} />;
  return <button onClick={() => app.open({ name: 'upgrades', view })}>{app.text.run.upgrades}</button>;
}

function HeldUpgrades({ app, setup }: { app: App; setup: Setup }) {
  const { text } = app;
  const { seats } = setup;
  return (
    <Page app={app} title={app.text.run.upgrades}>
      {seats.map(({ upgrades = [], wingman }, seat) => (
        <Card title={seats.length === 1 ? undefined : wingman ? text.result.wingman : text.player(seat + 1)}>
          <ExplainedBuild text={text} catalogue={catalogueOf(setup)} held={upgrades} />
        </Card>
      ))}
    </Page>
  );
}
