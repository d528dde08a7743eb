import { formatDuration, readClock, type ClockState, type TableSnapshot } from '@parlour/engine';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useIsActive } from '../ui/navigation.ts';
import { useTheme } from '../ui/theme.ts';
import { shortName } from './short-name.ts';

const TICK_MS = 200;
const NAME_COLUMNS = 11;

interface ClocksProps {
  readonly snapshot: TableSnapshot;
  /** What the game calls each seat. */
  readonly roles: readonly string[];
  readonly clock: ClockState;
}

/** Each side's time, for the title bar. A low one is marked, with or without colour. */
export function Clocks({ clock, snapshot, roles }: ClocksProps): ReactElement {
  const { players, held } = snapshot;
  // There is no room for a computer's level.
  const names = players.map(({ kind }, seat) =>
    kind === 'person' ? (snapshot.names[seat] ?? '') : held.length === 1 ? 'Computer' : (roles[seat] ?? ''),
  );
  const { text } = useTheme();
  const [now, setNow] = useState(clock.at);
  const ticks = useIsActive() && clock.running !== undefined;
  useEffect(() => {
    const timer = ticks ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);

  return (
    <>
      {names.map((_, seat) => {
        const { leftMs, isLow } = readClock(clock, seat, Math.max(now, clock.at));
        return (
          <Text key={seat}>
            {`  ${shortName({ names, players }, seat, NAME_COLUMNS)} `}
            <Text bold inverse={clock.running === seat} {...(isLow && text.bad)}>
              {` ${formatDuration(leftMs)}${isLow ? '!' : ' '}`}
            </Text>
          </Text>
        );
      })}
    </>
  );
}
