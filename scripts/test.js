import { pnpm } from './lib/run.js';
import { install } from './lib/workspace.js';

const CHECKS = ['lint', 'lint:root', 'typecheck', 'typecheck:root', 'api:check'];

install();
// Each task's output comes in one piece, and a failure ends the run, so its cause is the last thing printed. The
// suites often wait for a browser or a terminal, and the longest must not be left to start last.
pnpm([
  'exec',
  'turbo',
  'run',
  'test',
  'test:install',
  ...CHECKS,
  '--log-order=grouped',
  '--concurrency=200%',
]);
