import type { App } from '../app/app.ts';
import { readServer, serverOf } from '../../online/addresses.ts';

export const ownServer = () => serverOf(location.href);

/** The server that the player has named, or else the page's. */
export const chosenServer = ({ saves }: App) => readServer(saves.settings.serverAddress, location.href) ?? ownServer();
