import { replay, t, type Match, type Moment, type Player, type Session, type Viewer } from '@parlour/engine';
import { playerNames } from '@parlour/engine/internal';

/** Seeing the others' secrets is help, as a hint is. */
export function markDebugged(session: Session): void {
  if (session.game.hasSecrets) session.consult();
}

/** Everyone whose view of a game the debug view can show, with a label for each. */
export function viewersOf({ game }: Match, players: readonly Player[]): { viewer: Viewer; label: string }[] {
  return [
    ...playerNames(game, players).map((name, seat) => ({ viewer: seat, label: `${seat + 1}: ${name}` })),
    { viewer: 'public', label: t('Onlooker') },
    { viewer: 'omniscient', label: t('Everything') },
  ];
}

interface DebugMoment {
  readonly moment: Moment;
  readonly caption: string;
  readonly news: string;
  /** The view as JSON, a field to a line. */
  readonly data: readonly string[];
}

/** A match at its start and after each move, as one viewer saw it. */
export function momentsFor(
  match: Match,
  players: readonly Player[],
  viewer: Viewer,
): [DebugMoment, ...DebugMoment[]] {
  const [start, ...later] = replay(match, players, undefined, viewer);
  const describe = (moment: Moment): DebugMoment => ({
    moment,
    caption: t('Move {number} of {count}', { number: moment.ply, count: match.ply }),
    news: moment.log.at(-1)?.sentences.join(' ') ?? '',
    data: fieldsOf(moment.view),
  });
  return [describe(start), ...later.map(describe)];
}

function fieldsOf(view: unknown): string[] {
  if (typeof view !== 'object' || view === null || Array.isArray(view)) return [JSON.stringify(view)];
  return Object.entries(view).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}
