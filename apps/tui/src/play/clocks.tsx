import { formatDuration, readClock, type ClockState, type TableSnapshot } from '@parlour/engine';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useIsActive } from '../ui/navigation.ts';
import { shorten } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';

const TICK_MS = 200;
const NAME_COLUMNS = 10;

interface ClocksProps extends Pick<TableSnapshot, 'names'> {
  readonly clock: ClockState;
}

/** Each side's time, for the title bar. A low one is marked, with or without colour. */
export function Clocks({ clock, names }: ClocksProps): ReactElement {
  const { text } = useTheme();
  const [now, setNow] = useState(clock.at);
  const ticks = useIsActive() && clock.running !== undefined;
  useEffect(() => {
    const timer = ticks ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);

  return (
    <>
      {names.map((name, seat) => {
        const { leftMs, isLow } = readClock(clock, seat, Math.max(now, clock.at));
        return (
          <Text key={seat}>
            {`  ${shorten(name.replace(/ \(.*\)$/, ''), NAME_COLUMNS)} `}
            <Text bold inverse={clock.running === seat} {...(isLow && text.bad)}>
              {` ${formatDuration(leftMs)}${isLow ? '!' : ' '}`}
            </Text>
          </Text>
        );
      })}
    </>
  );
}
