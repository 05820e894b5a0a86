import { writeFileSync } from 'node:fs';
import { PAGE, upgradesPage } from './upgrade-tables.ts';

writeFileSync(PAGE, await upgradesPage());
