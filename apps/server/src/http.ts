import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

const HEADERS = { 'X-Content-Type-Options': 'nosniff', 'Referrer-Policy': 'no-referrer' };

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' })
    .end(body);
}

function staticFiles(folder: string): Handler {
  // The page learns from this tag that the place it came from also has live games.
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    /(<meta name="parlour-server" content=")[^"]*/,
    '$1./',
  );
  const files = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) reply(response, 200, 'text/html', page);
    else
      files(request, response, () =>
        reply(response, 404, 'text/plain', 'There is nothing at this address.\n'),
      );
  };
}

/** Answers all that is not a socket: the health address, and the files of a folder if there is one. */
export function httpHandler(folder: string | undefined, isHealthy: () => boolean): Handler {
  const files = folder === undefined ? undefined : staticFiles(folder);
  return (request, response) => {
    const path = request.url?.replace(/\?.*/, '');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      reply(response, 405, 'text/plain', 'Only GET and HEAD are served.\n');
    else if (path === '/health')
      reply(response, isHealthy() ? 200 : 503, 'application/json', `{"ok":${isHealthy()}}\n`);
    else if (path === '/live')
      reply(
        response,
        426,
        'text/plain',
        'This address takes WebSockets. A proxy must pass the Upgrade header on.\n',
      );
    else if (files) files(request, response);
    else reply(response, 404, 'text/plain', 'There is nothing at this address.\n');
  };
}
