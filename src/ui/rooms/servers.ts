import { readServer, roomHash, serverOf } from '../../online/addresses.ts';
import type { App } from '../app/app.ts';

export const ownSite = () => serverOf(location.href);

/** The server that the site's publisher named when building it, or else the site itself. */
export const defaultServer = () => readServer(import.meta.env.ROOM_SERVER, location.href) ?? ownSite();

/** The server that the player has named, or else the default. */
export const chosenServer = ({ saves }: App) =>
  readServer(saves.settings.serverAddress, location.href) ?? defaultServer();

export const hashOf = (server: string, code: string) =>
  roomHash({ code, server: server === defaultServer() ? null : server });
