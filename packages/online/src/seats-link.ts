import { ok, refuse, type Result } from '@parlour/engine';
import { parseRoomCode, parseServerUrl } from './links.ts';
import type { HeldSeat } from './protocol.ts';

/** The seats that one link holds. */
export interface LinkedSeats {
  readonly server: string;
  readonly seats: readonly HeldSeat[];
}

/** The most seats in one link, which is then 33,000 characters long. */
export const SEATS_PER_LINK = 1000;

/** A longer link makes a QR code that is too fine to scan from a screen. It holds about ten seats. */
export const LONGEST_QR_LINK = 400;

const CODE_LENGTH = 8;
/** A token in base 36. Letters and digits alone get through chat apps unharmed. */
const TOKEN_LENGTH = 25;
const SEAT_LENGTH = CODE_LENGTH + TOKEN_LENGTH;
const MARK = '#/seats/';

/** A link that hands over all of these seats. It begins with their count, so that one that is cut off is noticed. */
export function seatsLink({ server, seats }: LinkedSeats): string {
  const packed = seats.map(
    ({ code, token }) => code + BigInt(`0x${token}`).toString(36).padStart(TOKEN_LENGTH, '0'),
  );
  return `${server}${MARK}${seats.length}-${packed.join('')}`;
}

export function isSeatsLink(text: string): boolean {
  return text.toLowerCase().includes(MARK);
}

function unpack(packed: string): HeldSeat[] {
  const code = parseRoomCode(packed.slice(0, CODE_LENGTH));
  const digits = packed.slice(CODE_LENGTH).split('');
  const token = digits.reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n).toString(16);
  const isWhole = digits.length === TOKEN_LENGTH && token.length <= 32;
  return code.ok && isWhole ? [{ code: code.value, token: token.padStart(32, '0') }] : [];
}

/** Finds such a link in some text, even if a terminal or a mail program has broken it over lines. */
export function parseSeatsLink(text: string): Result<LinkedSeats, 'bad-link' | 'bad-server'> {
  const start = text.toLowerCase().indexOf(MARK);
  const base = /https?:\/\/[^\s#]+$/i.exec(text.slice(Math.max(0, start - 2000), Math.max(0, start)))?.[0];
  const rest = text.slice(start + MARK.length).replace(/\s/g, '');
  const [, count = '0', body = ''] = /^(\d+)-([0-9a-z]+)/i.exec(rest) ?? [];
  const length = Math.min(Number(count), SEATS_PER_LINK);
  const seats = Array.from({ length }, (_, index) =>
    unpack(body.slice(index * SEAT_LENGTH, (index + 1) * SEAT_LENGTH)),
  ).flat();
  if (base === undefined || seats.length === 0 || seats.length !== Number(count))
    return refuse(
      'bad-link',
      'That link to your games is cut off or garbled. Copy all of it from the other device.',
    );
  const server = parseServerUrl(base);
  return server.ok ? ok({ server: server.value, seats }) : server;
}
