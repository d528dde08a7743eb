import { fieldNamed, isCount, type FieldName, type Fields } from './fields.ts';
import { plain } from './text.ts';
import { isMoveLike, opensGame, tokenise } from './tokens.ts';

/** A line such as `Black: Ann Lee`. */
export interface Label {
  readonly name: FieldName;
  readonly value: string;
}

const LABELLED = /^[\s>*-]{0,8}([^:=\uff1a]{1,30})[:=\uff1a]\**(.*)/;
/** Among fields these tell of the game. By themselves, they label one. */
const PART_OF_GAME = /^\s*(?:opening|variation|best line)\s*$/i;
const BOTH_PLAYERS = /^(\W{0,8}black ?:.{1,200}?)[,;]?\s+(white ?:.*)/i;
const RESULTS: readonly FieldName[] = ['result', 'score', 'winner', 'blackDiscs', 'whiteDiscs'];

/** The field on a line, unless what follows the label is a move. Next to other fields, any label makes one. */
function readLabel(line: string, amongFields: boolean): Label | undefined {
  const [, label = '', written] = LABELLED.exec(line) ?? [];
  if (written === undefined) return undefined;
  const name = fieldNamed(label);
  const value = written.trim();
  if (name === 'note' || (amongFields && PART_OF_GAME.test(label))) return { name: 'note', value };
  if (name === 'moves' || name === 'start' || (!name && !amongFields)) return undefined;
  const tokens = tokenise(plain(line));
  if (opensGame(tokens.slice(tokens.findLastIndex(({ kind }) => kind === 'colon') + 1).filter(isMoveLike), 2))
    return undefined;
  const inValue = tokenise(plain(value));
  if (name === 'black' || name === 'white') {
    const isMove = isMoveLike(inValue[0]) && (inValue[0]?.kind === 'move' || /^\w\d\d?\b/.test(value));
    if (isMove) return undefined;
    if (isCount(value)) return { name: `${name}Discs`, value };
    return { name: /^\d+\b.*\b(?:white|black)\b/i.test(value) ? 'other' : name, value };
  }
  if (name) return { name, value };
  // "Ann: f5" and "1: f5 d6" are moves, but "Group: B2" is not.
  const first = tokens.findIndex(isMoveLike);
  return first >= 0 && (opensGame(tokens.slice(first), 1) || tokens.filter(isMoveLike).length > 1)
    ? undefined
    : { name: 'other', value };
}

/** The fields on a line, if it holds nothing else. */
export function readLabels(line: string, amongFields: boolean): Label[] | undefined {
  const labels = (BOTH_PLAYERS.exec(line)?.slice(1) ?? [line]).map((part) => readLabel(part, amongFields));
  return labels.every((label) => label !== undefined) ? labels : undefined;
}

/** Fields on lines that follow one another. */
export interface Block {
  readonly labels: Label[];
  readonly line: number;
  /** Whether it comes straight after a game's moves. */
  readonly touchesAbove: boolean;
}

/** What comes straight after a block. */
export type Below = 'moves' | 'gap' | 'end';

/**
 * Shares a block between the game above it and the game below. It goes with the game that it touches. If that does
 * not settle it, the file's habit does: `leads` says that its first game had fields in front.
 */
export function shareBlock(
  { labels, touchesAbove }: Block,
  below: Below,
  leads: boolean,
  known: Fields,
): { above: Label[]; below: Label[] } {
  const touchesBelow = below === 'moves';
  const clash = labels.findIndex(
    ({ name }) => known[name] !== undefined && name !== 'note' && name !== 'other',
  );
  let split = clash < 0 ? labels.length : touchesAbove && !leads ? clash : 0;
  if (touchesBelow && !touchesAbove) split = 0;
  else if (leads && below !== 'end' && touchesAbove === touchesBelow) {
    // Even where names come first, the result may come last.
    const next = labels.findIndex(({ name }) => known[name] ?? (!RESULTS.includes(name) && name !== 'note'));
    split = next < 0 ? labels.length : next;
  }
  return { above: labels.slice(0, split), below: labels.slice(split) };
}

/** Some fields with more added. An empty value says nothing. */
export function withLabels(fields: Fields, labels: readonly Label[]): Fields {
  return {
    ...fields,
    ...Object.fromEntries(labels.filter(({ value }) => value).map(({ name, value }) => [name, value])),
  };
}
