import { messageOf } from '@parlour/engine/internal';
import { isFinished, moveName, parseSquare, tournamentScore } from '@parlour/engine/othello';
import { colourName, SIZE } from '@parlour/engine/othello/internal';
import type { Colour, OthelloMove } from '@parlour/engine/othello';
import { VERSION } from '../../../../io/version.ts';
import { drawPosition } from '../../plain-board.ts';
import type { GtpPlayer } from './player.ts';

/** Gives the text of a success, and throws that of a failure. */
type Handler = (player: GtpPlayer, words: readonly string[]) => string | Promise<string>;

function fail(message: string): never {
  throw new Error(message);
}

function colourOf(word = ''): Colour {
  if (word === 'b' || word === 'black') return 'black';
  return word === 'w' || word === 'white' ? 'white' : fail('syntax error');
}

function moveOf(word = ''): OthelloMove {
  return word === 'pass'
    ? word
    : (parseSquare(word) ?? fail(/^[a-z]\d+$/.test(word) ? 'illegal move' : 'syntax error'));
}

function numberOf(word: string | undefined): number {
  return Number.isFinite(Number(word)) ? Number(word) : fail('syntax error');
}

function millisecondsOf(seconds: string | undefined): number {
  return Math.max(0, 1000 * numberOf(seconds));
}

function countOf(word = '0'): number {
  return /^\d+$/.test(word) ? Number(word) : fail('syntax error');
}

async function chooseMove(player: GtpPlayer, colour: Colour): Promise<OthelloMove> {
  return (await player.choose(colour)) ?? fail(`it is not ${colour}'s turn`);
}

function finalScore({ position }: GtpPlayer): string {
  if (!isFinished(position)) fail('cannot score');
  const { black, white } = tournamentScore(position);
  return black === white ? '0' : `${black > white ? 'B' : 'W'}+${Math.abs(black - white)}`;
}

const HANDLERS: Readonly<Record<string, Handler>> = {
  protocol_version: () => '2',
  name: () => 'Parlour',
  version: () => VERSION,
  known_command: (_, [name = '']) => String(Object.hasOwn(HANDLERS, name)),
  list_commands: () => Object.keys(HANDLERS).join('\n'),
  quit: () => '',
  list_games: () => 'Othello',
  set_game: (_, [game]) => (game === 'othello' || game === 'reversi' ? '' : fail('unsupported game')),
  boardsize(player, [size]) {
    if (numberOf(size) !== SIZE) fail('unacceptable size');
    player.clear();
    return '';
  },
  clear_board(player) {
    player.clear();
    return '';
  },
  komi(_, [komi]) {
    numberOf(komi);
    return '';
  },
  play: (player, [colour, move]) => (player.play(colourOf(colour), moveOf(move)) ? '' : fail('illegal move')),
  async genmove(player, [word]) {
    const began = performance.now();
    const colour = colourOf(word);
    const move = await chooseMove(player, colour);
    player.play(colour, move);
    player.clockOf(colour).spend(performance.now() - began);
    return moveName(move);
  },
  reg_genmove: async (player, [colour]) => moveName(await chooseMove(player, colourOf(colour))),
  undo: (player) => (player.undo() ? '' : fail('cannot undo')),
  time_settings(player, [main, period = '0', moves]) {
    player.setTime({
      mainMs: millisecondsOf(main),
      periodMs: millisecondsOf(period),
      periodMoves: countOf(moves),
    });
    return '';
  },
  time_left(player, [colour, time, moves]) {
    player.clockOf(colourOf(colour)).set(millisecondsOf(time), countOf(moves));
    return '';
  },
  showboard: ({ position }) =>
    [
      '',
      ...drawPosition(position),
      isFinished(position) ? 'The game is over.' : `${colourName(position.turn)} to move.`,
    ].join('\n'),
  final_score: finalScore,
};

/** The reply to one line, without the blank line that ends it. A blank line or a comment gets none. */
export async function answer(
  player: GtpPlayer,
  line: string,
): Promise<{ text: string; isLast: boolean } | undefined> {
  const words = line
    .replace(/#.*|(?!\t)\p{Cc}/gsu, '')
    .toLowerCase()
    .match(/\S+/g);
  if (!words) return undefined;
  const id = /^\d+$/.test(words[0]) ? (words.shift() ?? '') : '';
  const [name = '', ...rest] = words as string[];
  try {
    const handler = Object.hasOwn(HANDLERS, name) ? HANDLERS[name] : undefined;
    return {
      text: `=${id} ${await (handler ?? fail('unknown command'))(player, rest)}`,
      isLast: name === 'quit',
    };
  } catch (error) {
    return { text: `?${id} ${messageOf(error)}`, isLast: false };
  }
}
