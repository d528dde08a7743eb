import type { PushDevice } from '@parlour/client/live';
import type { PushTarget } from '@parlour/online/internal';

/** Plain http has no push, and nor has an iPhone until the app is on its home screen. */
export const canPush: boolean = 'serviceWorker' in navigator && 'PushManager' in window;

async function subscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

function targetOf(subscribed: PushSubscription): PushTarget {
  const { p256dh = '', auth = '' } = subscribed.toJSON().keys ?? {};
  return { endpoint: subscribed.endpoint, keys: { p256dh, auth } };
}

function base64url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const pushDevice: PushDevice = {
  async current() {
    const found = await subscription();
    return found
      ? { target: targetOf(found), key: base64url(found.options.applicationServerKey) }
      : undefined;
  },
  async subscribe(applicationServerKey) {
    if (Notification.permission !== 'granted' && (await Notification.requestPermission()) !== 'granted')
      return undefined;
    await pushDevice.unsubscribe();
    const { pushManager } = await navigator.serviceWorker.ready;
    return targetOf(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  },
  async unsubscribe() {
    await (await subscription())?.unsubscribe();
  },
};
