import { pnpm } from './lib/run.js';
import { install } from './lib/workspace.js';

const CHECKS = ['lint', 'lint:root', 'typecheck', 'typecheck:root', 'api:check'];

install();
// Each task's output comes in one piece, and a failure ends the run, so its cause is the last thing printed.
pnpm(['exec', 'turbo', 'run', 'test:all', ...CHECKS, '--log-order=grouped', '--concurrency=200%']);
