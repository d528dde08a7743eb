import * as v from 'valibot';
import type { Game, Outcome, Seat, OptionValues } from '../core/game.ts';
import { currentLocale, msg, t } from '../core/message.ts';
import { ok, refuse, type Refusal, type Result } from '../core/result.ts';
import { seatsOf } from '../core/seats.ts';
import { quote } from '../core/text.ts';
import { isValidTime, type ClockRecord } from '../match/clock.ts';
import { MAX_NAME_LENGTH, parseName, type Player } from '../session/players.ts';
import type { Assistance } from '../session/snapshot.ts';
import type { Catalogue } from './catalogue.ts';

/** The newest version of the save format, which is the one that is written. */
export const SAVE_VERSION = 1;
/** The longest save that is read, in characters. The longest real game takes about 3,000. */
export const MAX_SAVE_LENGTH = 100_000;
export const MAX_MOVES = 2_000;
export const ORIGINS = ['played', 'imported', 'retry'] as const;

/** Where a game came from. Only `played` counts in statistics. */
export type Origin = (typeof ORIGINS)[number];

/** One game as it is stored. It is plain data, and is valid JSON as it stands. */
export interface Save {
  readonly format: 'parlour-save';
  readonly version: typeof SAVE_VERSION;
  /** Lower-case letters, digits and hyphens, so it is safe as a file name. */
  readonly id: string;
  /** Rises with every write. It is 0 until the game is first stored. */
  readonly revision: number;
  readonly game: string;
  readonly options: OptionValues;
  readonly seed: number;
  readonly seats: readonly Player[];
  readonly moves: readonly string[];
  /** ISO 8601 times, in UTC. */
  readonly startedAt: string;
  readonly updatedAt: string;
  /** How the game ended, or `null` while it can go on. */
  readonly outcome: Outcome | null;
  readonly assisted: Assistance;
  readonly origin: Origin;
  /** The seats that this device holds, in a game with a friend elsewhere. Without it, every person sits here. */
  readonly held?: readonly Seat[] | undefined;
  readonly clock?: ClockRecord | undefined;
  /** How many of the first moves were dealt, such as a balanced opening. */
  readonly dealt?: number | undefined;
  /** In a practice copy, the id of the finished game that it was taken from. */
  readonly practiceOf?: string | undefined;
  /** In a line that left another of the same game, how many moves the two share. */
  readonly partedAt?: number | undefined;
  /** Stands in for `updatedAt` when games are put in order. It is set while the system clock is behind a stored game. */
  readonly orderAt?: number | undefined;
}

/** The codes with which a save, a game code or an export is refused. */
export type SaveRefusal =
  | 'empty'
  | 'too-large'
  | 'damaged'
  | 'newer-version'
  | 'unknown-game'
  | 'illegal-move';

const LONG_NAME = 'long-name';
const MANY_MOVES = 'many-moves';
const id = v.pipe(v.string(), v.regex(/^[0-9a-z][0-9a-z-]{0,39}$/));
const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => Date.parse(text) >= 0),
);
const name = v.pipe(
  v.string(),
  v.transform(parseName),
  v.check((parsed) => parsed.ok, LONG_NAME),
  v.transform((parsed) => (parsed.ok ? parsed.value : '')),
);

const fields = v.object({
  id,
  revision: wholeNumber,
  game: v.string(),
  options: v.record(v.string(), v.union([v.boolean(), v.number(), v.string()])),
  seed: wholeNumber,
  seats: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('person'), name }),
      v.object({ kind: v.literal('computer'), level: v.pipe(v.string(), v.regex(/^[a-z][0-9a-z-]{0,31}$/)) }),
    ]),
  ),
  moves: v.pipe(v.array(v.string()), v.maxLength(MAX_MOVES, MANY_MOVES)),
  startedAt: time,
  updatedAt: time,
  outcome: v.nullable(
    v.object({
      verdicts: v.array(v.picklist(['win', 'loss', 'draw'])),
      scores: v.optional(v.array(v.number())),
      resigned: v.optional(wholeNumber),
      timedOut: v.optional(wholeNumber),
      agreed: v.optional(v.literal(true)),
    }),
  ),
  assisted: v.object({ hint: v.boolean(), undo: v.boolean() }),
  origin: v.picklist(ORIGINS),
  held: v.optional(v.array(wholeNumber)),
  clock: v.optional(
    v.pipe(
      v.object({
        baseMs: wholeNumber,
        incrementMs: wholeNumber,
        perMove: v.optional(v.literal(true)),
        times: v.pipe(v.array(wholeNumber), v.maxLength(MAX_MOVES)),
        spentMs: wholeNumber,
      }),
      v.check((clock) => isValidTime(clock)),
    ),
  ),
  dealt: v.optional(wholeNumber),
  practiceOf: v.optional(id),
  partedAt: v.optional(wholeNumber),
  orderAt: v.optional(wholeNumber),
});

const header = v.object({ format: v.string(), version: v.pipe(wholeNumber, v.minValue(1)) });

const NOT_OF_FORMAT = {
  'parlour-save': {
    list: msg('It is a JSON list, not a saved game of Parlour.'),
    other: msg('It is not a saved game of Parlour.'),
  },
  'parlour-export': {
    list: msg('It is a JSON list, not a file of games exported by Parlour.'),
    other: msg('It is not a file of games exported by Parlour.'),
  },
} as const;

function describeNonJson(start: string): string {
  if (start.startsWith('{')) return t('It is cut off or garbled, and is not valid JSON.');
  if (/[^\P{Cc}\s]|\ufffd/u.test(start)) return t('It is a picture or some other file that is not text.');
  return /PLR\d[0-9A-Za-z]{8}/.test(start)
    ? t('It is a game code, not a file of games: open it as a code instead.')
    : t('It is plain text, and not valid JSON as a file of games is.');
}

/** Parses a file's text, with or without the byte-order mark that some editors add. */
export function parseJson(text: string, maxLength: number): Result<unknown, SaveRefusal> {
  if (text.length > maxLength) {
    return refuse('too-large', 'It is longer than the limit of {limit} characters.', {
      limit: maxLength.toLocaleString(currentLocale()),
    });
  }
  const trimmed = text.trim();
  if (trimmed === '') return refuse('empty', 'It is empty.');
  try {
    return ok(JSON.parse(trimmed));
  } catch {
    return refuse('damaged', describeNonJson(trimmed.slice(0, 1000)));
  }
}

/** Checks the `format` and `version` with which every file of ours begins. */
export function checkHeader(data: unknown, format: keyof typeof NOT_OF_FORMAT): Result<void, SaveRefusal> {
  if (Array.isArray(data)) return refuse('damaged', NOT_OF_FORMAT[format].list);
  if (!v.is(header, data) || data.format !== format) return refuse('damaged', NOT_OF_FORMAT[format].other);
  return data.version <= SAVE_VERSION
    ? ok(undefined)
    : refuse(
        'newer-version',
        'It is from a newer version of Parlour (format {version}): update to open it.',
        { version: data.version },
      );
}

/** Checks as much of a save's shape as needs no rules. */
export function toAnySave(data: unknown): Result<Save, SaveRefusal> {
  const known = checkHeader(data, 'parlour-save');
  if (!known.ok) return known;
  const parsed = v.safeParse(fields, data, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    if (issue.message === MANY_MOVES)
      return refuse('damaged', 'It passes the limit of {limit} moves.', {
        limit: MAX_MOVES.toLocaleString(currentLocale()),
      });
    return issue.message === LONG_NAME
      ? refuse('damaged', 'It passes the limit of {limit} characters in a name.', { limit: MAX_NAME_LENGTH })
      : refuse('damaged', 'Its field {field} is missing or not valid.', {
          field: quote(v.getDotPath(issue) ?? ''),
        });
  }
  return ok({ format: 'parlour-save', version: SAVE_VERSION, ...parsed.output });
}

/** A refusal of a stored game, with the likely cause if its rules come from a file. */
export function blamingFile<Code extends string>({ file }: Game, refusal: Refusal<Code>): Refusal<Code> {
  if (file === undefined) return refusal;
  const { code, message: cause } = refusal.error;
  return refuse(code, '{cause} The game is kept, but {file} may have changed since it was played.', {
    cause,
    file,
  });
}

function unknownGame(id: string): Refusal<'unknown-game'> {
  return refuse(
    'unknown-game',
    'It holds a game that is not loaded, {game}: add its game file with --add FILE, or update Parlour.',
    { game: quote(id) },
  );
}

/** Checks the shape of a save, but not its moves. */
export function toSave(games: Catalogue, data: unknown): Result<Save, SaveRefusal> {
  const save = toAnySave(data);
  if (!save.ok) return save;
  const rules = games.find((each) => each.id === save.value.game);
  if (!rules) return unknownGame(save.value.game);

  const { seats, outcome, held = [] } = save.value;
  const seatCount = seatsOf(rules, save.value.options).length;
  if (seats.length !== seatCount || (outcome && outcome.verdicts.length !== seatCount)) {
    const code = rules.file === undefined ? 'damaged' : 'unknown-game';
    return blamingFile(
      rules,
      refuse(code, 'It has the wrong number of seats for {title}.', { title: t(rules.title) }),
    );
  }
  if (held.some((seat, index) => seats[seat]?.kind !== 'person' || held.indexOf(seat) < index)) {
    return refuse('damaged', 'It holds a seat that no person sits in.');
  }
  return save;
}

export function parseSaveIn(games: Catalogue, text: string): Result<Save, SaveRefusal> {
  const data = parseJson(text, MAX_SAVE_LENGTH);
  return data.ok ? toSave(games, data.value) : data;
}

/** Whether text is, at a glance, a whole and finished save as this version writes it. A name cannot fake this. */
export function looksFinished(text: string): boolean {
  return text.includes(`"version":${SAVE_VERSION},`) && /"outcome":\{.*\}\s*$/.test(text);
}

/** A save as the text of a file. */
export function formatSave(save: Save): string {
  return `${JSON.stringify(save)}\n`;
}
