/** The little that these tests ask of a browser, whatever drives it. */
export interface Browser {
  version: string;
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<any>;
  click(selector: string): Promise<unknown>;
  key(action: 'down' | 'up', letter: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
