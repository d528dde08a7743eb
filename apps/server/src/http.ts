import { readFile } from 'node:fs/promises';
import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { SOCKET_PATH } from '@parlour/online/room';
import send from 'send';

/** What the HTTP side of a server needs. */
export interface HttpOptions {
  /** A folder of static files, with an `index.html`. */
  readonly files: string | undefined;
  readonly texts: ReadonlyMap<string, string> | undefined;
  readonly isHealthy: () => Promise<boolean>;
  readonly onFault: (error: unknown) => void;
}

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cache-Control', 'no-cache'],
  // These two isolate the page from other sites, which lets its workers share memory.
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

const TEXT_TYPES: Readonly<Partial<Record<string, string>>> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/, '');
}

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

/** Answers with an error, or cuts the answer off if it has begun. */
function fail(response: ServerResponse, status: number, headers: Record<string, string> = {}): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.setHeaders(new Map([...HEADERS, ...Object.entries(headers)]));
  reply(
    response,
    status,
    status === 404 ? 'There is nothing at this address.\n' : `${STATUS_CODES[status] ?? ''}.\n`,
  );
}

/** It is read each time, so that after a rebuild it names the new scripts. */
async function sendPage(response: ServerResponse, folder: string): Promise<void> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => undefined);
  if (page === undefined) fail(response, 404);
  // The page learns from this tag that the place it came from also has live games.
  else
    reply(response, 200, page.replace(/(<meta name="parlour-server" content=")[^"]*/, '$1./'), 'text/html');
}

function sendFile(request: IncomingMessage, response: ServerResponse, root: string): void {
  const path = pathOf(request);
  if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
  // Other sites load the embedded board as a module, which a browser allows only with this.
  if (/^\/embed(?:\.js|\/[\w.-]+)$/.test(path)) response.setHeader('Access-Control-Allow-Origin', '*');
  send(request, path, { root, index: false })
    .on('directory', () => fail(response, 404))
    .on('error', ({ status, headers }: { status: number; headers?: Record<string, string> }) =>
      fail(response, status, headers),
    )
    .pipe(response);
}

/** Answers all that is not a socket: the health address, and the files of a folder if there is one. */
export function httpHandler({ files, texts, isHealthy, onFault }: HttpOptions): RequestListener {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    const text = texts?.get(path.slice(1));
    response.setHeaders(HEADERS);
    if (request.method !== 'GET' && request.method !== 'HEAD') fail(response, 405, { Allow: 'GET, HEAD' });
    else if (path === '/health') {
      const ok = await isHealthy();
      reply(response, ok ? 200 : 503, `${JSON.stringify({ ok })}\n`, 'application/json');
    } else if (path === `/${SOCKET_PATH}`)
      reply(response, 426, 'This address takes WebSockets. A proxy must pass the Upgrade header on.\n');
    else if (text !== undefined) reply(response, 200, text, TEXT_TYPES[extname(path)]);
    else if (files === undefined) fail(response, 404);
    else if (path === '/' || path === '/index.html') await sendPage(response, files);
    else sendFile(request, response, files);
  }
  return (request, response) => {
    answer(request, response).catch((error: unknown) => {
      onFault(error);
      fail(response, 500);
    });
  };
}
