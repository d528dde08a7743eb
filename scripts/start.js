import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './lib/run.js';
import { buildProgram } from './lib/workspace.js';

buildProgram();

// Paths in the arguments are relative to where the person is, not to where npm moved us.
process.chdir(process.env.INIT_CWD ?? '.');
// pnpm passes on the `--` that npm swallows.
if (process.argv[2] === '--') process.argv.splice(2, 1);
// The app runs in this process, so the terminal and signals reach it directly.
await import(pathToFileURL(join(ROOT, 'apps/tui/dist/cli.js')).href);
