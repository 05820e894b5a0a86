/** A level file that the build has read: see `scripts/read-levels.ts`. */
declare module '*.txt?level' {
  const level: import('../game/setup.ts').Level;
  export default level;
}
