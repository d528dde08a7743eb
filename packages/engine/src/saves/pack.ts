import { changedOptions } from '../core/options.ts';
import { unwrap } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Player } from '../session/players.ts';
import type { Catalogue } from './catalogue.ts';
import { DigitReader, DigitWriter } from './digits.ts';
import { MAX_MOVES, ORIGINS, toSave, type Save } from './format.ts';
import { progressOf, startOf, unstoredSave } from './save.ts';

const MAX_SEATS = 16;

/** Sorted as text, so that a code depends on the rules and the notation but not on the order of `moves()`. */
function menuOf(match: Match): string[] {
  return match
    .legalMoves()
    .map((move) => match.game.format(move))
    .sort();
}

/** A save as one number. Each move is its place among the legal moves, which takes about three bits in Othello. */
export function packSave(save: Save, match: Match): bigint {
  const out = new DigitWriter();
  out.text(save.id);
  out.text(save.game);
  out.text(JSON.stringify(changedOptions(match.game, match.options)));
  out.number(save.seed);
  out.number(save.seats.length);
  for (const player of save.seats) {
    out.flag(player.kind === 'person');
    out.text(player.kind === 'person' ? player.name : player.level);
  }
  out.number(Date.parse(save.startedAt));
  out.number(Date.parse(save.updatedAt));
  out.flag(save.assisted.hint);
  out.flag(save.assisted.undo);
  out.number(ORIGINS.indexOf(save.origin));

  const { moves, outcome } = progressOf(match);
  out.number(moves.length);
  for (const before of match.history.slice(0, -1)) {
    const menu = menuOf(before);
    out.choice(menu.indexOf(moves[before.ply] ?? ''), menu.length);
  }
  out.number((outcome?.resigned ?? -1) + 1);

  // A reader finds zeros past the end, so a code without these later fields reads as having none of them.
  out.number((outcome?.timedOut ?? -1) + 1);
  out.flag(save.held !== undefined);
  if (save.held) for (const seat of save.seats.keys()) out.flag(save.held.includes(seat));
  out.flag(save.clock !== undefined);
  if (save.clock) {
    const { baseMs, incrementMs, spentMs, times } = save.clock;
    for (const ms of [baseMs, incrementMs, spentMs, ...moves.map((_, index) => times[index] ?? 0)])
      out.number(ms);
  }
  out.flag(outcome?.agreed === true);
  out.number(save.dealt ?? 0);
  out.flag(save.clock?.perMove === true);
  return out.packed;
}

/** The reverse of {@link packSave}. It throws on a number that holds no save. */
export function unpackSave(games: Catalogue, packed: bigint): Save {
  const from = new DigitReader(packed);
  const readPlayer = (): Player =>
    from.flag() ? { kind: 'person', name: from.text() } : { kind: 'computer', level: from.text() };
  // The fields are read in the order in which they are written here.
  const head = unstoredSave(games, {
    id: from.text(),
    game: from.text(),
    options: JSON.parse(from.text()) as unknown,
    seed: from.number(),
    seats: Array.from({ length: from.number(MAX_SEATS) }, readPlayer),
    startedAt: new Date(from.number()).toISOString(),
    updatedAt: new Date(from.number()).toISOString(),
    assisted: { hint: from.flag(), undo: from.flag() },
    origin: ORIGINS[from.number()],
    moves: [],
    outcome: null,
  });

  let match = unwrap(startOf(games, head));
  for (let left = from.number(MAX_MOVES); left > 0; left--) {
    const menu = menuOf(match);
    match = unwrap(match.enter(menu[from.choice(Math.max(1, menu.length))] ?? ''));
  }
  const [resigned, timedOut] = [from.number() - 1, from.number() - 1];
  match = unwrap(match.endAs({ ...(resigned >= 0 && { resigned }), ...(timedOut >= 0 && { timedOut }) }));
  const held = from.flag() && { held: [...head.seats.keys()].filter(() => from.flag()) };
  const clock = from.flag() && {
    baseMs: from.number(),
    incrementMs: from.number(),
    spentMs: from.number(),
    times: Array.from({ length: match.ply }, () => from.number()),
  };
  if (from.flag()) match = unwrap(match.agreeDraw());
  const dealt = from.number(MAX_MOVES);
  const perMove = from.flag() && { perMove: true };
  return unwrap(
    toSave(games, {
      ...head,
      options: match.options,
      ...progressOf(match),
      ...held,
      ...(clock && { clock: { ...clock, ...perMove } }),
      ...(dealt > 0 && { dealt }),
    }),
  );
}
