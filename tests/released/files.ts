import { readdirSync, readFileSync } from 'node:fs';

// Each folder here holds what one release wrote, and players still have. Add a folder; never change a file.
const ROOT = 'tests/released';

/** The files of every release whose names match, as paths from the project's root. */
function released(name: RegExp): string[] {
  const paths = readdirSync(ROOT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((folder) => readdirSync(`${ROOT}/${folder.name}`).map((file) => ({ folder: folder.name, file })))
    .filter(({ file }) => name.test(file))
    .map(({ folder, file }) => `${ROOT}/${folder}/${file}`);
  if (paths.length === 0) throw new Error(`No released file matches ${name}`);
  return paths;
}

export const REPLAYS = released(/\.tankreplay$/);
/** What `tank-battle replay` printed for the replay of the same name. */
export const PRINTOUTS = released(/\.out$/);
/** For replays by name, a digest of their states along the way. Releases up to 2.1.0 named the file `courses.json`. */
export const TRACES = released(/^(traces|courses)\.json$/);
/** Level, challenge and seed links, each with what it opened to. */
export const LINKS = released(/^links\.json$/);
const EDITION_OF_RELEASE = { '2.0.0': 2, '2.1.0': 3, '3.0.0': 4 };
/** Months such as `2027-01`, each with the digest of its Dailies and the edition that its release dealt them under. */
export const DAILY_MONTHS = released(/^dailies\.json$/).flatMap((path) =>
  Object.entries<string>(JSON.parse(readFileSync(path, 'utf8'))).map(([month, digest]) => [
    month,
    digest,
    EDITION_OF_RELEASE[path.split('/')[2]],
  ]),
);
/** For backups by name, how each of their runs went on in that release. */
export const RUNS = released(/^runs\.json$/);
/** By rank, a digest of the Expedition's briefings. */
export const EXPEDITIONS = released(/^expeditions\.json$/);
export const BACKUPS = released(/^backup.*\.json$/);
