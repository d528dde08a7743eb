import { Observable, t, type Problem } from '@parlour/engine';
import type { Collection } from '@parlour/engine/saves';
import type { SocketClass } from '@parlour/online';
import { listSeats, requestNotifications, type PushTarget } from '@parlour/online/internal';
import type { EventPass } from '../events/passes.ts';
import { isActive, type LiveGames } from './live-games.ts';

/** A browser's end of Web Push. */
export interface PushDevice {
  /** Its subscription, if it has one, and the server's key that this was made for. */
  current(): Promise<{ readonly target: PushTarget; readonly key: string } | undefined>;
  /** Asks the person's permission if need be, and gives nothing without it. It rejects if the browser fails. */
  subscribe(key: string): Promise<PushTarget | undefined>;
  unsubscribe(): Promise<void>;
}

/** What the switch for notifications shows. */
export interface NotificationsSnapshot {
  /** Whether the server is known to send them. */
  readonly isOffered: boolean;
  readonly isOn: boolean;
  readonly problem: string | undefined;
}

/** What {@link TurnNotifications} works with. */
export interface NotificationServices {
  readonly live: LiveGames;
  readonly passes: Collection<EventPass>;
  readonly server: string;
  readonly device: PushDevice;
  readonly WebSocket?: SocketClass | undefined;
}

/** Keeps one server told of the seats whose turns this browser wants to hear of. */
export class TurnNotifications extends Observable<NotificationsSnapshot> {
  readonly #live: LiveGames;
  readonly #passes: Collection<EventPass>;
  readonly #server: string;
  readonly #device: PushDevice;
  readonly #WebSocket: SocketClass | undefined;
  #key: string | undefined;
  /** The last request that the server took. */
  #told = '';
  #queue: Promise<void> = Promise.resolve();

  constructor({ live, passes, server, device, WebSocket }: NotificationServices) {
    super({ isOffered: false, isOn: false, problem: undefined });
    this.#live = live;
    this.#passes = passes;
    this.#server = server;
    this.#device = device;
    this.#WebSocket = WebSocket;
  }

  /** Learns whether the server sends notifications. */
  async #askServer(): Promise<void> {
    this.#key ??= (await listSeats(this.#server, [], this.#WebSocket)).pushKey;
    this.#show({ isOffered: this.#key !== undefined });
  }

  /** Asks the server and tells it everything afresh. A place in an event is stored here before it is granted. */
  async refresh(): Promise<void> {
    await this.#askServer();
    this.#told = '';
    await this.update();
  }

  /** If notifications are on, brings the server up to date with this device's seats. Call it when they change. */
  update(): Promise<void> {
    return this.#inTurn(async () => {
      const current = await this.#device.current();
      this.#show({ isOn: current !== undefined });
      if (!current) return;
      await this.#askServer();
      // A server with a new database has a new key, for which the old subscription is no good.
      const target =
        this.#key && this.#key !== current.key ? await this.#device.subscribe(this.#key) : current.target;
      const problem = target && (await this.#tell(target));
      this.#show({ problem: problem?.code === 'unreachable' ? undefined : problem?.message });
    });
  }

  turnOn(): Promise<void> {
    this.#show({ isOn: true, problem: undefined });
    return this.#inTurn(async () => {
      const target = this.#key === undefined ? undefined : await this.#device.subscribe(this.#key);
      if (!target) {
        this.#show({
          isOn: false,
          problem: t(
            'This browser does not allow Parlour’s notifications. Allow them in its settings for this site.',
          ),
        });
        return;
      }
      const problem = await this.#tell(target);
      if (problem) await this.#device.unsubscribe();
      const isLost = problem?.code === 'unreachable';
      this.#show({
        isOn: !problem,
        problem: isLost ? t('The server cannot be reached. Try again later.') : problem?.message,
      });
    });
  }

  turnOff(): Promise<void> {
    this.#show({ isOn: false, problem: undefined });
    return this.#inTurn(async () => {
      const current = await this.#device.current();
      await this.#device.unsubscribe();
      this.#told = '';
      this.#show({ isOn: false });
      // A server that misses this is told by the push service, when it next posts there.
      if (current) await requestNotifications(this.#server, current.target, [], this.#WebSocket);
    });
  }

  /** This device's places in the server's events. Their later rounds have no seats yet. */
  async places(): Promise<EventPass[]> {
    const { items } = await this.#passes.list();
    return items.filter(({ role, servers }) => role === 'player' && servers.includes(this.#server));
  }

  async #tell(target: PushTarget): Promise<Problem | undefined> {
    const seats = (await this.#live.reload()).filter(
      (ticket) => ticket.server === this.#server && !ticket.isGone && isActive(ticket),
    );
    // A seat is stored here just before the server grants it, so it is told again once its game has begun.
    const names = seats.map((seat) => `${seat.id} ${'summary' in seat ? seat.summary.phase : ''}`);
    const places = (await this.places()).map(({ code, secret }) => ({ code, token: secret }));
    const request = JSON.stringify([target.endpoint, names.sort(), places]);
    if (request === this.#told) return undefined;
    const problem = await requestNotifications(this.#server, target, [...seats, ...places], this.#WebSocket);
    this.#told = problem ? '' : request;
    return problem;
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(job).catch(async () => {
      const current = await this.#device.current().catch(() => undefined);
      this.#show({
        isOn: current !== undefined,
        problem: t('This browser could not reach its notification service.'),
      });
    }));
  }

  #show(change: Partial<NotificationsSnapshot>): void {
    this.publish({ ...this.snapshot(), ...change });
  }
}
