import { randomInt } from 'node:crypto';
import { ClientState, matchMaker, Protocol, Room as BaseRoom, ServerError, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CODE_LENGTH, DISMISSED, type Dismissal, type Knock } from '../../protocol/handshake.ts';
import { createAllowance, type Allowance } from './allowance.ts';
import { beat } from './beat.ts';
import { admit, connect, disconnect } from './comings.ts';
import { LIMITS } from './limits.ts';
import type { Link, Member } from './party.ts';
import type { Library } from './programme.ts';
import { receive } from './requests.ts';
import { createRoom, dismissAll, type Room } from './room.ts';

export const ROOM_NAME = 'battle';

/** How long a new socket has to answer the greeting. */
const GREETING_MS = 10_000;

/** What the rooms of one process share. */
export interface House {
  library: Library;
  rooms: Set<ColyseusRoom>;
  maxRooms: number;
}

export interface Founding {
  knock: Knock;
  caller: string;
}

interface Connection {
  key: string;
  link: Link;
  messages: Allowance;
  member?: Member;
}

const socketOf = (client: Client) => client.ref as WebSocket;

/** Colyseus passes only an error's message between processes. */
const turnAway = (dismissal: Dismissal) => new ServerError(undefined, dismissal);

/** Joins a `Room` to Colyseus, which finds it by its code, reserves places in it and holds its sockets. */
export class ColyseusRoom extends BaseRoom {
  override autoDispose = false;
  override patchRate = 0;
  founder = '';
  #house!: House;
  #room!: Room;
  #connections = new WeakMap<Client, Connection>();

  override async onCreate(options: { house: House }) {
    // Colyseus lays the room type's options over those of the request.
    const { house, knock, caller } = options as typeof options & Founding;
    do this.roomId = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
    while (await matchMaker.getRoomById(this.roomId));

    const rooms = [...house.rooms];
    if (rooms.filter(({ founder }) => founder === caller).length >= LIMITS.roomsPerAddress) {
      throw turnAway('tooManyRooms');
    }
    if (rooms.length >= house.maxRooms) throw turnAway('serverFull');

    this.founder = caller;
    this.#house = house;
    this.#room = createRoom(house.library);
    admit(this.#room, knock, true);
    house.rooms.add(this);
    this.listing.private = true;
    // Colyseus would wait for Redis to count each coming and going. Nothing here reads that count.
    this.listing.updateOne = () => {};
  }

  beat(): void {
    this.clock.tick();
    this.#guarded(() => beat(this.#room) || this.end('idle'));
  }

  /** Called by name, from whichever process was knocked at. */
  admit(knock: Knock, mayGuess: boolean): Dismissal | null {
    return admit(this.#room, knock, mayGuess);
  }

  end(dismissal: Dismissal): void {
    dismissAll(this.#room, dismissal);
    // Colyseus would keep the room until every unused reservation had run out.
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout);
    this.reservedSeats = {};
    void this.disconnect();
  }

  override onJoin(client: Client, { key }: { key: string }) {
    const socket = socketOf(client);
    const link: Link = {
      send(message) {
        if (socket.bufferedAmount > LIMITS.backlog) socket.terminate();
        else client.sendBytes(message[0]!, message.subarray(1));
      },
      close: (dismissal) => client.leave(dismissal && DISMISSED, dismissal),
    };
    const messages = createAllowance(LIMITS.messages);
    this.#connections.set(client, { key, link, messages });
    // A broken frame closes the socket. Colyseus would also log it, which lets a client fill the log.
    socket.removeAllListeners('error').on('error', () => {});
    for (const frame of ['ping', 'pong']) socket.on(frame, () => messages.spend() || socket.terminate());
    this.clock.setTimeout(() => client.state === ClientState.JOINING && socket.terminate(), GREETING_MS);
  }

  override onLeave(client: Client) {
    disconnect(this.#room, this.#connections.get(client)!.link);
  }

  override onDispose() {
    this.#house.rooms.delete(this);
  }

  /** Colyseus neither limits messages nor survives every malformed one, so it is shown only the greeting's answer. */
  protected override _onMessage(...[client, frame]: Parameters<BaseRoom['_onMessage']>) {
    const connection = this.#connections.get(client)!;
    const { key, link, member, messages } = connection;
    this.#guarded(() => {
      if (!messages.spend()) return socketOf(client).terminate();
      if (frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING) {
        super._onMessage(client, frame);
        connection.member = connect(this.#room, key, link);
      } else if (!member || member.link === link) {
        const heeded =
          member && frame[0] === Protocol.ROOM_DATA_BYTES && receive(this.#room, member, frame.subarray(1));
        if (heeded) return;
        disconnect(this.#room, link);
        socketOf(client).terminate();
      }
    });
  }

  /** A fault in one room ends that room, and no other. */
  #guarded(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.end('unavailable');
    }
  }
}
