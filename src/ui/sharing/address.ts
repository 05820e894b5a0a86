/** The game's own address with this hash, fit to send to someone. */
export const addressOf = (hash: string) => location.origin + location.pathname + hash;
