import { listEvents } from '@parlour/client/events';
import { ok, t, type Result } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { parseEventLink } from '@parlour/online/internal';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { eventServices } from '../../live/events.ts';
import { useTask } from '../../ui/hooks/use-task.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useRoom } from '../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../ui/navigation.ts';
import { fit, fitRight } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { describeAge } from '../../ui/time.ts';
import { AskScreen } from '../../ui/widgets/ask.tsx';
import { Frame } from '../../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../../ui/widgets/list.tsx';
import { ageColumns } from '../list-columns.ts';
import { EventScreen } from './event.tsx';
import { NewEventScreen } from './new.tsx';

const LABEL_COLUMNS = 40;

/** The ways into an event: a new one, a link, or one that this device is in. */
export function EventsScreen(): ReactElement {
  const { push, back } = useNavigation();
  const { text } = useTheme();
  const { rows } = useRoom();
  const isActive = useIsActive();
  const events = useTask(
    useMemo(() => (isActive ? () => listEvents(eventServices().passes) : undefined), [isActive]),
  );
  const [selected, select] = useState(0);

  function enter(typed: string): Promise<Result<undefined>> {
    const address = parseEventLink(typed);
    if (!address.ok) return Promise.resolve(address);
    back();
    push(<EventScreen request={{ kind: 'event', address: address.value, isJoining: true }} />);
    return Promise.resolve(ok(undefined));
  }

  const title = t('Club events');
  const items = [
    { label: t('Make a new event'), age: '', screen: <NewEventScreen /> },
    {
      label: t('Enter an event by its link'),
      age: '',
      screen: (
        <AskScreen
          title={title}
          request={t("Paste the event's link.")}
          action={t('open')}
          takesPath={false}
          onSubmit={enter}
        />
      ),
    },
    ...(events.value ?? []).map(({ server, code, title: name, updatedAt }) => ({
      label: printable(name),
      age: describeAge(updatedAt),
      screen: <EventScreen request={{ kind: 'event', address: { server, code } }} />,
    })),
  ];
  const current = items[selected];
  useKeys([
    ...verticalKeys(t('select'), selected, items.length - 1, rows, select),
    current && { keys: ['enter'], label: t('open'), run: () => push(current.screen) },
  ]);
  const about = t('One link pairs each round, opens its games and keeps the standings.');
  return (
    <Frame title={title} help={[about]} news={[about]}>
      <Box flexDirection="column" width={2 + LABEL_COLUMNS + ageColumns()}>
        {inView(items, selected, rows).map(([{ label, age, screen }, index]) => (
          <Row key={index} selected={index === selected} onClick={() => push(screen)}>
            {fit(label, LABEL_COLUMNS)}
            <Text {...text.muted}>{fitRight(age, ageColumns())}</Text>
          </Row>
        ))}
      </Box>
    </Frame>
  );
}
