import type { ReactElement } from 'react';
import type { LiveRequest } from '../live/rooms.ts';
import { EventScreen, type EventEntrance } from './event/event.tsx';
import { LiveScreen } from './live.tsx';

/** A live room or an event. A seat at an event's board leads to the event, so that its later rounds open too. */
export function liveScreen(request: LiveRequest | EventEntrance): ReactElement {
  if (request.kind === 'event' || request.kind === 'new-event') return <EventScreen request={request} />;
  return <LiveScreen request={request} eventScreen={(address) => liveScreen({ kind: 'event', address })} />;
}
