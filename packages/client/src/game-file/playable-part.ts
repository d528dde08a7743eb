import { Match, ok, resolveOptions, t, type Game, type Result } from '@parlour/engine';
import { savesFor, type Save } from '@parlour/engine/saves';

/** As much of a stored game as its changed rules allow. */
export interface PlayablePart {
  /** The same save if all of it replays. Otherwise it is a new game, so the old one is left as it was. */
  readonly save: Save;
  readonly notice: string;
}

/** Replays a game under rules that have changed. It is refused if its seats or options no longer fit. */
export function playablePart(game: Game, save: Save): Result<PlayablePart> {
  const { createSave, openSave, parseSave } = savesFor([game]);
  const fitting = parseSave(JSON.stringify(save));
  if (!fitting.ok) return fitting;
  const options = resolveOptions(game, save.options);
  if (!options.ok) return options;
  if (openSave(save).ok) return ok({ save, notice: t('The game file was reloaded.') });

  let match = Match.start(game, { options: options.value, seed: save.seed });
  let cause: string | undefined;
  for (const move of save.moves) {
    const played = match.enter(move);
    if (!played.ok) {
      cause = played.error.message;
      break;
    }
    match = played.value;
  }
  const notice =
    cause === undefined
      ? t('The game no longer ends there, so this is a copy that goes on.')
      : t(
          'Move {number} no longer plays, so this is a copy from before it. The whole game is kept in History. {cause}',
          { number: match.ply + 1, cause },
        );
  return ok({ save: { ...createSave(match, save.seats, 'retry'), held: save.held }, notice });
}
