import { findProgram, freePort, start, until, type Defer, type Driver } from './driver.ts';

/** WebKitGTK has no headless mode, so it is given a screen that nobody sees. */
async function startScreen(defer: Defer): Promise<string> {
  const server = start(defer, findProgram(['Xvfb'], 'xvfb'), [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1400x1000x24',
  ]);
  let told = '';
  server.stdout?.on('data', (text) => (told += String(text)));
  return until('Xvfb to start', () => Promise.resolve(told.endsWith('\n') ? `:${told.trim()}` : undefined));
}

/** Starts WebKitGTK, which shares its engine with Safari, through its own WebDriver. */
export async function startWebKit(defer: Defer, folder: string): Promise<Driver> {
  const program = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const port = await freePort();
  const DISPLAY = await startScreen(defer);
  start(defer, program, [`--port=${port}`], { DISPLAY, GDK_BACKEND: 'x11', HOME: folder });

  async function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path} failed: ${JSON.stringify(value)}`);
    return value as Answer;
  }
  await until('WebKitWebDriver to start', () => send('GET', '/status'));
  const { sessionId, capabilities } = await send<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  defer(() => send('DELETE', session));
  await send('POST', `${session}/window/rect`, { width: 1280, height: 900 });
  return {
    version: capabilities.browserVersion,
    open: (url) => send('POST', `${session}/url`, { url }),
    reload: () => send('POST', `${session}/refresh`, {}),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    act: (actions) => send('POST', `${session}/actions`, { actions }),
    screenshot: () => send('GET', `${session}/screenshot`),
  };
}
