import { pnpm } from './lib/run.js';
import { install } from './lib/workspace.js';

// Each task's output comes in one piece, and a failure ends the run, so its cause is the last thing printed.
const TURBO = ['exec', 'turbo', 'run', '--log-order=grouped'];
const CHECKS = ['build', 'lint', 'lint:root', 'typecheck', 'typecheck:root', 'api:check'];
const SHORT_SUITES = ['@parlour/engine', '@parlour/online', '@parlour/client'];

install();
pnpm([
  ...TURBO,
  'test:tools',
  ...CHECKS,
  ...SHORT_SUITES.map((name) => `${name}#test`),
  '--concurrency=200%',
]);
// The long suites start together. One that started late would end alone, and leave the other cores idle.
const others = SHORT_SUITES.map((name) => `--filter=!${name}`);
pnpm([...TURBO, 'test', 'test:install', ...others, '--concurrency=5']);
