import { quote } from '@parlour/engine/internal';
import { isLoopback } from '@parlour/online/internal';

/** The push services of Chrome and its relatives, Firefox, Safari and Edge. */
export const DEFAULT_PUSH_SERVICES: readonly string[] = [
  'fcm.googleapis.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

function parseService(entry: string): (url: URL) => boolean {
  const [, scheme = 'https://', wildcard, rest = ''] =
    /^(https?:\/\/)?(\*\.)?([^*/?#@\\\s]+)\/?$/i.exec(entry) ?? [];
  const service = URL.canParse(scheme + rest) ? new URL(scheme + rest) : undefined;
  if (!service || (service.protocol === 'http:' && !isLoopback(service.href)))
    throw new Error(
      `${quote(entry)} is not a push service: give a host that has https, such as *.push.example.org`,
    );
  return ({ protocol, port, hostname }) =>
    protocol === service.protocol &&
    port === service.port &&
    (wildcard ? hostname.endsWith(`.${service.hostname}`) : hostname === service.hostname);
}

/**
 * Gives what reads a client's address for notifications: the address to post to, or nothing unless its scheme, host
 * and port are those of a service on the list. It throws on an entry that names no service.
 */
export function endpointReader(services: readonly string[]): (endpoint: string) => string | undefined {
  const tests = services.map(parseService);
  return (endpoint) => {
    const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
    return url?.username === '' && url.password === '' && tests.some((isAt) => isAt(url))
      ? url.href
      : undefined;
  };
}
