import { t } from '@parlour/engine';
import { localDate } from '@parlour/engine/internal';

const MINUTE_MS = 60_000;
const MINUTES_IN_A_DAY = 24 * 60;

/** How long ago a time was, or its date after a month. It avoids `Intl`'s dates, which are slow to load. */
export function describeAge(isoTime: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(isoTime)) / MINUTE_MS);
  if (minutes < 1) return t('just now');
  if (minutes < 60) return t('{minutes} min ago', { minutes });
  if (minutes < MINUTES_IN_A_DAY)
    return t('{hours, plural, one {# hour} other {# hours}} ago', { hours: Math.floor(minutes / 60) });
  const days = Math.floor(minutes / MINUTES_IN_A_DAY);
  return days <= 30 ? t('{days, plural, one {# day} other {# days}} ago', { days }) : localDate(isoTime);
}
