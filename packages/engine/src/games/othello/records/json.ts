import * as v from 'valibot';
import { t } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { fieldNamed, type Fields } from './fields.ts';
import { MAX_JSON_LENGTH } from './limits.ts';
import { readFields } from './read-fields.ts';
import { unread, type PlacedReading, type GameResult, type Reading } from './record.ts';
import { linesOf, plain } from './text.ts';

const OPENING = /^\s*(?:\[\s*)?\{\s*"/;

/** A game as the server of Othello Quest gives it. Each entry is a move, how the game ended, or both. */
const QUEST = v.object({
  gtype: v.optional(v.string(), 'reversi'),
  created: v.fallback(v.optional(v.string()), undefined),
  players: v.optional(v.array(v.object({ name: v.nullish(v.string(), '') })), []),
  position: v.object({
    moves: v.array(v.object({ m: v.nullish(v.string(), ''), s: v.nullish(v.string(), '') })),
    startPos: v.nullish(v.string(), ''),
  }),
});

const RECORDED = v.object({
  winner: v.picklist(['black', 'white', 'draw']),
  margin: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(64))),
  by: v.exactOptional(v.picklist(['resignation', 'time'])),
});

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `LOSE:RESIGN` or `WIN:TIMEUP` is said of the side whose turn it was. */
function questResult(status: string, turns: number): GameResult | undefined {
  const [, verdict, cause = ''] = /^(WIN|LOSE):(.*)/.exec(status) ?? [];
  if (verdict === undefined) return undefined;
  const winner = (verdict === 'WIN') === (turns % 2 === 0) ? 'black' : 'white';
  if (cause === 'RESIGN') return { winner, by: 'resignation' };
  return cause.startsWith('TIME') ? { winner, by: 'time' } : { winner };
}

function readQuest({ gtype, created, players, position }: v.InferOutput<typeof QUEST>): Reading {
  if (!/^(?:reversi|othello)/i.test(plain(gtype).trim()))
    return unread('unsupported', t('It is a game of {game}, not Othello.', { game: quote(gtype) }));
  const { startPos } = position;
  const isOpening = /^(?:[a-h][1-8])*$/i.test(startPos);
  if (!isOpening)
    return unread(
      'unsupported',
      t('Its start, {start}, is in a form that is not known.', { start: quote(startPos) }),
    );
  const turns = position.moves.filter(({ m }) => m !== '').map(({ m }) => (m === '-' ? 'pass' : m));
  const fields = { black: players[0]?.name, white: players[1]?.name, date: created };
  const result = questResult(position.moves.at(-1)?.s ?? '', startPos.length / 2 + turns.length);
  return readFields({ ...fields, moves: [startPos, ...turns].join(' ') }, result);
}

function textOf(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return Array.isArray(value) && value.every((each) => typeof each === 'string')
    ? value.join(' ')
    : undefined;
}

function readObject(game: unknown): Reading {
  const quest = v.safeParse(QUEST, game);
  if (quest.success) return readQuest(quest.output);
  const fields: Fields = {};
  const object = isObject(game) ? game : {};
  for (const [key, value] of Object.entries(object)) {
    const name = fieldNamed(key);
    const isCount = typeof value === 'number' && (name === 'black' || name === 'white' || name === 'moves');
    if (name && !isCount) fields[name] ??= textOf(value);
  }
  if ('seats' in object) return unread('unsupported', t('It is a saved game of Parlour: import it instead.'));
  if (fields.moves === undefined)
    return unread(
      'unreadable',
      t('It is JSON, but has no "transcript" or "moves" that are written as squares.'),
    );
  const recorded = v.safeParse(RECORDED, object.recorded);
  return readFields(fields, recorded.success ? recorded.output : undefined);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function* readValue(value: unknown, line?: number): Generator<PlacedReading> {
  const games = isObject(value) && Array.isArray(value.games) && value.games.length > 0 ? value.games : value;
  for (const game of Array.isArray(games) ? games : [games]) yield { reading: readObject(game), line };
}

const damaged = (): Reading => unread('unreadable', t('It begins as JSON, but is damaged or cut short.'));

/** The games in a line of JSON. Any other line gives nothing. */
export function readJsonLine(text: string, line: number): Iterable<PlacedReading> | undefined {
  if (!OPENING.test(text)) return undefined;
  if (text.length > MAX_JSON_LENGTH)
    return [
      {
        reading: unread(
          'too-large',
          t('It is JSON of more than {limit} characters.', { limit: MAX_JSON_LENGTH }),
        ),
        line,
      },
    ];
  const value = parse(text.trimEnd().replace(/,$/, ''));
  return value === undefined ? [{ reading: damaged(), line }] : readValue(value, line);
}

/** The games of text that is one value of JSON, over any number of lines. Any other text gives nothing. */
export function readJson(text: string): Iterable<PlacedReading> | undefined {
  if (!OPENING.test(text)) return undefined;
  const value = text.length > MAX_JSON_LENGTH ? undefined : parse(text);
  if (value !== undefined) return readValue(value);
  const [first] = linesOf(text.trimStart());
  // One value a line is left to be read line by line.
  return first?.text.includes('}') ? undefined : readJsonLine(text, 1);
}
