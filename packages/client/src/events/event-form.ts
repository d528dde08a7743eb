import type { GamePlugin } from '@parlour/ai';
import { oneOf, ok, refuse, t, type OptionSpec, type Result } from '@parlour/engine';
import { quote, seatCounts } from '@parlour/engine/internal';
import { ME, OPEN } from '@parlour/online/internal';
import { MAX_ROUNDS, MAX_WAIT_MS, parseTitle, type EventSetup } from '@parlour/online/event/internal';
import { readInvitation, type InvitationForm } from '../live/invitation.ts';

/** What an organiser has filled in. Whatever is left out or blank takes its usual value. */
export interface EventForm extends Omit<InvitationForm, 'name' | 'seats'> {
  readonly title: string;
  readonly pairing?: string | undefined;
  readonly rounds?: number | undefined;
  /** A level, or `none` for a bye. */
  readonly fill?: string | undefined;
  /** In seconds, as they are typed. */
  readonly pause?: string | undefined;
  readonly wait?: string | undefined;
}

const PAIRINGS = ['swiss', 'round-robin'] as const;
const USUAL_ROUNDS = 5;
const USUAL_WAIT_MS = 300_000;

const isForTwo = (game: GamePlugin): boolean => seatCounts(game).includes(2);

/** Those of some games that an event can be held in. */
export function eventGames<Each extends GamePlugin>(games: readonly Each[]): Each[] {
  return games.filter(isForTwo);
}

/** The fields of the form as it is now filled in, apart from the clock and the game's own options. */
export function eventFields(
  games: readonly GamePlugin[],
  form: Partial<EventForm>,
): (OptionSpec & { readonly name: keyof EventForm })[] {
  const offered = eventGames(games).reverse();
  const game = offered.find(({ id }) => id === form.game) ?? offered[0];
  const rounds = {
    kind: 'integer',
    name: 'rounds',
    label: t('Rounds'),
    help: t('It ends sooner if no pairing is left.'),
    default: USUAL_ROUNDS,
    min: 1,
    max: MAX_ROUNDS,
  } as const;
  return [
    { kind: 'text', name: 'title', label: t('Title'), help: t('What the players see.'), default: '' },
    {
      kind: 'choice',
      name: 'game',
      label: t('Game'),
      help: t(game?.summary ?? ''),
      choices: offered.map(({ id }) => id),
      labels: Object.fromEntries(offered.map(({ id, title }) => [id, title])),
      default: game?.id ?? '',
    },
    {
      kind: 'choice',
      name: 'pairing',
      label: t('Pairing'),
      help:
        form.pairing === 'round-robin'
          ? t('Everyone meets everyone once.')
          : t('People meet others with points near their own.'),
      choices: PAIRINGS,
      labels: { swiss: t('Swiss'), 'round-robin': t('Round robin') },
      default: 'swiss',
    },
    ...(form.pairing === 'round-robin' ? [] : [rounds]),
    {
      kind: 'choice',
      name: 'fill',
      label: t('Odd player'),
      help: t('A bye is a point. A computer has to be beaten.'),
      choices: ['none', ...(game?.levels ?? []).map(({ id }) => id)],
      labels: { none: t('Bye') },
      default: 'none',
    },
    {
      kind: 'text',
      name: 'pause',
      label: t('Pause', undefined, 'between rounds'),
      help: t('Seconds until each later round starts by itself. Leave it blank to start them yourself.'),
      default: '',
    },
    {
      kind: 'text',
      name: 'wait',
      label: t('Wait'),
      help: t('Seconds for a first move, after which a no-show forfeits. Blank is five minutes.'),
      default: '',
    },
  ];
}

function readSeconds(typed: string | undefined, leastMs: number): Result<number | undefined> {
  const entry = (typed ?? '').normalize('NFKC').trim().replace(',', '.');
  if (entry === '') return ok(undefined);
  const ms = /^\d*\.?\d+$/.test(entry) ? Math.round(Number(entry) * 1000) : NaN;
  if (ms >= leastMs && ms <= MAX_WAIT_MS) return ok(ms);
  return refuse('bad-seconds', '{text} is not a number of seconds from {least} to {most}.', {
    text: quote(entry),
    least: leastMs / 1000,
    most: MAX_WAIT_MS / 1000,
  });
}

/** Checks a form, and gives the event that it asks for. */
export async function readEventForm(
  games: readonly GamePlugin[],
  form: EventForm,
): Promise<Result<EventSetup>> {
  const game = games.find(({ id }) => id === form.game);
  if (game && !isForTwo(game))
    return refuse('not-for-two', 'An event needs a game for two, which {title} is not.', {
      title: t(game.title),
    });
  const room = await readInvitation(games, { ...form, seats: [ME, OPEN] });
  if (!room.ok) return room;
  const { options = {}, time, balanced } = room.value.setup;
  const title = parseTitle(form.title);
  if (!title.ok) return title;
  const pairing = PAIRINGS.find((each) => each === (form.pairing ?? 'swiss'));
  if (!pairing) return refuse('bad-pairing', 'The pairing is {choices}.', { choices: oneOf(PAIRINGS) });
  const rounds = form.rounds ?? (pairing === 'swiss' ? USUAL_ROUNDS : undefined);
  if (rounds !== undefined && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS))
    return refuse('bad-rounds', 'An event has from 1 to {count} rounds.', { count: MAX_ROUNDS });
  const pause = readSeconds(form.pause, 0);
  if (!pause.ok) return pause;
  const wait = readSeconds(form.wait, 1000);
  if (!wait.ok) return wait;
  // Someone who has days for each move has as long for the first.
  const waitMs = wait.value ?? (time?.perMove ? time.baseMs : USUAL_WAIT_MS);
  const fill = form.fill === 'none' || form.fill === '' ? undefined : form.fill;
  return ok({
    title: title.value,
    game: form.game,
    options,
    time,
    balanced,
    pairing,
    rounds,
    fill,
    pauseMs: pause.value,
    waitMs,
  });
}
