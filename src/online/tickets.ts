// A ticket is the key to a seat. It is kept for the tab, so a reload finds the seat and a second tab is a second player.

const nameOf = (server: string, code: string) => `tank-battle room ${server}${code}`;

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export function findTicket(server: string, code: string): string | null {
  try {
    return sessionStorage.getItem(nameOf(server, code));
  } catch {
    return null;
  }
}

/** Null throws the ticket away. */
export function keepTicket(server: string, code: string, key: string | null): void {
  try {
    if (key) sessionStorage.setItem(nameOf(server, code), key);
    else sessionStorage.removeItem(nameOf(server, code));
  } catch {
    // Where storage is blocked, a reload joins as someone new.
  }
}
