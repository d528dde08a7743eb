import { msg, ok, oneOf, refuse, t } from '@parlour/engine';
import { lastNumber } from '@parlour/engine/internal';
import { gameOf } from '../games/installed.ts';
import { isInteractive } from '../io/stdio.ts';
import { saying, seatNamed } from './entries.ts';
import { DEBUG_ENTRY } from './game-file.ts';
import type { Entry, Reply } from './game.ts';
import type { Sitting } from './sitting.ts';

async function agrees({ keyboard }: Sitting, question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await keyboard.ask(t('{question} (yes or no)', { question }))) ?? '');
}

async function undo(sitting: Sitting): Promise<Reply> {
  const { table, sharing } = sitting;
  const { undoQuestion } = sharing.snapshot();
  // A script is not asked, as it could not answer.
  const mustAsk = undoQuestion !== undefined && table.snapshot().canUndo && isInteractive();
  if (mustAsk && !(await agrees(sitting, `${undoQuestion} ${t('Undo it?')}`)))
    return ok([t('Nothing was undone.')]);
  const undone = table.undo();
  const last = lastNumber(table.snapshot().log);
  return saying(
    undone,
    last === 0
      ? t('Undone: back to the start.')
      : t('Undone: back to just after move {number}.', { number: last }),
  );
}

async function hint({ table, aids, isSecret }: Sitting): Promise<Reply> {
  if (isSecret) return refuse('secret', 'There is no hint now, as the other player would read it.');
  if (table.snapshot().moves.length === 1) return ok([t('There is only one move, so no hint is needed.')]);
  const found = await aids.askForHint();
  if (!found.ok) return found;
  return ok([
    found.value ? t('Hint: {hint}', { hint: found.value.text }) : t('There is no hint for this move.'),
  ]);
}

function toggleWarnings(sitting: Sitting): Reply {
  sitting.warns = !sitting.warns;
  return ok([
    sitting.warns
      ? t('The blunder warning is on. A warning marks the game as assisted.')
      : t('The blunder warning is off.'),
  ]);
}

async function code(sitting: Sitting): Promise<Reply> {
  const shared = sitting.sharing.send('own-device');
  if (!shared.ok) return shared;
  const { caution } = shared.value;
  if (sitting.isShared && caution && !(await agrees(sitting, `${caution} ${t('Show it?')}`)))
    return ok([t('The code was not shown.')]);
  return ok([t('Code: {code}', { code: shared.value.code })]);
}

function send(sitting: Sitting, name: string): Reply {
  const { table, sharing } = sitting;
  const { question, choices } = sharing.offer();
  const seats = choices.flatMap(({ action }) => (typeof action === 'number' ? [action] : []));
  const { names } = table.snapshot();
  if (choices.some(({ action }) => action === 'live'))
    return refuse('has-secrets', '{reason} The command is "parlour invite {game}".', {
      reason: question,
      game: table.game.id,
    });
  if (seats.length === 0)
    return refuse('alone', 'There is no friend to send this game to. Type code to carry it elsewhere.');
  const seat = name === '' && seats.length === 1 ? ok(seats[0] ?? 0) : seatNamed(sitting, seats, name);
  if (!seat.ok)
    return name === ''
      ? refuse('no-such-seat', 'Say whom it is for: {entries}.', {
          entries: oneOf(seats.map((each) => `send ${names[each] ?? ''}`)),
        })
      : seat;

  const shared = sharing.send(seat.value);
  return shared.ok
    ? ok([t('Code for {name}: {code}', { name: names[seat.value] ?? '', code: shared.value.code })])
    : shared;
}

function unsend({ sharing }: Sitting): Reply {
  if (!sharing.snapshot().canTakeBack)
    return refuse('not-sent', 'No seat has been sent since the last move.');
  sharing.takeBack();
  return ok([t('The seat is back at this device.')]);
}

async function resign(sitting: Sitting, name: string): Promise<Reply> {
  const { table, keyboard } = sitting;
  const { held, names, turn = 0, canResign } = table.snapshot();
  if (!canResign || (name === '' && held.length === 1)) return saying(table.resign(held[0] ?? 0));
  // A script is not asked, as it could not answer.
  const question = t('Does {name} resign? (yes, no, or the name of who does)', { name: names[turn] ?? '' });
  const answer = name || (isInteractive() ? ((await keyboard.ask(question)) ?? '') : 'yes');
  if (name === '' && /^(n|no|)$/i.test(answer)) return ok([t('Nobody resigned.')]);
  const seat = name === '' && /^y(es)?$/i.test(answer) ? ok(turn) : seatNamed(sitting, held, answer);
  return seat.ok ? saying(table.resign(seat.value)) : seat;
}

/** The words of a game that runs on this device. */
export const LOCAL_ENTRIES: readonly Entry<Sitting>[] = [
  { word: 'hint', help: msg('Suggest a move. The game is marked as assisted.'), run: hint },
  {
    word: 'warnings',
    help: msg('Switch the blunder warning on or off.'),
    applies: ({ table }) => gameOf(table.game.id).aids?.loadGuard !== undefined,
    run: toggleWarnings,
  },
  { word: 'undo', help: msg('Take back your last move, where the game allows it.'), run: undo },
  { word: 'redo', help: msg('Take back an undo.'), run: ({ table }) => saying(table.redo(), t('Redone.')) },
  { word: 'code', help: msg('Show a code that carries this game elsewhere.'), run: code },
  {
    word: 'send',
    takesName: true,
    help: msg('Show the code for a friend who plays at another device: send NAME.'),
    run: send,
  },
  { word: 'unsend', help: msg('Take back a seat that you have just sent.'), run: unsend },
  {
    word: 'resign',
    takesName: true,
    help: msg('Give up, which is a loss. Between people: resign NAME.'),
    run: resign,
  },
  DEBUG_ENTRY,
];
