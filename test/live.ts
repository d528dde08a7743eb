// The built command as a server, and browsers that visit it.
import { onTestFinished } from 'vitest';
import { scratch, start } from '../apps/tui/test/command/parlour.ts';
import { expect, newProfile } from '../apps/web/test/support/app.ts';
import { misfits, violations } from '../apps/web/test/support/screen-checks.ts';

export async function serve(home = scratch(), port = 0) {
  const server = start(['serve', '--port', String(port), '--json'], { home });
  const { url } = JSON.parse(await server.until('\n'));
  return { ...server, url, home };
}

/** A browser without what a home network's plain http lacks. */
export async function visit(address, settings = {}, prepare = undefined) {
  const context = await newProfile(settings);
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  onTestFinished(() => context.close().then(() => expect(faults).toEqual([])));
  await context.addInitScript(() => {
    for (const name of ['clipboard', 'locks', 'serviceWorker', 'storage'])
      Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ['subtle', 'randomUUID']) Reflect.deleteProperty(Crypto.prototype, name);
    if (location.host) localStorage['parlour:preferences'] ??= '{"pace":"instant","sound":false}';
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const faultsOf = async (page) => [...(await misfits(page)), ...(await violations(page))];
