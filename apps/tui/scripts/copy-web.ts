// `parlour serve` serves the web app from beside itself, so an installed package needs nothing else.
import { cpSync } from 'node:fs';

cpSync(new URL('../../web/dist', import.meta.url), new URL('../dist/web', import.meta.url), {
  recursive: true,
});
