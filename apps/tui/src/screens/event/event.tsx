import { EventController, OpenBoard } from '@parlour/client/events';
import { t } from '@parlour/engine';
import type { EventAddress } from '@parlour/online/internal';
import type { EventSetup } from '@parlour/online/event/internal';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { eventServices } from '../../live/events.ts';
import { canServe } from '../../live/local-server.ts';
import { useTask } from '../../ui/hooks/use-task.ts';
import { useIsActive, useNavigation } from '../../ui/navigation.ts';
import { Frame } from '../../ui/widgets/frame.tsx';
import { refusal } from '../../ui/widgets/status.tsx';
import { LiveScreen } from '../live.tsx';
import { StartServerScreen } from '../start-server.tsx';
import { Overview } from './overview.tsx';
import { useCountdown } from './use-countdown.ts';

/** What a person wants of an event. It is plain data. */
export type EventEntrance =
  | { readonly kind: 'new-event'; readonly server: string; readonly setup: EventSetup }
  | {
      readonly kind: 'event';
      readonly address: EventAddress;
      /** Enters the person, unless this device has already. With no name, they are asked for one. */
      readonly isJoining?: boolean;
      readonly name?: string | undefined;
      /** Uses none of this device's secrets. */
      readonly isWatching?: boolean;
    };

function Connecting({
  trouble,
  isOver,
}: {
  readonly trouble?: string | undefined;
  readonly isOver?: boolean;
}): ReactElement {
  return (
    <Frame
      title={t('Club event')}
      help={[t('An event runs on a server, which "parlour serve" starts.')]}
      notice={trouble ? refusal(trouble) : undefined}
      prompt={isOver ? '' : t('Connecting…')}
    />
  );
}

interface BoardProps {
  readonly event: EventController;
  readonly boards: OpenBoard;
  readonly code: string;
}

/** A board on top of the event. Once another is open it draws nothing, and it goes when it is next uncovered. */
function BoardScreen({ event, boards, code }: BoardProps): ReactElement | null {
  const { back } = useNavigation();
  const board = useSyncExternalStore(boards.subscribe, boards.snapshot);
  const { view, nextRoundAt } = useSyncExternalStore(event.subscribe, event.snapshot);
  const countdown = useCountdown(nextRoundAt);
  const isDone = useIsActive() && !board;
  useEffect(() => (isDone ? back() : undefined), [isDone, back]);
  useEffect(
    () => () => (boards.snapshot()?.room?.code === code ? boards.show(undefined) : undefined),
    [boards, code],
  );
  if (!view || board?.room?.code !== code) return null;
  const afterwards = [view.message, countdown ?? t('Esc shows the standings.')].join(' ');
  return (
    <LiveScreen
      request={{ kind: 'return', address: board.room }}
      event={{ allowsReview: view.allowsReview, afterwards }}
    />
  );
}

function OpenEvent({
  event,
  request,
}: {
  readonly event: EventController;
  readonly request: EventEntrance;
}): ReactElement {
  const { push } = useNavigation();
  const snapshot = useSyncExternalStore(event.subscribe, event.snapshot);
  const [boards] = useState(() => new OpenBoard(event));
  useEffect(
    () => () => {
      boards.close();
      event.close();
    },
    [boards, event],
  );
  const code = useSyncExternalStore(boards.subscribe, boards.snapshot)?.room?.code;
  useEffect(() => {
    if (code !== undefined) push(<BoardScreen event={event} boards={boards} code={code} />);
  }, [code, event, boards, push]);

  const { view, problem, connection, trouble } = snapshot;
  const { server } = event.address;
  const isOwnServer = canServe(server) && (request.kind === 'new-event' || !request.isJoining);
  if (!view && connection === 'offline' && isOwnServer)
    return <StartServerScreen server={server} onStarted={() => event.wake()} />;
  if (!view || problem) return <Connecting trouble={trouble} isOver={problem !== undefined} />;
  const joining = request.kind === 'event' && request.isJoining ? { name: request.name } : undefined;
  return <Overview event={event} boards={boards} snapshot={snapshot} view={view} joining={joining} />;
}

async function connect(request: EventEntrance): Promise<EventController> {
  const services = eventServices();
  if (request.kind === 'new-event') return EventController.create(request.server, request.setup, services);
  return request.isWatching
    ? EventController.watch(request.address, services)
    : EventController.open(request.address, services, request.name);
}

/** An event for its organiser, a player or a watcher. Each round's game opens on top of it. */
export function EventScreen({ request }: { readonly request: EventEntrance }): ReactElement {
  const [first] = useState(request);
  const { value: event, error } = useTask(useMemo(() => () => connect(first), [first]));
  return event ? (
    <OpenEvent event={event} request={first} />
  ) : (
    <Connecting trouble={error} isOver={error !== undefined} />
  );
}
