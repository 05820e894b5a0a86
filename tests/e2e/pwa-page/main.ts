import { startPwa } from '../../../src/pwa/pwa.ts';

const state = { version: import.meta.env.VERSION };
const pwa = startPwa(Promise.resolve());
pwa.status.subscribe((status) => Object.assign(state, status));
Object.assign(window, { state, pwa });
