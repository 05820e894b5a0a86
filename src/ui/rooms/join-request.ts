import type { JoinRequest } from '../../protocol/handshake.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Messages } from '../../text/messages.ts';

export const joinRequest = (key: string, settings: Settings, text: Messages): Omit<JoinRequest, 'version'> => ({
  key,
  profile: { name: settings.playerName, colour: settings.playerColour, hull: settings.playerHull },
  nameStem: text.rooms.nameStem,
});
