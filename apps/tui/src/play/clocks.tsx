import { t, type ClockState, type Seat, type TableSnapshot } from '@parlour/engine';
import { readClock } from '@parlour/engine/internal';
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

/** One side's time. A low one is marked, with or without colour. */
export function SeatClock({
  clock,
  seat,
}: {
  readonly clock: ClockState;
  readonly seat: Seat;
}): ReactElement {
  const { text } = useTheme();
  const [now, setNow] = useState(clock.at);
  const ticks = useIsActive() && clock.running === seat;
  useEffect(() => {
    const timer = ticks ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);

  const { text: left, isLow } = readClock(clock, seat, Math.max(now, clock.at));
  return (
    <Text bold inverse={clock.running === seat} {...(isLow && text.bad)}>
      {` ${left}${isLow ? '!' : ' '}`}
    </Text>
  );
}

/** The clocks in the title bar. It has room for two, so a larger table shows the person's own and the mover's. */
export function Clocks({ clock, snapshot, roles }: ClocksProps): ReactElement {
  const { players, held, turn } = snapshot;
  const isPair = players.length <= 2;
  const own = held.length === 1 ? held[0] : undefined;
  // There is no room for a computer's level.
  const names = players.map(({ kind }, seat) =>
    kind === 'person'
      ? (snapshot.names[seat] ?? '')
      : own !== undefined && isPair
        ? t('Computer')
        : t(roles[seat] ?? ''),
  );
  const shown = [...players.keys()].filter((seat) => isPair || seat === own || seat === turn);
  return (
    <>
      {shown.map((seat) => (
        <Text key={seat}>
          {`  ${shortName({ names, players }, seat, NAME_COLUMNS)} `}
          <SeatClock clock={clock} seat={seat} />
        </Text>
      ))}
    </>
  );
}
