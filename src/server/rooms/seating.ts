import { createBot } from '../../bot/bot.ts';
import { createBattle } from '../../game/battle.ts';
import { handOver } from '../../game/handover.ts';
import type { SeatSetup, Setup } from '../../game/setup.ts';
import type { Seat } from '../../game/state.ts';
import { isTeamField, smallerTeam } from '../../modes/arena/lineup.ts';
import { distinctName, isNameFree } from '../../modes/arena/names.ts';
import { createRecording } from '../../replay/recording.ts';
import type { BattleConfig, Driver, HostedBattle } from './hosted-battle.ts';
import { createInputQueue } from './input-queue.ts';
import { freeColour, type Member } from './members.ts';
import { ROOM_MODES } from './room-modes.ts';

// Who sits where. Nothing passes from one occupant of a seat to the next: a person brings their own, or starts fresh.

const personDriver = (member: Member): Driver => ({ member, queue: createInputQueue() });

const botDriver = ({ skill, plan }: BattleConfig, seat: number, standIn: boolean): Driver => ({
  member: null,
  bot: createBot(seat, skill, plan.setup.seed),
  standIn,
});

/** A team goes with the seat, and all else with the person. New seats come in pairs: a person's, then a rival bot's. */
function seatFor(
  config: BattleConfig,
  setup: Setup,
  seat: number,
  member: Member | null,
  saved?: SeatSetup,
): SeatSetup {
  const fresh = ROOM_MODES[config.mode].freshSeat(setup, seat, member?.profile ?? null, config.plan);
  const { team: _left, ...own } = saved ?? (member && config.carried.get(member)?.setup) ?? fresh;
  if (!isTeamField(setup.level)) return { ...fresh, ...own };
  return { ...fresh, ...own, team: setup.seats[seat]?.team ?? member?.team ?? smallerTeam(setup.seats) };
}

export function seatOf({ drivers }: HostedBattle, member: Member): number | null {
  const seat = drivers.findIndex((driver) => driver.member === member);
  return seat < 0 ? null : seat;
}

/** Starts a battle with these people in its first seats, and bots in the rest. */
export function hostBattle(config: BattleConfig, people: readonly Member[]): HostedBattle {
  const { setup } = config.plan;
  const drivers = setup.seats.map((_, seat) =>
    people[seat] ? personDriver(people[seat]) : botDriver(config, seat, false),
  );
  const seats = drivers.map(({ member }, seat) => seatFor(config, setup, seat, member));
  return {
    ...config,
    state: createBattle({ ...setup, seats: withNamesAndColours(seats, drivers, config.botNames) }),
    drivers,
    savedSeats: new WeakMap(),
    recording: createRecording(drivers.length),
    startedAt: performance.now(),
    concluded: false,
  };
}

/** Puts a bot in for someone who has left, and seats someone who waits. True if the battle changed. */
export function updateSeats(battle: HostedBattle, members: readonly Member[]): boolean {
  const before = battle.state;
  if (before.outcome) return false;
  const gone = battle.drivers.find(({ member }) => member && !members.includes(member))?.member;
  const waiting = members.find((member) => member.connection && seatOf(battle, member) === null);
  if (gone) vacateSeat(battle, gone);
  if (waiting) takeSeat(battle, waiting);
  return battle.state !== before;
}

function vacateSeat(battle: HostedBattle, member: Member): void {
  const { setup, seats } = battle.state;
  const seat = seatOf(battle, member)!;
  battle.savedSeats.set(member, { seat, setup: setup.seats[seat]!, progress: seats[seat]! });
  changeSeat(battle, seat, botDriver(battle, seat, true), seatFor(battle, setup, seat, null));
}

function takeSeat(battle: HostedBattle, member: Member): void {
  const saved = battle.savedSeats.get(member);
  const seat = saved && isOpenTo(battle, saved.seat, member) ? saved.seat : freeSeat(battle, member);
  if (seat === undefined) return;
  battle.savedSeats.delete(member);
  const setup = seatFor(battle, battle.state.setup, seat, member, saved?.setup);
  changeSeat(battle, seat, personDriver(member), setup, saved?.progress);

  const count = battle.drivers.length;
  if (setup.team !== undefined && count % 2 === 1) {
    changeSeat(battle, count, botDriver(battle, count, false), seatFor(battle, battle.state.setup, count, null));
  }
}

/** Whether a bot has it, and in a team match whether it is on their side. */
const isOpenTo = ({ drivers, state }: HostedBattle, seat: number, { team }: Member) =>
  !drivers[seat]!.member && (state.setup.seats[seat]!.team ?? team) === team;

/** A new seat, or else that of the bot with the fewest kills. Teams grow only when no bot but a stand-in can make way. */
function freeSeat(battle: HostedBattle, member: Member): number | undefined {
  const { mode, state, drivers } = battle;
  const [bot] = drivers
    .flatMap((driver, seat) => (driver.member ? [] : [{ seat, ...driver, ...state.seats[seat]! }]))
    .filter(({ seat }) => isOpenTo(battle, seat, member))
    .sort((a, b) => Number(a.standIn) - Number(b.standIn) || a.kills - b.kills);
  const keepsSize = isTeamField(state.setup.level) && bot && !bot.standIn;
  return drivers.length < ROOM_MODES[mode].seats && !keepsSize ? drivers.length : bot?.seat;
}

function changeSeat(battle: HostedBattle, seat: number, driver: Driver, setup: SeatSetup, progress?: Seat): void {
  battle.drivers[seat] = driver;
  const state = handOver(battle.state, seat, setup, progress);
  const seats = withNamesAndColours(state.setup.seats, battle.drivers, battle.botNames);
  battle.state = { ...state, setup: { ...state.setup, seats } };
  // A replay is a setup and inputs, which cannot say that a seat changed hands.
  battle.recording = null;
}

/** People look as they do in the lobby. A bot keeps its name and colour unless someone else has it. A team wears its own. */
function withNamesAndColours(seats: SeatSetup[], drivers: Driver[], botNames: readonly string[]): SeatSetup[] {
  const named = seats.map((setup, seat) => {
    const { name, colour } = drivers[seat]!.member?.profile ?? setup;
    return { ...setup, name, colour };
  });
  const taken = named.filter((_, seat) => drivers[seat]!.member);
  const bots = named.filter((_, seat) => !drivers[seat]!.member);
  // Those that are new have no name yet, and pick last.
  for (const bot of bots.sort((a, b) => Number(!a.name) - Number(!b.name))) {
    const freeName = [bot.name, ...botNames].find((name) => name && isNameFree(name, taken));
    if (!bot.wingman) bot.name = freeName ?? distinctName(botNames[0]!, taken);
    bot.colour = freeColour([bot.colour], taken);
    taken.push(bot);
  }
  return named.map((setup) => ({ ...setup, colour: setup.team ?? setup.colour }));
}
