import { countOf, localDate } from '@parlour/engine';

const MINUTE_MS = 60_000;
const MINUTES_IN_A_DAY = 24 * 60;

/** How long ago a time was, or its date after a month. It avoids `Intl`, which is slow to load. */
export function describeAge(isoTime: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(isoTime)) / MINUTE_MS);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < MINUTES_IN_A_DAY) return `${countOf(Math.floor(minutes / 60), 'hour')} ago`;
  const days = Math.floor(minutes / MINUTES_IN_A_DAY);
  return days <= 30 ? `${countOf(days, 'day')} ago` : localDate(isoTime);
}
