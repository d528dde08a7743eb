import type { Outcome } from '../core/game.ts';
import { resolveOptions } from '../core/options.ts';
import { freshSeed } from '../core/random.ts';
import { ok, refuse, unwrap, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { TimeControl } from '../match/clock.ts';
import { Match } from '../match/match.ts';
import type { Player } from '../session/players.ts';
import { gameIn, type Catalogue } from './catalogue.ts';
import { blamingFile, SAVE_VERSION, toSave, type Origin, type Save, type SaveRefusal } from './format.ts';

/** The fields of a save that change as the game is played. */
export function progressOf(match: Match): Pick<Save, 'moves' | 'outcome'> {
  const { game, status } = match;
  const moves = match.moves.map((move) => game.format(move));
  if (!status.over) return { moves, outcome: null };
  const { verdicts, scores, resigned, timedOut, agreed } = status;
  const outcome: Outcome = {
    verdicts,
    ...(scores && { scores }),
    ...(resigned !== undefined && { resigned }),
    ...(timedOut !== undefined && { timedOut }),
    ...(agreed && { agreed }),
  };
  return { moves, outcome };
}

/** A save that has never been stored, from fields that are not yet checked. It throws if one is not valid. */
export function unstoredSave(games: Catalogue, fields: Partial<Record<keyof Save, unknown>>): Save {
  return unwrap(toSave(games, { format: 'parlour-save', version: SAVE_VERSION, revision: 0, ...fields }));
}

export function freshId(): string {
  return freshSeed().toString(36).padStart(10, '0');
}

/** The same new game, with clocks if a time is given. */
export function withClock(save: Save, time: TimeControl | undefined): Save {
  if (!time) return save;
  const { baseMs, incrementMs, perMove } = time;
  return { ...save, clock: { baseMs, incrementMs, ...(perMove && { perMove }), times: [], spentMs: 0 } };
}

export function createSaveIn(
  games: Catalogue,
  match: Match,
  seats: readonly Player[],
  origin: Origin = 'played',
): Save {
  const game = gameIn(games, match.game.id);
  const now = new Date().toISOString();
  return unstoredSave(games, {
    id: freshId(),
    game: game.id,
    options: match.options,
    seed: match.seed,
    seats,
    startedAt: now,
    updatedAt: now,
    assisted: { hint: false, undo: false },
    origin,
    ...progressOf(match),
  });
}

/** The match that a save begins with. */
export function startOf(
  games: Catalogue,
  save: Pick<Save, 'game' | 'options' | 'seed'>,
): Result<Match, SaveRefusal> {
  const game = gameIn(games, save.game);
  const options = resolveOptions(game, save.options);
  if (!options.ok)
    return refuse('damaged', 'Its options are not valid. {cause}', { cause: options.error.message });
  return ok(Match.start(game, { options: options.value, seed: save.seed }));
}

function replaySave(games: Catalogue, save: Save): Result<Match, SaveRefusal> {
  const start = startOf(games, save);
  if (!start.ok) return start;
  let match = start.value;
  for (const [index, move] of save.moves.entries()) {
    const played = match.enter(move);
    if (!played.ok) {
      return refuse('illegal-move', 'Its move {number}, {move}, cannot be played. {cause}', {
        number: index + 1,
        move: quote(move),
        cause: played.error.message,
      });
    }
    match = played.value;
  }
  const ended = match.endAs(save.outcome ?? {});
  if (ended.ok) return ended;
  const values = { cause: ended.error.message };
  if (save.outcome?.agreed) return refuse('damaged', 'It holds an impossible draw. {cause}', values);
  return save.outcome?.resigned === undefined
    ? refuse('damaged', 'It holds an impossible loss on time. {cause}', values)
    : refuse('damaged', 'It holds an impossible resignation. {cause}', values);
}

export function openSaveIn(games: Catalogue, save: Save): Result<Match, SaveRefusal> {
  const game = gameIn(games, save.game);
  const match = replaySave(games, save);
  if (!match.ok) return blamingFile(game, match);
  // Playing on would overwrite a finished game.
  const hasReopened = game.file !== undefined && save.outcome !== null && !match.value.status.over;
  return hasReopened ? blamingFile(game, refuse('illegal-move', 'Its moves no longer end the game.')) : match;
}

/** A save from outside, replayed, with its options, moves and result as the rules give them. */
export function verifySave(games: Catalogue, save: Save): Result<Save, SaveRefusal> {
  const match = openSaveIn(games, save);
  return match.ok ? ok({ ...save, options: match.value.options, ...progressOf(match.value) }) : match;
}
