import type { GamesLink } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { liveGamesIn } from '../live/rooms.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useServices } from '../ui/services.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { LinkScreen } from './live.tsx';

/** The link that gives this device's games to another, for one server at a time. */
export function GamesLinkScreen(): ReactElement {
  const { library } = useServices();
  const [links, setLinks] = useState<readonly GamesLink[]>();
  const [index, setIndex] = useState(0);
  useEffect(() => void liveGamesIn(library).links().then(setLinks), [library]);
  const count = links?.length ?? 0;
  useKeys([
    count > 1 && { keys: ['tab'], label: t('next server'), run: () => setIndex((index + 1) % count) },
  ]);

  const title = t('Your games on another device');
  const shown = links?.[index];
  if (shown) return <LinkScreen title={title} link={shown.link} about={[shown.about]} />;
  const text = links ? t('No server has a game of yours.') : t('Asking the server…');
  return (
    <Frame title={title} help={[text]}>
      <Text>{text}</Text>
    </Frame>
  );
}
