import { baseDamageOf } from '../../../game/base.ts';
import { withSeat, type Run } from '../../../modes/runs/run.ts';
import type { SessionProps } from '../../battle/views.ts';
import { Card, Page } from '../../widgets/page.tsx';
import { BuildBar, BuildSheet } from './build.tsx';
import { nameOfSeat } from './stop-props.ts';
import { Stores } from './stores.tsx';

/** The battle's run, with the lives, scrap and base of this moment. */
function runNow({ session: { match } }: SessionProps): Run {
  const entered = { ...(match.plan.data as Run), baseDamage: baseDamageOf(match.state) };
  return match.state.seats.reduce<Run>((run, { lives, scrap }, seat) => withSeat(run, seat, { lives, scrap }), entered);
}

/** For a run's pause menu: the first tank's build at a glance, and the way to every tank's in full. */
export function UpgradesButton(props: SessionProps) {
  const { app } = props;
  const open = () => app.open({ name: 'upgrades', view: () => <HeldUpgrades {...props} /> });
  return <BuildBar app={app} run={runNow(props)} seat={0} onOpen={open} />;
}

function HeldUpgrades(props: SessionProps) {
  const { app } = props;
  const run = runNow(props);
  return (
    <Page app={app} title={app.text.run.upgrades}>
      {run.members.map((member, seat) => (
        <Card title={run.members.length === 1 ? undefined : nameOfSeat(app.text, member.seat, seat)}>
          <Stores app={app} run={run} seat={seat} />
          <BuildSheet app={app} run={run} seat={seat} />
        </Card>
      ))}
    </Page>
  );
}
