import { freshSeat } from '../../game/battle.ts';
import { handOver } from '../../game/handover.ts';
import { MAX_SEATS, type SeatSetup } from '../../game/setup.ts';
import { botDriver, personDriver, type Driver, type HostedBattle } from './hosted-battle.ts';
import { COLOURS, type Member } from './party.ts';

export function seatOf({ drivers }: HostedBattle, member: Member): number | null {
  const seat = drivers.findIndex((driver) => driver.member === member);
  return seat < 0 ? null : seat;
}

/** Gives a member a seat in a battle under way. False if they have one, or there is none to give. */
export function takeSeat(battle: HostedBattle, member: Member): boolean {
  if (battle.state.outcome || seatOf(battle, member) !== null) return false;
  const seat = seatToGive(battle);
  if (seat === undefined) return false;

  const others = battle.state.setup.seats.filter((_, other) => other !== seat);
  const colour = [member.profile.colour, ...COLOURS].find((each) => others.every((other) => other.colour !== each));
  change(battle, seat, personDriver(member), { ...member.profile, colour });
  return true;
}

/** Puts a bot in the seat of a member who has left. False if the battle stays as it is. */
export function vacateSeat(battle: HostedBattle, member: Member): boolean {
  const { setup, rules, outcome } = battle.state;
  const seat = seatOf(battle, member);
  if (outcome || seat === null) return false;

  const { colour, hull } = setup.seats[seat]!;
  const name = battle.botNames.find((each) => setup.seats.every((other) => other.name !== each));
  const standIn = rules.goal === 'defend' ? { wingman: true } : { name: name ?? battle.botNames[0], colour, hull };
  change(battle, seat, botDriver(seat, battle.skill, setup, true), standIn);
  return true;
}

/** A stand-in's seat, or else a new one, or else that of the bot with the fewest kills. */
function seatToGive({ state, drivers }: HostedBattle): number | undefined {
  const vacated = drivers.findIndex((driver) => !driver.member && driver.standIn);
  if (vacated >= 0) return vacated;
  if (state.rules.goal === 'kills' && drivers.length < MAX_SEATS) return drivers.length;
  return [...drivers.keys()]
    .filter((seat) => !drivers[seat]!.member)
    .sort((a, b) => state.seats[a]!.kills - state.seats[b]!.kills)[0];
}

function change(battle: HostedBattle, seat: number, driver: Driver, looks: Partial<SeatSetup>): void {
  const { level, difficulty } = battle.state.setup;
  battle.state = handOver(battle.state, seat, freshSeat(level, difficulty, looks));
  battle.drivers[seat] = driver;
  // A replay is a setup and inputs, which cannot say that a seat changed hands.
  battle.recording = null;
}
