import { writeMessageTypes } from './catalogues.js';

writeMessageTypes();
