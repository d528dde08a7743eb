// Done once before the suites start, so that no two of them install the same thing at once.
import { ensureBrowser } from './lib/browser.js';
import { ensurePostgres } from './lib/postgres.js';

ensureBrowser();
ensurePostgres();
