import { t } from '@parlour/engine';
import { shallowRef, type Ref } from 'vue';

/** A message that floats over the screen until it is dealt with, dismissed, or the screen changes. */
export interface Notice {
  /** A notice replaces any other on the same topic. */
  readonly topic: string;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const notices: Ref<readonly Notice[]> = shallowRef([]);

export function dismiss(topic: string): void {
  notices.value = notices.value.filter((notice) => notice.topic !== topic);
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.value, notice];
}

export function clearNotices(): void {
  notices.value = [];
}

/** Browsers remember a failed import until the page is loaded again, so trying again means reloading. */
export function notifyLoadFailure(address: string = location.href): void {
  const run = (): void => {
    location.assign(address);
    location.reload();
  };
  notify({
    topic: 'load',
    text: t('Part of Parlour could not be loaded. Check your connection.'),
    action: { label: t('Try again'), run },
  });
}
