#!/usr/bin/env node
import { version } from '../../package.json';
import { explain } from '../formats/explain.ts';
import english from '../text/en.json?messages';
import { Refusal } from '../levels/refusal.ts';
import { printLevel, printReplay } from './file-commands.ts';
import { HELP, parseCommand } from './options.ts';

async function run(args: string[]): Promise<void> {
  const command = parseCommand(args);
  switch (command.name) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(version);
    case 'level':
      return printLevel(command.file);
    case 'replay':
      return printReplay(command.file);
    case 'serve':
      // Loaded here, so that the other commands start without the room libraries.
      return (await import('./serve.ts')).serve(command.options);
  }
}

run(process.argv.slice(2)).catch((error: Error) => {
  const message = error instanceof Refusal ? explain(error.reason, english) : error.message;
  // A message may quote what was typed, which must neither break the line nor drive the terminal.
  console.error(`tank-battle: ${message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = 1;
});
