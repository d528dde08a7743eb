import { pnpm } from './lib/run.js';
import { install } from './lib/workspace.js';

// Each task's output comes in one piece, and a failure ends the run, so its cause is the last thing printed.
const TURBO = ['exec', 'turbo', 'run', '--log-order=grouped'];
const CHECKS = ['build', 'lint', 'lint:root', 'typecheck', 'typecheck:root', 'api:check'];
const TESTS = ['test', 'test:install'];

install();
pnpm([...TURBO, 'test:tools', ...CHECKS, '--concurrency=150%']);
// The suites often wait for a browser or a terminal, and the longest must not be left to start last.
pnpm([...TURBO, ...TESTS, '--concurrency=200%']);
