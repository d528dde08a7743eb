import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { startLocalServer } from '../live/local-server.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';

const ABOUT = [
  'A server that is started here stops when you quit Parlour. Its games are kept, and go on when it is started again.',
  '"parlour serve --lan" runs one that lasts.',
];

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
    if (started.ok) return onStarted();
    setNotice(refusal(started.error.message));
    setStarting(false);
  }
  useKeys([
    !isStarting && { keys: ['l'], label: 'for my network', run: () => void start(true) },
    !isStarting && { keys: ['m'], label: 'for this machine', run: () => void start(false) },
  ]);
  const question = 'Start one? l: for my local network, m: for this machine only.';
  return (
    <Frame title="Live game" help={ABOUT} notice={notice} prompt={isStarting ? 'Starting…' : question}>
      <Text bold>No server is running at {server}</Text>
      <Text> </Text>
      <Text>{ABOUT.join(' ')}</Text>
    </Frame>
  );
}
