import type { JoinRequest } from '../../protocol/handshake.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Language, Translated } from '../text/language.ts';

/** What someone who has typed no name is called, before their number. */
const NAME_STEMS: Translated<string> = { en: 'Player', zh: '玩家' };

export const joinRequest = (key: string, settings: Settings, language: Language): Omit<JoinRequest, 'version'> => ({
  key,
  profile: { name: settings.playerName, colour: settings.playerColour, hull: settings.playerHull },
  nameStem: NAME_STEMS[language],
});
