import { t } from '@parlour/engine';
import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { startLocalServer } from '../live/local-server.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

interface StartServerProps {
  readonly server: string;
  readonly onStarted: () => void;
}

/** Offers to start the server that a live game needs on this machine. */
export function StartServerScreen({ server, onStarted }: StartServerProps): ReactElement {
  const [isStarting, setStarting] = useState(false);
  const [notice, setNotice] = useState<Notice>();
  async function start(isForNetwork: boolean): Promise<void> {
    setStarting(true);
    setNotice(undefined);
    const started = await startLocalServer(server, isForNetwork);
    setStarting(started.ok);
    if (started.ok) onStarted();
    else setNotice(refusal(started.error.message));
  }
  useKeys([
    !isStarting && { keys: ['1'], label: t('for my network'), run: () => void start(true) },
    !isStarting && { keys: ['2'], label: t('for this machine'), run: () => void start(false) },
  ]);
  const about = t(
    'A server that is started here stops when you quit Parlour, and its games go on when it is started again. "parlour serve --lan" runs one that lasts.',
  );
  const question = t('Start one? 1: for my local network, 2: for this machine only.');
  return (
    <Frame
      title={t('Live game')}
      help={[about]}
      notice={notice}
      prompt={isStarting ? t('Starting…') : question}
    >
      <Text bold>{t('No server is running at {server}', { server })}</Text>
      <Text> </Text>
      <Text>{about}</Text>
    </Frame>
  );
}
