import { t } from '../../../core/message.ts';
import { START, type Position } from '../position.ts';
import { findBoard } from './board.ts';
import { parseFen } from './fen.ts';
import { detailsOf, type Fields } from './fields.ts';
import { MAX_GAME_LENGTH, tooLong } from './limits.ts';
import { unread, type GameResult, type Reading } from './record.ts';
import { Replay } from './replay.ts';
import { plain } from './text.ts';
import { playTokens, tokenise } from './tokens.ts';
import { withoutAsides } from './transcript-line.ts';

/** Reads a game that is all in its fields, as a row of a table or an object of JSON is. */
export function readFields(fields: Fields, recorded?: GameResult): Reading {
  const { moves = '', start = '' } = fields;
  if (moves.length > MAX_GAME_LENGTH) return unread('too-large', tooLong());
  const text = withoutAsides(plain(moves));
  const inFront = findBoard(text);
  const setUp = inFront?.position ?? findBoard(plain(start))?.position ?? parseFen(start);
  if (setUp?.ok === false)
    return unread('unreadable', t('Its set-up cannot be read. {cause}', { cause: setUp.error.message }));
  const from: Position = setUp?.value ?? START;
  const replay = new Replay(from);
  const afterMoves = playTokens(replay, tokenise(inFront?.rest ?? text));
  const details = detailsOf(fields);
  return replay.finish({ ...details, recorded: recorded ?? details.recorded ?? afterMoves });
}
