/** A catalogue, compiled by `scripts/compile-messages.ts`. */
declare module '*.json?messages' {
  const messages: import('./messages.ts').Messages;
  export default messages;
}
