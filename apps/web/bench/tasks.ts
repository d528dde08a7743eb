import type { Browser, Page } from '@playwright/test';
import type { Host } from '../harness/host.ts';
import { CLOSE_GAME } from '../harness/review.ts';
import { computer, linkTo, person, saveOf } from '../harness/saves.ts';
import { goTo, openHome, report } from './support.ts';

const LIMIT_MS = 50;
/** Starting a trace keeps every core busy for a moment, which is none of the app's doing. */
const SETTLE_MS = 1000;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The start, and the elapsed and CPU times, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

interface Task {
  readonly end: number;
  elapsedMs: number;
  cpuMs: number;
}

/** The tasks of the pages' main threads. Vue draws in microtasks, which a trace shows just after their task. */
function tasksOf(events: readonly TraceEvent[]): Task[] {
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mains = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const latest = new Map<string, Task>();
  const found: Task[] = [];
  for (const event of events.filter((each) => mains.has(threadOf(each))).sort((a, b) => a.ts - b.ts)) {
    const { name, ts, dur = 0, tdur = 0 } = event;
    const task = latest.get(threadOf(event));
    if (name.endsWith('RunTask')) {
      const next = { end: ts + dur, elapsedMs: dur / 1000, cpuMs: tdur / 1000 };
      latest.set(threadOf(event), next);
      found.push(next);
    } else if (task && ts >= task.end && name.endsWith('PerformMicrotaskCheckpoint')) {
      task.elapsedMs += dur / 1000;
      task.cpuMs += tdur / 1000;
    }
  }
  if (found.length === 0) throw new Error('The trace holds no task of the main thread.');
  return found;
}

/** Reports the longest task during some work. CPU time tells the app's own work from a busy machine's. */
export async function trace(
  browser: Browser,
  page: Page,
  what: string,
  work: () => Promise<void>,
): Promise<void> {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await page.waitForTimeout(SETTLE_MS);
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const run = tasksOf(traceEvents);
  const longest = run.reduce((most, { elapsedMs }) => Math.max(most, elapsedMs), 0);
  const heaviest = run.reduce((most, { cpuMs }) => Math.max(most, cpuMs), 0);
  report(`${what}: longest of ${run.length} tasks`, `${longest.toFixed(1)} ms`, [
    `${LIMIT_MS} ms`,
    longest <= LIMIT_MS,
  ]);
  report(`${what}: most CPU time in one`, `${heaviest.toFixed(1)} ms`);
}

/** Waits inside the page, because Playwright's own selectors would add long tasks of their own. */
export async function until(page: Page, selector: string): Promise<void> {
  await page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise((resolve) => setTimeout(resolve, 20));
  }, selector);
}

function nextMove(page: Page): Promise<{ x: number; y: number } | undefined> {
  return page.evaluate(() => {
    const box = document.querySelector('[aria-label*="legal move"]')?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
}

export async function tasks(browser: Browser, host: Host): Promise<void> {
  console.log('Main thread');
  const page = await openHome(browser, host.url);
  // People reach a game by a click, which lets it open the speaker before the first move.
  await page.getByRole('heading', { level: 1 }).click();
  await goTo(page, linkTo(saveOf('othello', [person(), computer('master')])));
  await until(page, '[data-phase=turn]');
  await trace(browser, page, 'A game against master', async () => {
    for (let move = await nextMove(page); move; move = await nextMove(page)) {
      await page.mouse.click(move.x, move.y);
      await until(page, '[data-phase]:not([data-phase=thinking])');
    }
  });
  await trace(browser, page, 'Opening and running a review', async () => {
    await goTo(page, `#/othello/review?game=${CLOSE_GAME}`);
    await until(page, '.othello-review[data-status=done]');
  });
  await page.close();
}
