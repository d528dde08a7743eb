import { t } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import { Kernel, kernelProgram } from './kernel.ts';
import { fromBase64, gunzip, whatIsMissing } from './platform.ts';

/** Enough for the weights on a slow mobile connection. */
const DOWNLOAD_SECONDS = 30;

async function fetchWeights(): Promise<Uint8Array> {
  try {
    const { WEIGHTS_BASE64 } = await import('../../../generated/othello-weights.ts');
    return await gunzip(fromBase64(WEIGHTS_BASE64));
  } catch (cause) {
    throw new Error(
      t('The Othello engine could not be loaded: the connection is down, or a file is missing.'),
      { cause },
    );
  }
}

/** An import cannot be cancelled, so one that hangs is only given up on. */
function inTime(download: Promise<Uint8Array>): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      reject(
        new Error(
          t('The Othello engine could not be loaded: its download took more than {seconds} seconds.', {
            seconds: DOWNLOAD_SECONDS,
          }),
        ),
      );
    const timer = setTimeout(giveUp, 1000 * DOWNLOAD_SECONDS);
    void download.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function load(shared: boolean): Promise<Kernel> {
  // This comes first, so that nothing is downloaded in vain.
  const missing = whatIsMissing();
  if (missing) throw new Error(missing);
  const weights = await inTime(fetchWeights());
  try {
    return await Kernel.create(weights, await kernelProgram(shared));
  } catch (cause) {
    // Such as too little memory, or a page whose security policy forbids WebAssembly.
    const reason = messageOf(cause).replace(/\.$/, '');
    throw new Error(t('The Othello engine could not start: {reason}.', { reason }), { cause });
  }
}

const loading = new Map<boolean, Promise<Kernel>>();

/**
 * This thread's kernel, loaded when first needed. A failure is not remembered, so the next call tries again.
 * The shared kernel is a second one, so that no other thread can touch a search that must be repeatable.
 */
export function loadKernel({ shared = false } = {}): Promise<Kernel> {
  const kernel =
    loading.get(shared) ??
    load(shared).catch((error: unknown) => {
      loading.delete(shared);
      throw error;
    });
  loading.set(shared, kernel);
  return kernel;
}
