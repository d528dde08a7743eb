// Random use of one game on several devices, checked after every step against a model of who has a claim on which line.
import { afterEach, expect, test, vi } from 'vitest';
import { createRandom, games, Match, unwrap } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

const RUNS = 60;
const STEPS = 70;

const lineOf = ({ moves, outcome }) =>
  moves.join('') + (outcome?.resigned === undefined ? '' : `r${outcome.resigned}`);
const savesOf = async ({ library }) => (await library.list()).saves;
const newDevice = () => ({ library: new S.Library(S.memoryStore()), tabs: [], claims: new Set() });

/** A claim is a line that someone made or brought here. It lapses only by that person's undo, or by a delete. */
function claim(device, save) {
  const made = { root: save.id.split('-')[0], line: lineOf(save), isFinished: save.outcome !== null };
  device.claims.add(made);
  return made;
}

const isKeptBy = (save, { root, line, isFinished }) =>
  save.id.startsWith(root) &&
  (isFinished ? lineOf(save) === line && save.outcome : lineOf(save).startsWith(line));

/** Whoever opens or follows a stored line may undo it, as the same person. */
function takeOver(device, tab) {
  const { save } = tab.autosave.snapshot();
  tab.claims = [...device.claims].filter((each) => isKeptBy(save, each));
}

async function act(device, tab, action) {
  const before = await savesOf(device);
  const ply = tab.session.match.ply;
  const seen = tab.autosave.snapshot();
  if (!action(tab.session).ok || tab.autosave.snapshot() === seen) return;
  await tab.autosave.flush();
  const { save, warning, unstored } = tab.autosave.snapshot();
  for (const each of tab.claims ?? []) if (!each.isFinished) device.claims.delete(each);
  tab.claims = unstored || (save.revision === 0 && lineOf(save) === '') ? [] : [claim(device, save)];

  const after = await savesOf(device);
  const stored = after.find(({ id }) => id === save.id);
  const hasSplit =
    after.length > before.length && before.some(({ startedAt }) => startedAt === save.startedAt);
  const isBehind = save.revision > 0 && stored && lineOf(stored) !== lineOf(save);
  if (hasSplit || isBehind) expect(warning, `after move ${ply}`).toBeDefined();
}

function stepsFor(random, devices, first) {
  const [device, other] = [random.pick(devices), random.pick(devices)];
  const tab = device.tabs.length > 0 ? random.pick(device.tabs) : undefined;
  const pickSave = async (from) => random.pick([...(await savesOf(from)), undefined]);
  const onTab = (action) => () => tab && act(device, tab, action);
  const play = onTab((session) => session.play(1 + random.below(2)));

  async function open() {
    const stored = await pickSave(device);
    const opened = unwrap(device.library.play(stored ?? first));
    if (stored) takeOver(device, opened);
    device.tabs = [opened, ...device.tabs].slice(0, 3);
  }
  async function remove() {
    const save = await pickSave(device);
    if (!save) return;
    await device.library.remove(save.id);
    for (const each of device.claims) if (isKeptBy(save, each)) device.claims.delete(each);
  }
  async function follow() {
    const before = tab?.autosave.snapshot().save;
    await tab?.autosave.follow();
    if (tab && tab.autosave.snapshot().save !== before) takeOver(device, tab);
  }
  // What arrives is the same person's, so a tab that shows it may undo it. It is checked on arrival.
  const expectKept = async (saves) => {
    const here = await savesOf(device);
    for (const save of saves) {
      const wanted = claim({ claims: new Set() }, save);
      expect(here.some((each) => isKeptBy(each, wanted))).toBe(true);
      if (wanted.isFinished) device.claims.add(wanted);
    }
  };
  async function sendCode() {
    const save = await pickSave(other);
    if (!save) return;
    const before = await savesOf(device);
    const arrival = unwrap(await device.library.takeIn(unwrap(S.encodeGame(save))));
    const hasSplit =
      (await savesOf(device)).length > before.length &&
      before.some(({ startedAt }) => startedAt === save.startedAt);
    expect(arrival.notice !== undefined).toBe(hasSplit || lineOf(arrival.save) !== lineOf(save));
    await expectKept([save]);
  }
  async function sendExport() {
    const { text, saves } = await other.library.export();
    await device.library.import(text);
    await expectKept(saves);
    const once = await savesOf(device);
    expect(unwrap(await device.library.import(text))).toMatchObject({ added: 0, forked: 0, updated: 0 });
    expect(await savesOf(device)).toEqual(once);
  }
  const undo = onTab((session) => session.undo());
  const rare = [onTab((session) => session.resign()), onTab((session) => session.consult()), remove, follow];
  return [play, play, play, play, play, undo, undo, open, open, sendCode, sendExport, random.pick(rare)];
}

async function expectSound(device) {
  const saves = await savesOf(device);
  for (const each of device.claims) {
    expect(
      saves.some((save) => isKeptBy(save, each)),
      `the line ${each.line}`,
    ).toBe(true);
  }
  const results = S.rivalries(saves).flatMap(({ wins }) => wins);
  expect(results.reduce((sum, wins) => sum + wins, 0)).toBeLessThanOrEqual(1);
}

async function afterImporting(files) {
  const device = newDevice();
  for (const file of files) await device.library.import(file);
  const saves = await savesOf(device);
  return {
    lines: saves.map((save) => `${save.startedAt} ${lineOf(save)} ${save.origin}`).sort(),
    results: S.rivalries(saves),
  };
}

afterEach(() => vi.useRealTimers());

test('no line is lost, no result doubles, imports commute, and every split is told', async () => {
  let splits = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const random = createRandom(seed);
    const devices = [newDevice(), newDevice(), newDevice()];
    const first = S.createSave(Match.start(games.sticks, { options: { total: 7 }, seed }), [
      T.person('Ann'),
      T.person('Bob'),
    ]);
    for (let step = 0; step < STEPS; step++) {
      // The clock goes back as often as forward.
      vi.setSystemTime(1e12 + random.below(1e9));
      await random.pick(stepsFor(random, devices, first))();
      for (const device of devices) await expectSound(device);
    }
    const [a, b, c] = await Promise.all(devices.map(async ({ library }) => (await library.export()).text));
    const merged = await afterImporting([a, b, c]);
    for (const order of [
      [c, b, a],
      [b, a, c, a],
    ])
      expect(await afterImporting(order), `seed ${seed}`).toEqual(merged);
    splits += Number(merged.lines.length > 2);
  }
  expect(splits).toBeGreaterThan(RUNS / 2);
});

const shuffled = (random, items) =>
  items
    .map((item) => [random.fraction(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** One of two people who play by link. Each code that they send may arrive late, twice, or out of order. */
function correspondent(seat, first) {
  const library = new S.Library(S.memoryStore());
  const person = { library, sent: [], forfeits: 0, tab: unwrap(library.play({ ...first, held: [seat] })) };
  person.act = async (action) => {
    const { session, autosave } = person.tab;
    const wasOver = session.match.status.over;
    action(session);
    await autosave.storeNow();
    const { save } = autosave.snapshot();
    if (!wasOver && (save.outcome?.resigned ?? save.outcome?.timedOut) === seat) person.forfeits++;
    person.sent.push(unwrap(S.encodeForSeat(save, 1 - seat)));
  };
  /** A code that is opened in another terminal leaves this one's table as it was. */
  person.receive = async (code, isElsewhere) => {
    const { save } = unwrap(await library.takeIn(code));
    if (isElsewhere) return;
    person.tab.session.close();
    person.tab = unwrap(library.play(save));
  };
  return person;
}

test('by link, both devices reach one result and count it, whatever crosses a forfeit', async () => {
  vi.useFakeTimers();
  const seen = { crossedMove: 0, crossedForfeit: 0, timedOut: 0 };
  for (let seed = 0; seed < 120; seed++) {
    const random = createRandom(seed);
    const match = Match.start(games.sticks, { options: { total: 7 }, seed });
    const time = { baseMs: 60_000, incrementMs: 0 };
    const first = S.withClock(S.createSave(match, [T.person('Ann'), T.person('Bob')]), time);
    const people = [correspondent(0, first), correspondent(1, first)];
    const play = (session) => session.play(1 + random.below(2));
    const forfeits = [(session) => session.resign(), () => vi.advanceTimersByTime(time.baseMs + 1)];
    for (const person of people) await person.act(() => {});

    while (!people.some(({ tab }) => tab.session.match.status.over)) {
      const [person, friend] = shuffled(random, people);
      if (random.below(2) === 0) await person.receive(random.pick(friend.sent.slice(-2)), false);
      else await person.act(random.below(6) === 0 ? random.pick(forfeits) : play);
    }
    // The other goes on, either before the news comes or at a table that has not heard it.
    const [unaware, ended] = people[0].tab.session.match.status.over ? people.toReversed() : people;
    await ended.act(() => {});
    const isStale = random.below(3) === 0;
    if (isStale) await unaware.receive(ended.sent.at(-1), true);
    await unaware.act(random.pick([play, play, ...forfeits]));

    const before = await Promise.all(people.map(async (person) => (await savesOf(person))[0]));
    for (const [person, friend] of [people, people.toReversed()]) {
      for (const code of shuffled(random, friend.sent)) await person.receive(code, false);
      await person.act(() => {});
    }
    await people[0].receive(people[1].sent.at(-1), false);

    const [anns, bobs] = await Promise.all(people.map(savesOf));
    expect([anns.length, bobs.length], `seed ${seed}`).toEqual([1, 1]);
    expect(anns[0].outcome, `seed ${seed}`).not.toBeNull();
    expect(bobs[0], `seed ${seed}`).toMatchObject({ moves: anns[0].moves, outcome: anns[0].outcome });
    const wins = anns[0].outcome.verdicts.map((verdict) => Number(verdict === 'win'));
    for (const saves of [anns, bobs]) expect(S.rivalries(saves), `seed ${seed}`).toMatchObject([{ wins }]);

    seen.crossedMove += Number(before.some(({ moves }) => moves.length > anns[0].moves.length));
    seen.crossedForfeit += Number(people.every(({ forfeits: count }) => count > 0));
    seen.timedOut += Number(anns[0].outcome.timedOut !== undefined);
    for (const { tab } of people) tab.session.close();
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
});
