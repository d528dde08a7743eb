import { findProgram, freePort, start, until, type Defer, type Driver } from './driver.ts';

interface Reply {
  readonly id?: number;
  readonly type: 'success' | 'error' | 'event';
  readonly message?: string;
  readonly result?: unknown;
}

function connect(url: string): Promise<WebSocket | undefined> {
  return new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.addEventListener('open', () => resolve(socket));
    socket.addEventListener('error', () => resolve(undefined));
  });
}

/** Starts Firefox with a new profile. It speaks WebDriver BiDi itself, so it needs no other program. */
export async function startFirefox(defer: Defer, folder: string): Promise<Driver> {
  const program = findProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  const port = await freePort();
  const words = ['--headless', '--no-remote', '--profile', folder, '--remote-debugging-port', String(port)];
  // The second lets a driven Firefox switch off its downloads of settings.
  start(defer, program, words, { HOME: folder, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' });
  const socket = await until('Firefox to start', () => connect(`ws://127.0.0.1:${port}/session`));
  defer(() => socket.close());

  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  socket.addEventListener('message', ({ data }) => {
    const reply = JSON.parse(String(data)) as Reply;
    waiting.get(reply.id)?.(reply);
  });
  async function send<Answer>(method: string, params: object): Promise<Answer> {
    if (socket.readyState !== socket.OPEN) throw new Error('Firefox has gone away.');
    const id = waiting.size;
    const reply = await new Promise<Reply>((resolve) => {
      waiting.set(id, resolve);
      socket.send(JSON.stringify({ id, method, params }));
    });
    if (reply.type === 'error') throw new Error(`${method} failed: ${reply.message ?? ''}`);
    return reply.result as Answer;
  }
  socket.addEventListener('close', () => {
    for (const answer of waiting.values()) answer({ type: 'error', message: 'Firefox has gone away.' });
  });

  const session = await send<{ capabilities: { browserVersion: string } }>('session.new', {
    capabilities: {},
  });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 1280, height: 800 } });
  return {
    version: session.capabilities.browserVersion,
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: false };
      const answer = await send<{ result?: { value: string }; exceptionDetails?: { text: string } }>(
        'script.evaluate',
        params,
      );
      if (!answer.result) throw new Error(answer.exceptionDetails?.text);
      return answer.result.value;
    },
    act: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () =>
      (await send<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
  };
}
