import { glyphText } from '../move-tree.ts';
import { isFinished } from '../moves.ts';
import { moveName } from '../notation.ts';
import { tournamentScore } from '../position.ts';
import { pgnDate } from './dates.ts';
import { formatComment } from './pgn-comments.ts';
import { SET_UP_TAG, USED_TAG } from './pgn.ts';
import { cleanDetails, type GameRecord, type GameResult } from './record.ts';
import { resultOf } from './result.ts';
import { setUpOf } from './write-transcript.ts';
import { branchesOf, firstBranches, type Branch } from './variations.ts';

const LINE_WIDTH = 80;

function formatResult(record: GameRecord, result: GameResult | undefined): string {
  if (!result) return '*';
  if (isFinished(record.end) && !result.by) {
    const { black, white } = tournamentScore(record.end);
    return `${black}-${white}`;
  }
  if (result.winner === 'draw') return '1/2-1/2';
  if (!result.margin) return result.winner === 'black' ? '1-0' : '0-1';
  const loser = Math.floor((64 - result.margin) / 2);
  const scores = [loser + result.margin, loser];
  return (result.winner === 'black' ? scores : scores.reverse()).join('-');
}

/** Fills lines with words. A word that ends a line by itself has its own line break. */
function wrap(words: readonly string[]): string {
  let [text, width] = ['', 0];
  for (const word of words) {
    const fits = width > 0 && width + word.length < LINE_WIDTH;
    text += (fits ? ' ' : width > 0 ? '\n' : '') + word;
    const lineEnd = word.includes('\n') ? word.lastIndexOf('\n') : -1;
    width = lineEnd < 0 ? (fits ? width + 1 : 0) + word.length : word.length - lineEnd - 1;
  }
  return text;
}

/** Adds a line that begins with the first of these branches. The others are that move's variations. */
function addLine(words: string[], from: readonly Branch[], firstPly: number, isVariation = false): void {
  let [branch, ...others] = from;
  for (let ply = firstPly, needsNumber = true; branch;) {
    const { commentBefore, glyphs = [] } = branch.node;
    const before = formatComment({ comment: commentBefore });
    // Anywhere but at the start of a variation, only its move's number parts it from the comment on the last move.
    if (isVariation && ply === firstPly) {
      // An SGF game begins with "(;", so a variation must not.
      if (before[0]?.startsWith(';')) words.push('{}');
      words.push(...before.splice(0));
    }
    for (const { move, side } of branch.turns) {
      const isIntroduced = move !== 'pass' && before.length > 0;
      const number = `${(ply >> 1) + 1}${side === 'black' ? '.' : '...'}`;
      const name = moveName(move);
      if (isIntroduced) words.push(number, ...before, name);
      else words.push(side === 'black' || needsNumber ? `${number} ${name}` : name);
      needsNumber = false;
      ply++;
    }
    for (const text of glyphs.map(glyphText))
      words.push(text.startsWith('$') ? text : `${words.pop() ?? ''}${text}`);
    const length = words.length;
    words.push(...formatComment(branch.node));
    for (const other of others) {
      const first = words.length;
      // A variation stands in for one move, so it does not repeat the pass before that move.
      addLine(words, [{ ...other, turns: other.turns.slice(-1) }], ply - 1, true);
      words[first] = `(${words[first] ?? ''}`;
      words.push(`${words.pop() ?? ''})`);
    }
    needsNumber = words.length > length;
    [branch, ...others] = branchesOf(branch.node, branch.after);
  }
}

export function writePgn(record: GameRecord, previous?: GameRecord): string {
  const { title, event = '?', date = '?', black = '?', white = '?', properties } = cleanDetails(record);
  const result = resultOf(record);
  const score = formatResult(record, result);
  const unused = (properties?.TAG ?? []).flatMap((tag) => {
    const [, name, value = ''] = /^([A-Za-z]\w*):(.*)/.exec(tag) ?? [];
    return name === undefined || USED_TAG.test(name) ? [] : [[name, value] as const];
  });
  const tags = Object.entries({
    Event: event,
    Date: pgnDate(date),
    Black: black,
    White: white,
    Result: score,
    Title: title,
    ...Object.fromEntries(unused),
    ...(result?.by && { Termination: result.by === 'time' ? 'time forfeit' : result.by }),
    [SET_UP_TAG]: setUpOf(record.start),
  }).flatMap(([name, value]) =>
    value === undefined ? [] : `[${name} "${value.replace(/["\\]|[\u201c\u201d](?= *\])/g, '\\$&')}"]\n`,
  );
  const words = formatComment(record.tree ?? {});
  addLine(words, firstBranches(record), record.start.turn === 'white' ? 1 : 0);
  return `${previous ? '\n' : ''}${tags.join('')}\n${wrap([...words, score])}\n`;
}
