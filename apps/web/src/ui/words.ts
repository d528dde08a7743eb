import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';

/** The value that keeps a place in a sentence for the slot of a `SlottedText`. */
export const SLOT = '\uFFFC';

const isEnglish = (): boolean => currentLocale().startsWith('en');

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A game's name among choices. English has a short one in the id. */
export function shortTitle({ id, title }: { id: string; title: string }): string {
  return t(title) === title ? capitalised(id) : t(title);
}

/** The engine's English is ASCII, for terminals. A page has room for curly apostrophes and dashes in scores. */
export function typeset(text: string): string {
  if (!isEnglish()) return text;
  return text.replace(/(?<=\p{L})'(?=s\b)/gu, '’').replace(/\b(\d\d?)-(\d\d?)\b/g, '$1–$2');
}

/** "Today, 14:05" or "3 Mar 2026". `Intl` would say the same in English, but its first use slows the home page. */
export function whenPlayed(time: string): string {
  const date = new Date(time);
  const day = date.toDateString();
  if (day === new Date().toDateString()) return t('Today, {time}', { time: date.toTimeString().slice(0, 5) });
  return isEnglish()
    ? `${date.getDate()} ${day.slice(4, 7)} ${date.getFullYear()}`
    : date.toLocaleDateString(currentLocale(), { dateStyle: 'medium' });
}
