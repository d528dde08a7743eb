import { msg, ok, refuse, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { ServerAddresses } from './protocol.ts';

/** A room, and perhaps the token of a seat in it. */
export interface RoomAddress {
  /** The server's address, ending in a slash. */
  readonly server: string;
  readonly code: string;
  readonly token?: string | undefined;
}

// No vowels, so a code spells nothing, and none of the signs that are misread or misheard for each other.
const ALPHABET = '23456789BCDFGHJKMPQRTVWXZ';
const CODE_LENGTH = 8;
/** How much of some text is searched for a link. */
const LONGEST_MESSAGE = 2000;

/** Unguessable hexadecimal digits. `randomUUID` would do, but plain http lacks it. */
export function randomHex(digits: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join(
    '',
  );
}

export function freshRoomCode(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(CODE_LENGTH)), (word) =>
    ALPHABET.charAt(word % ALPHABET.length),
  ).join('');
}

/** A room's code as it is read aloud: `K7QM-2XBD`. */
export function formatRoomCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** Reads a room's code, in any letter case and with any spaces or dashes. */
export function parseRoomCode(text: string): Result<string, 'bad-code'> {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
  const stray = new RegExp(`[^${ALPHABET}]`, 'u').exec(code)?.[0];
  if (code.length === CODE_LENGTH && stray === undefined) return ok(code);
  return code.length === CODE_LENGTH
    ? refuse('bad-code', '{text} is not the code of a live game: none has {symbol} in it.', {
        text: quote(text),
        symbol: quote(stray ?? ''),
      })
    : refuse(
        'bad-code',
        '{text} is not the code of a live game: one has {length} letters and digits, as in K7QM-2XBD.',
        { text: quote(text), length: CODE_LENGTH },
      );
}

/** Reads a server's address. One without a scheme is taken as plain http. */
export function parseServerUrl(text: string): Result<string, 'bad-server'> {
  const given = /^\w+:\/\//.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  return url && /^https?:$/.test(url.protocol)
    ? ok(url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, '/'))
    : refuse('bad-server', "{text} is not a server's address, such as http://192.168.1.20:4173.", {
        text: quote(text),
      });
}

/** The link to a room. With a token it hands over that seat, so it is only for the player's own devices. */
export function roomLink({ server, code, token }: RoomAddress): string {
  return `${server}#/live/${formatRoomCode(code)}${token === undefined ? '' : `?seat=${token}`}`;
}

/** Reads the token of a seat's link, which may have punctuation after it. */
export function parseSeatToken(text: string): Result<string, 'bad-token'> {
  const token = /^[0-9a-f]{32}(?![0-9a-z])/i.exec(text)?.[0];
  return token
    ? ok(token.toLowerCase())
    : refuse('bad-token', 'That link to a seat is cut off or garbled. Copy all of it from the other device.');
}

/** Finds a room's link in some text, such as a chat message. A bare code needs the `server` that it is on. */
export function parseRoomLink(
  text: string,
  server?: string,
): Result<RoomAddress, 'bad-code' | 'bad-server' | 'bad-token'> {
  const [, base = server, typed = text, seat] =
    /(https?:\/\/[^\s#]+)#\/live\/([0-9a-z-]+)(?:\S*?[?&]seat\b=?(\S*))?/i.exec(
      text.slice(0, LONGEST_MESSAGE),
    ) ?? [];
  const code = parseRoomCode(typed);
  if (!code.ok) return code;
  const token = seat === undefined ? ok(undefined) : parseSeatToken(seat);
  if (!token.ok) return token;
  if (base === undefined)
    return refuse(
      'bad-server',
      'A code alone does not say where the game is: give its link, or the server too.',
    );
  const url = parseServerUrl(base);
  return url.ok ? ok({ server: url.value, code: code.value, token: token.value }) : url;
}

/** An event, and perhaps the secrets of its organiser or of one of its players. */
export interface EventAddress extends RoomAddress {
  /** The organiser's key. */
  readonly key?: string | undefined;
}

/** The link to an event. With a key or a token, it is only for that person's own devices. */
export function eventLink({ server, code, key, token }: EventAddress): string {
  const secrets = new URLSearchParams({ ...(key && { key }), ...(token && { seat: token }) }).toString();
  return `${server}#/event/${formatRoomCode(code)}${secrets && `?${secrets}`}`;
}

const EVENT_LINK = /(https?:\/\/[^\s#]+)#\/event\/([0-9a-z-]+)(\?\S*)?/i;

/** Whether some text holds the link of an event, and not that of a room. */
export function isEventLink(text: string): boolean {
  return EVENT_LINK.test(text.slice(0, LONGEST_MESSAGE));
}

/** Finds an event's link in some text. A bare code needs the `server` that it is on. */
export function parseEventLink(
  text: string,
  server?: string,
): Result<EventAddress, 'bad-link' | 'bad-server'> {
  const [, base = server, typed = text, query] = EVENT_LINK.exec(text.slice(0, LONGEST_MESSAGE)) ?? [];
  const code = parseRoomCode(typed);
  if (!code.ok || base === undefined)
    return refuse('bad-link', '{text} is not the link of an event, which ends like #/event/K7QM-2XBD.', {
      text: quote(text),
    });
  const [key, token] = ['key', 'seat'].map((name) => {
    const given = new URLSearchParams(query).get(name);
    return given === null ? ok(undefined) : parseSeatToken(given);
  });
  if (!key?.ok || !token?.ok)
    return refuse('bad-link', 'That link is cut off or garbled. Copy all of it from the other device.');
  const url = parseServerUrl(base);
  return url.ok ? ok({ server: url.value, code: code.value, key: key.value, token: token.value }) : url;
}

/** Whether an address leads only to the machine that it is used on. */
export function isLoopback(url: string): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(url).hostname);
}

/** The address to give to others, for a server that this client reaches at `server`. */
export function addressForOthers(server: string, { publicUrl, lanUrl }: ServerAddresses): string {
  const offered = parseServerUrl(publicUrl ?? (isLoopback(server) ? lanUrl : undefined) ?? server);
  return offered.ok ? offered.value : server;
}

/** What to say beside an invitation whose link is a loopback address. */
export const LOOPBACK_WARNING: string = msg(
  'Friends on other devices cannot reach this link. For your own network, run "parlour serve --lan"; for the internet, host it and give it --public-url.',
);
