// A server and a network in memory, on fake timers. The room's rules and the clients are the real ones.
import { games, ok, refuse, resolveOptions, unwrap } from '@parlour/engine';
import { memoryStore } from '@parlour/engine/saves';
import { onTestFinished, vi } from 'vitest';
import { LiveRoom } from '../../src/index.ts';
import { firstMoveMsFor, isStale } from '../../src/room/room.ts';
import { positionsOf } from '../../src/room/view.ts';
import * as R from '../../src/room/index.ts';

/** A game for three: whoever brings the count to 20 wins. */
const race = {
  ...games.sticks,
  id: 'race',
  seats: ['Red', 'Green', 'Blue'],
  drawable: true,
  options: {},
  explain: undefined,
  reconcile: undefined,
  recap: undefined,
  describeScore: undefined,
  start: () => [],
  status: (adds) =>
    adds.reduce((sum, add) => sum + add, 0) < 20
      ? { over: false, turn: adds.length % 3 }
      : { over: true, verdicts: [1, 2, 0].map((next) => (next === adds.length % 3 ? 'win' : 'loss')) },
  view: (adds) => adds,
  sample: (adds) => adds,
  moves: () => [1, 2],
  play: (adds, add) => ok([...adds, add]),
  events: (_, adds) => [adds.at(-1)],
  format: String,
  parse: (text) => ok(Number(text)),
  describe: (add) => `Up by ${add}.`,
  instruct: () => 'Add 1 or 2.',
};

export const GAMES = [games.othello, games.sticks, games.battleship, race];
const URL = 'http://model.invalid/';
const CODE = 'K7QM2XBD';

export class ModelServer {
  /** The log as it is stored. Only this outlives a restart. */
  stored = [];
  room = undefined;
  links = new Set();
  isUp = true;
  outages = [];
  /** Gives each message's delay. */
  lag = () => 10;
  /** Gives how each write goes: `stored`, `failed`, or `unsure` for one that is stored but reported as failed. */
  write = () => 'stored';
  onStored = () => undefined;

  constructor() {
    setInterval(() => this.isUp && this.room && this.#applyDue(), 250);
  }

  /** A WebSocket class that leads here. */
  get WebSocket() {
    const connect = (socket) => this.#connect(socket);
    return class extends EventTarget {
      readyState = 0;
      constructor() {
        super();
        Object.assign(this, connect(this));
      }
    };
  }

  restart(downMs) {
    if (!this.isUp) return;
    const from = Date.now();
    this.isUp = false;
    for (const link of this.links) link.cut();
    setTimeout(() => {
      this.outages.push({ from, to: Date.now() });
      this.room = this.replay();
      this.isUp = true;
    }, downMs);
  }

  replay() {
    const [opening, ...events] = this.stored.map((text) => JSON.parse(text));
    const game = GAMES.find(({ id }) => id === opening?.game);
    return (
      game && events.reduce((room, event) => unwrap(R.applyEvent(room, event)), R.openRoom(game, opening))
    );
  }

  stateFor(member, cursor = R.LOG_START) {
    return R.stateFor(this.room, { code: CODE, member, connected: new Set(), cursor, now: Date.now() });
  }

  #connect(socket) {
    const emit = (type, more) => socket.dispatchEvent(Object.assign(new Event(type), more));
    const link = { cursor: R.LOG_START, isDead: false };
    /** One direction. It keeps messages in order, and loses those that are in it when the link dies. */
    const pipe = (deliver) => {
      const queue = [];
      const next = () => {
        const text = queue.shift();
        if (!link.isDead) deliver(text);
      };
      return (text) => void (queue.push(text), setTimeout(next, this.lag()));
    };
    const down = pipe((data) => emit('message', { data }));
    link.send = (message) => down(JSON.stringify(message));
    link.cut = (isSilent = false) => {
      link.isDead = true;
      this.links.delete(link);
      if (isSilent || socket.readyState === 3) return;
      socket.readyState = 3;
      emit('close', { code: 1006, reason: '' });
    };
    setTimeout(() => {
      if (!this.isUp || link.isDead) return link.cut();
      this.links.add(link);
      socket.readyState = 1;
      emit('open');
    }, this.lag());
    return {
      send: pipe((text) => this.#receive(link, unwrap(R.checkClientMessage(JSON.parse(text))))),
      close: () => link.cut(true),
    };
  }

  #memberOf({ token }) {
    const member = this.room.members.findIndex((each) => each?.tokenHash === token);
    return member < 0 ? undefined : member;
  }

  #publish() {
    for (const link of this.links) {
      if (!link.token) continue;
      const member = this.#memberOf(link);
      const { state, cursor } = this.stateFor(member, member === link.member ? link.cursor : R.LOG_START);
      Object.assign(link, { cursor, member });
      link.send({ type: 'state', state });
    }
  }

  #deal() {
    return { id: `deal${this.stored.length}`, seed: this.stored.length, opening: [] };
  }

  #add(event) {
    const before = this.room;
    const after = R.applyEvent(before, event);
    if (!after.ok) return after;
    const outcome = this.write();
    if (outcome !== 'failed') {
      this.stored.push(JSON.stringify(event));
      this.room = after.value;
      this.onStored(event, before, this.room);
      // After a write that seemed to fail, the room is read again a little later.
      if (outcome === 'stored') this.#publish();
      else setTimeout(() => this.#publish(), 300);
    }
    return outcome === 'stored' ? after : refuse('unavailable', 'The write failed.');
  }

  #applyDue() {
    let added = ok();
    for (let event; added.ok && (event = R.eventDue(this.room, Date.now(), this.outages));)
      added = this.#add(event);
    return added;
  }

  #receive(link, message) {
    if (message.type === 'ping') return link.send({ type: 'pong' });
    if (message.type === 'recall')
      return link.send({ type: 'recalled', positions: positionsOf(this.room, message.from) });
    if (message.type === 'open' || message.type === 'enter') return this.#greet(link, message);
    const due = this.#applyDue();
    const { error } = due.ok ? this.#change(link, message) : due;
    const advice = error?.code === 'unavailable' ? 'retry' : 'drop';
    if (error) link.send({ type: 'refused', ...error, advice, key: message.key });
  }

  #greet(link, { type, token, revision, name, setup }) {
    if (type === 'open') {
      const host = { seat: 0, name, tokenHash: token, revision };
      const options = unwrap(
        resolveOptions(
          GAMES.find(({ id }) => id === setup.game),
          setup.options,
        ),
      );
      const firstMoveMs = firstMoveMsFor(setup.time);
      this.stored = [
        JSON.stringify({ ...setup, type, at: Date.now(), options, firstMoveMs, deal: this.#deal(), host }),
      ];
      this.room = this.replay();
    }
    Object.assign(link, { token, revision });
    this.#publish();
  }

  #change(link, message) {
    const { type, key, action, name } = message;
    const member = this.#memberOf(link);
    const common = { type, at: Date.now(), revision: link.revision };
    const isDone = type === 'sit' ? member !== undefined : this.room.members[member].done.includes(key);
    if (isDone) return ok(this.#publish());
    if (type === 'sit') return this.#add({ ...common, name, tokenHash: link.token });
    if (isStale(this.room, message)) return refuse('stale', 'The game moved on.');
    return this.#add({ ...common, member, key, action, deal: this.#deal() });
  }
}

/** A room in which every seat is taken, with a device for each and one more for a watcher. */
export async function seatAll(setup) {
  const server = new ModelServer();
  const device = (make) => {
    const options = { games: GAMES, WebSocket: server.WebSocket, unsent: memoryStore() };
    const self = {
      room: make(options),
      reload() {
        self.room.close();
        self.room = LiveRoom.enter({ server: URL, code: CODE, token: self.room.token }, options);
      },
      get now() {
        return self.room.snapshot();
      },
    };
    onTestFinished(() => self.room.close());
    return self;
  };
  const enter = () => device((options) => LiveRoom.enter({ server: URL, code: CODE }, options));
  const players = [device((options) => LiveRoom.open(URL, setup, 'Ann', options))];
  await vi.advanceTimersByTimeAsync(100);
  while (players.length < server.room.members.length) {
    players.push(enter());
    players.at(-1).room.sit(['Bob', 'Cy'][players.length - 2]);
    await vi.advanceTimersByTimeAsync(100);
  }
  const watcher = enter();
  await vi.advanceTimersByTimeAsync(100);
  return { server, players, watcher };
}
