import type { Game, Seat, Verdict } from '../core/game.ts';
import { inEnglish, t } from '../core/message.ts';
import { playerNames, seatsOfPeople, soleSeat } from '../session/players.ts';
import { gameIn, type Catalogue } from './catalogue.ts';
import type { Save } from './format.ts';
import { identityOf, lineOf, orderOf } from './lines.ts';

/** A person's results in one game against one level. */
export interface Standing {
  readonly game: Save['game'];
  /** The computer's level, or several such as `easy+hard` at a mixed table. A game for one has none. */
  readonly level: string | undefined;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** How many of these games had a hint or an undo. */
  readonly assisted: number;
  /** Wins in a row, up to the latest game. An assisted win neither lengthens nor ends it. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** The results of the games that some people played against each other. */
export interface Rivalry {
  readonly game: Save['game'];
  /** In alphabetical order, whichever seats they took. */
  readonly names: readonly string[];
  /** Each one's wins. */
  readonly wins: readonly number[];
  readonly draws: number;
}

const NO_RESULTS = { wins: 0, losses: 0, draws: 0, assisted: 0, streak: 0, bestStreak: 0 };

function withResult(standing: Standing, verdict: Verdict, { assisted }: Save): Standing {
  const isAssisted = assisted.hint || assisted.undo;
  const streak = verdict === 'win' ? standing.streak + Number(!isAssisted) : 0;
  return {
    ...standing,
    wins: standing.wins + Number(verdict === 'win'),
    losses: standing.losses + Number(verdict === 'loss'),
    draws: standing.draws + Number(verdict === 'draw'),
    assisted: standing.assisted + Number(isAssisted),
    streak,
    bestStreak: Math.max(standing.bestStreak, streak),
  };
}

/** The finished games that count, oldest first: those that were played here, and of each only the first line to finish. */
export function countedGames(saves: readonly Save[]): Save[] {
  const finished = saves
    .filter(({ outcome, origin }) => outcome && origin === 'played')
    .map((save) => ({ save, at: orderOf(save), line: lineOf(save).join() }))
    .sort((a, b) => a.at - b.at || Number(a.line > b.line) - Number(a.line < b.line));
  const first = new Map<string, Save>();
  for (const { save } of finished) if (!first.has(identityOf(save))) first.set(identityOf(save), save);
  return [...first.values()];
}

function inMenuOrder<Row extends { readonly game: string }>(games: Catalogue, rows: Iterable<Row>): Row[] {
  const gameIds = games.map(({ id }) => id);
  return [...rows].sort((a, b) => gameIds.indexOf(a.game) - gameIds.indexOf(b.game));
}

export function statisticsIn(games: Catalogue, saves: readonly Save[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const save of countedGames(saves)) {
    const seat = soleSeat(save.seats);
    const verdict = seat === undefined ? undefined : save.outcome?.verdicts[seat];
    if (!verdict) continue;
    const levels = save.seats.flatMap((player) => (player.kind === 'computer' ? [player.level] : []));
    const level = levels.length > 0 ? [...new Set(levels)].sort().join('+') : undefined;
    const key = `${save.game} ${level ?? ''}`;
    standings.set(
      key,
      withResult(standings.get(key) ?? { game: save.game, level, ...NO_RESULTS }, verdict, save),
    );
  }
  return inMenuOrder(games, standings.values());
}

/**
 * What to call each seat's person, in words that stay with them when a rematch moves everyone one seat on. People with
 * no name, or the same one, are told apart by where they sit from the seat that this device holds.
 */
function lastingNames(game: Game, { seats, held }: Save): string[] {
  const own = soleSeat(seats, held);
  if (own === undefined) return playerNames(game, seats, held);
  const distance = (seat: Seat): number => (seat - own + seats.length) % seats.length;
  const names = seats.map((player, seat) =>
    player.kind === 'person'
      ? player.name || (seat === own ? t('You') : t('Friend'))
      : t('Computer ({level})', { level: player.level }),
  );
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter((each) => names[each]?.toLowerCase() === name.toLowerCase());
    if (seat === own) return namesakes.length > 1 ? t('{name} (you)', { name }) : name;
    const others = namesakes.filter((each) => each !== own);
    const place = others.filter((each) => distance(each) <= distance(seat)).length;
    return others.length > 1 ? `${name} (${place})` : name;
  });
}

export function rivalriesIn(games: Catalogue, saves: readonly Save[]): Rivalry[] {
  const found = new Map<string, Rivalry>();
  for (const save of countedGames(saves)) {
    const { game, seats, outcome } = save;
    if (seatsOfPeople(seats).length < 2 || !outcome) continue;
    const rules = gameIn(games, game);
    const keys = inEnglish(() => lastingNames(rules, save).map((name) => name.toLowerCase()));
    const people = lastingNames(rules, save)
      .map((name, seat) => ({ name, key: keys[seat] ?? '', won: outcome.verdicts[seat] === 'win' }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    const key = JSON.stringify([game, ...people.map((person) => person.key)]);
    const before = found.get(key);
    found.set(key, {
      game,
      names: people.map(({ name }) => name),
      wins: people.map(({ won }, index) => (before?.wins[index] ?? 0) + Number(won)),
      draws: (before?.draws ?? 0) + Number(outcome.verdicts.includes('draw')),
    });
  }
  return inMenuOrder(games, found.values());
}

/** "Ann: 3 wins; Bob: 2 wins; 1 draw". */
export function describeRivalry({ names, wins, draws }: Rivalry): string {
  return [
    ...names.map((name, index) =>
      t('{name}: {wins, plural, one {# win} other {# wins}}', { name, wins: wins[index] ?? 0 }),
    ),
    ...(draws > 0 ? [t('{draws, plural, one {# draw} other {# draws}}', { draws })] : []),
  ].join('; ');
}
