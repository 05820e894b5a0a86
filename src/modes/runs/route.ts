/** A place on a run's route. */
export interface Stop {
  kind: 'battle';
  /** Its row of the course, from 1. */
  battle: number;
  /** The stops that may come next, by their place in the route. */
  doors: number[];
}

/** The route with so many more battles in a line, which begin wherever it ended. */
export function withBattles(route: readonly Stop[], count: number): Stop[] {
  const before = route.at(-1)?.battle ?? 0;
  const added = Array.from({ length: count }, (_, place): Stop => {
    const doors = place < count - 1 ? [route.length + place + 1] : [];
    return { kind: 'battle', battle: before + place + 1, doors };
  });
  return [...route.map((stop) => (stop.doors.length > 0 ? stop : { ...stop, doors: [route.length] })), ...added];
}
