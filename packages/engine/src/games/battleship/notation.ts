import { t } from '../../core/message.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { normaliseEntry, quote } from '../../core/text.ts';
import { nextShip } from './sea.ts';
import { DIRECTIONS, squareTowards, type Placement, type ShipKind } from './ship.ts';
import { parseSquare, SIZE, squareName } from './square.ts';
import type { BattleshipMove, BattleshipView } from './types.ts';

export function formatMove(move: BattleshipMove): string {
  return move.type === 'fire' ? squareName(move.square) : `${squareName(move.stern)} ${move.direction}`;
}

/** Reads a stern and a direction: `c7 right`, `c7 r`, or `7 3 2` (1 left, 2 right, 3 up, 4 down). */
export function parsePlacement(text: string): Result<Placement, 'unreadable'> {
  const [, where = '', way] =
    /^(.{2,8}?)(?:[ ,]+|(?<=\d)(?=[a-z]))([a-z]+|\d)$/.exec(normaliseEntry(text)) ?? [];
  const stern = parseSquare(where);
  const direction = DIRECTIONS.find((each, index) =>
    [each, each.charAt(0), String(index + 1)].includes(way ?? ''),
  );
  // The entry is not repeated, as a near miss would show the other player where the ship was meant to go.
  return stern === undefined || direction === undefined
    ? refuse(
        'unreadable',
        'That is not a placement: give a square from A1 to J10, then left, right, up or down.',
      )
    : ok({ stern, direction });
}

/** Reads where a ship goes: as a placement, by its two ends (`A1-E1`), which also give its length, or as one square. */
export function parseBerth(text: string): Result<Placement & { readonly length?: number }, 'unreadable'> {
  const entry = normaliseEntry(text);
  const only = parseSquare(entry);
  if (only !== undefined) return ok({ stern: only, direction: 'right', length: 1 });

  const [stern, bow] = (/^([a-j]\d+) ?(?:[-\u2013:]|to)? ?([a-j]\d+)$/.exec(entry)?.slice(1) ?? []).map(
    parseSquare,
  );
  if (stern === undefined || bow === undefined) return parsePlacement(text);
  for (let length = 1; length <= SIZE; length++) {
    const direction = DIRECTIONS.find((each) => squareTowards(stern, each, length - 1) === bow);
    if (direction) return ok({ stern, direction, length });
  }
  return refuse('unreadable', 'The two ends of a ship must be in one row or one column.');
}

/** Reads where a ship of this kind goes. */
export function parseBerthFor(kind: ShipKind, text: string): Result<Placement, 'unreadable'> {
  const berth = parseBerth(text);
  if (!berth.ok) return berth;
  const { stern, direction, length = kind.length } = berth.value;
  if (length === kind.length) return ok({ stern, direction });
  return length === 1
    ? parsePlacement(text)
    : refuse('unreadable', 'The {ship} is {wanted} squares long, not {length}.', {
        ship: t(kind.name),
        wanted: kind.length,
        length,
      });
}

export function parseMove(text: string, view: BattleshipView): Result<BattleshipMove, 'unreadable'> {
  const square = parseSquare(normaliseEntry(text));
  if (view.stage !== 'placing') {
    return square === undefined
      ? refuse('unreadable', '{text} is not a square: give a column A-J and a row 1-10, such as C7.', {
          text: quote(text),
        })
      : ok({ type: 'fire', square });
  }
  const kind = nextShip(view);
  const placement = kind ? parseBerthFor(kind, text) : parsePlacement(text);
  return placement.ok ? ok({ type: 'place', ...placement.value }) : placement;
}
