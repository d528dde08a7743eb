import type { GameDetails, GameResult } from './record.ts';
import { parseResult, resultOfDiscs } from './result.ts';
import { fold } from './text.ts';

// A table's columns, the labels of "Black: Ann" and the keys of JSON all name the same few things.
const NAMES = {
  moves:
    'moves|move list|move sequence|transcript|transcription|sequence|record|game record|kifu|coups|zuge|棋譜',
  start: 'start|start position|starting position|position|set up|board',
  black: 'black|black name|black player|player black|noir|noirs|schwarz|zwart|nero|黒|黒番',
  white: 'white|white name|white player|player white|blanc|blancs|weiss|weiß|wit|bianco|白|白番',
  event: 'event|tournament|competition|tournament name|tournoi|turnier|大会',
  date: 'date|played|played on|date played|created|timestamp|datum|日付',
  year: 'year|annee|jahr',
  result: 'result|outcome|resultat|ergebnis|結果',
  score: 'score|final score',
  winner: 'winner',
  blackDiscs: 'black discs|black disks|black score|black count',
  whiteDiscs: 'white discs|white disks|white score|white count',
  /** Free text, which may mention any moves. */
  note: 'note|notes|comment|comments|remark|remarks|legal moves|best move|last move',
  other: 'round|site|place|location|time|rating|black rating|white rating|accuracy',
} as const;

/** Something that a file may say about a game. */
export type FieldName = keyof typeof NAMES;

/** What a file says about one game, as it was written. */
export type Fields = Partial<Record<FieldName, string>>;

const squeeze = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

const BY_NAME: ReadonlyMap<string, FieldName> = new Map(
  (Object.keys(NAMES) as FieldName[]).flatMap((field) =>
    NAMES[field].split('|').map((name) => [squeeze(name), field] as const),
  ),
);

/** The field that a heading or a label names, whatever its case, accents and spacing. */
export function fieldNamed(label: string): FieldName | undefined {
  return label.length > 40 ? undefined : BY_NAME.get(squeeze(label));
}

/** Under "Black" there may be a count of discs, rather than a name. */
export function isCount(text: string | undefined): boolean {
  return text !== undefined && /^\d\d?$/.test(text);
}

function resultIn(fields: Fields): GameResult | undefined {
  const { black, white, blackDiscs = black, whiteDiscs = white, winner } = fields;
  const named = winner && black !== white ? [black, white].indexOf(winner) : -1;
  const results = [
    parseResult(fields.result ?? ''),
    parseResult(fields.score ?? ''),
    isCount(blackDiscs) && isCount(whiteDiscs)
      ? resultOfDiscs(Number(blackDiscs), Number(whiteDiscs))
      : undefined,
    parseResult(['black', 'white'][named] ?? winner ?? ''),
  ];
  const [first] = results.filter((result) => result !== undefined);
  // "1-0" under one heading may be filled out by "34-30" under another.
  return (
    results.find((result) => result?.winner === first?.winner && (result?.by ?? result?.margin)) ?? first
  );
}

/** The players, event, date and result among some fields. */
export function detailsOf(fields: Fields): GameDetails {
  const { black, white, event, date, year } = fields;
  const areCounts = isCount(black) && isCount(white);
  return { ...(!areCounts && { black, white }), event, date: date ?? year, recorded: resultIn(fields) };
}
