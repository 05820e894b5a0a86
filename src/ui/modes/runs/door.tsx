import { threatAt } from '../../../modes/expedition/doors.ts';
import { scrapReward } from '../../../modes/expedition/prices.ts';
import { handsFor } from '../../../modes/runs/aftermath.ts';
import { isBattle, type BattleStop, type Hand, type Stop } from '../../../modes/runs/route.ts';
import type { Run } from '../../../modes/runs/run.ts';
import { COMMANDERS } from '../../../render/art/cast/commanders.ts';
import type { Messages } from '../../../text/messages.ts';
import { TagChip } from '../../upgrades/tags.tsx';
import { Face } from '../../widgets/cast.tsx';
import { describeEncounter, GOAL_ICONS } from '../../widgets/encounters.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { CROSS, CROSSHAIR, QUESTION } from '../../widgets/icons.ts';
import { RarityChip } from '../../widgets/rarity.tsx';
import { CARD, EYE, LEVEL_UP, SKULL, SPANNER, STALL } from './icons.ts';
import { Price } from './stores.tsx';

const STOP_ICONS: Record<Stop['kind'], string> = {
  battle: CROSSHAIR,
  elite: SKULL,
  boss: GOAL_ICONS.boss,
  shop: STALL,
  closedShop: CROSS,
  repair: SPANNER,
  event: QUESTION,
  curse: EYE,
};

interface FaceProps<Shown = Stop> {
  text: Messages;
  run: Run;
  stop: Shown;
}

/** A stop's sign on the map: a boss's portrait, a battle's objective, or else its kind. */
export function StopSign({ text, run, stop }: FaceProps) {
  const threat = isBattle(stop) && stop.kind !== 'elite' ? threatAt(run, stop) : null;
  const encounter = threat?.boss ?? threat?.objective;
  return (
    <span class="stop-sign" data-kind={stop.kind}>
      {encounter ? describeEncounter(encounter, text).picture : <Icon path={STOP_ICONS[stop.kind]} />}
    </span>
  );
}

/** What a door says of the stop behind it. */
export function DoorFace({ text, run, stop }: FaceProps) {
  const boss = isBattle(stop) && threatAt(run, stop).boss;
  const { name, note } =
    stop.kind === 'curse'
      ? text.curses[stop.curse]
      : { name: text.stops.kinds[stop.kind], note: isBattle(stop) ? '' : text.stops.promises[stop.kind] };
  return (
    <>
      <StopSign text={text} run={run} stop={stop} />
      {boss && <Face portrait={COMMANDERS[boss]} />}
      <span class="door-words">
        {isBattle(stop) ? (
          <BattleFace text={text} run={run} stop={stop} />
        ) : (
          <>
            <strong>{name}</strong>
            <small>{note}</small>
          </>
        )}
      </span>
    </>
  );
}

function BattleFace({ text, run, stop }: FaceProps<BattleStop>) {
  const { danger, boss, objective, specialists, traits } = threatAt(run, stop);
  const enemies = [...traits, ...specialists].map((enemy) => describeEncounter(enemy, text));
  const goal = describeEncounter(boss ?? objective ?? 'clear', text);
  return (
    <>
      <strong>{goal.name}</strong>
      <span class="door-threat">
        <span class="door-danger" role="img" aria-label={text.stops.danger(danger)}>
          {danger > 1 && <b>{text.stops.kinds[stop.kind]}</b>}
          {Array.from({ length: danger }, () => (
            <Icon path={SKULL} />
          ))}
        </span>
        {enemies.length > 0 && (
          <span class="door-enemies">
            {enemies.map(({ picture, name }) => (
              <span role="img" aria-label={name} title={name}>
                {picture}
              </span>
            ))}
          </span>
        )}
      </span>
      <span class="door-rewards">
        <small>{text.stops.cardsWon}</small>
        {handsFor(stop).map((hand) => (
          <HandChip text={text} hand={hand} />
        ))}
        {stop.reward === 'bounty' && <Price text={text} scrap={scrapReward(stop.battle)} isGain />}
      </span>
    </>
  );
}

function HandChip({ text, hand }: { text: Messages; hand: Hand }) {
  if (hand === 'rare' || hand === 'relic') return <RarityChip rarity={hand} label={text.cards.rarities[hand]} />;
  if (hand !== 'any' && hand !== 'level') return <TagChip text={text} tag={hand} />;
  return (
    <span class={hand === 'level' ? 'chip level-up' : 'chip'}>
      <Icon path={hand === 'level' ? LEVEL_UP : CARD} />
      {text.stops.rewards[hand]}
    </span>
  );
}
