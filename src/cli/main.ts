#!/usr/bin/env node
import { version } from '../../package.json';
import { HELP, parseCommand } from './options.ts';
import { serve } from './serve.ts';

async function run(args: string[]): Promise<void> {
  const command = parseCommand(args);
  switch (command.name) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(version);
    case 'serve':
      return serve(command.options);
  }
}

run(process.argv.slice(2)).catch((error: Error) => {
  // A message may quote what was typed, which must neither break the line nor drive the terminal.
  console.error(`tank-battle: ${error.message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = 1;
});
