import { startPwa } from '../../../src/pwa/pwa.ts';

const state = { version: import.meta.env.VERSION };
Object.assign(window, { state, pwa: startPwa((status) => Object.assign(state, status)) });
