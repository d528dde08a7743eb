/**
 * Plays, saves, reloads and reviews a game of Othello in Firefox and in WebKit. Build the app first.
 * Name `firefox` or `webkit` to check only that one. The last screen of each is kept in test-results.
 */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@parlour/engine/internal';
import { serveDist } from '../../harness/host.ts';
import { until, type Defer, type Driver } from './driver.ts';
import { startFirefox } from './firefox.ts';
import { startWebKit } from './webkit.ts';

const BROWSERS = new Map([
  ['firefox', startFirefox],
  ['webkit', startWebKit],
]);
const RESULTS = join(import.meta.dirname, '../../test-results');
const LEGAL_MOVE = '[role=gridcell][aria-label*="legal move"]';
/** The page is reloaded once this many moves have been made. */
const RELOAD_AT = 20;

/** An expression for the first element in view that matches, and has this text. */
function element(selector: string, text = ''): string {
  const all = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  return `${all}.find((each) => each.getClientRects().length && each.textContent.includes(${JSON.stringify(text)}))`;
}

/** Waits until an expression is true of the page, and gives its value. */
function read<Value>(driver: Driver, wanted: string, expression: string): Promise<Value> {
  return until(wanted, async () => {
    const value = JSON.parse(
      await driver.evaluate(`JSON.stringify((${expression}) || null)`),
    ) as Value | null;
    return value ?? undefined;
  });
}

/** Clicks with the browser's own mouse, once nothing covers the element. */
async function click(driver: Driver, selector: string, text?: string): Promise<void> {
  const centre = `((target) => {
    target?.scrollIntoView({ block: 'nearest' });
    const box = target?.getBoundingClientRect();
    const [x, y] = box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : [0, 0];
    return target?.contains(document.elementFromPoint(x, y)) && { x, y };
  })(${element(selector, text)})`;
  const at = await read<object>(driver, text ?? selector, centre);
  const actions = [
    { type: 'pointerMove', ...at },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  await driver.act([{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }]);
}

/** Waits until the game has gone past a move and the computer has replied. */
function settled(driver: Driver, after: number): Promise<{ ply: number; phase: string; board: string }> {
  const board = `[...document.querySelectorAll('[role=gridcell]')].map((cell) => /black|white|$/.exec(cell.ariaLabel)[0]).join()`;
  const state = `((now) => now && now.ply > ${after} && now.phase !== 'thinking' &&
    { ply: Number(now.ply), phase: now.phase, board: ${board} })(document.querySelector('[data-phase]')?.dataset)`;
  return read(driver, `move ${after + 1}`, state);
}

async function playAndReview(driver: Driver, url: string): Promise<string> {
  await driver.open(url);
  await driver.evaluate(`localStorage['parlour:preferences'] = '{"pace":"instant","sound":false}'`);
  await driver.open(`${url}#/new/othello`);
  await driver.reload();
  await click(driver, 'button', 'Start the game');

  let now = await settled(driver, -1);
  for (let hasReloaded = false; now.phase !== 'over';) {
    await click(driver, LEGAL_MOVE);
    now = await settled(driver, now.ply);
    if (hasReloaded || now.ply < RELOAD_AT || now.phase === 'over') continue;
    await driver.reload();
    hasReloaded = true;
    if ((await settled(driver, now.ply - 1)).board !== now.board)
      throw new Error('A reload changed the board.');
  }
  await click(driver, 'dialog[open] a, dialog[open] button', 'Review');
  await read(driver, 'the review', `Boolean(${element('.othello-review[data-status=done]')})`);
  return `played ${now.ply} turns, reloaded after ${RELOAD_AT}, and reviewed them`;
}

async function check(name: string, url: string): Promise<string> {
  const startBrowser = BROWSERS.get(name);
  if (!startBrowser)
    throw new Error(`There is no such browser: choose ${[...BROWSERS.keys()].join(' or ')}.`);
  const folder = await mkdtemp(join(tmpdir(), `parlour-${name}-`));
  const cleanUps: (() => unknown)[] = [() => rm(folder, { recursive: true, force: true, maxRetries: 5 })];
  const defer: Defer = (cleanUp) => void cleanUps.unshift(cleanUp);
  try {
    const driver = await startBrowser(defer, folder);
    defer(async () => {
      await mkdir(RESULTS, { recursive: true });
      await writeFile(join(RESULTS, `${name}.png`), await driver.screenshot(), 'base64');
    });
    return `${name} ${driver.version}: ${await playAndReview(driver, url)}.`;
  } finally {
    // A browser that has crashed can take no picture, and that must not keep the rest from being ended.
    for (const cleanUp of cleanUps) await Promise.allSettled([Promise.resolve().then(cleanUp)]);
  }
}

const asked = process.argv.slice(2);
const host = await serveDist();
for (const name of asked.length > 0 ? asked : BROWSERS.keys()) {
  try {
    console.log(await check(name, host.url));
  } catch (error) {
    console.error(`${name}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
await host.close();
