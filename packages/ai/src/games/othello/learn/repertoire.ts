// The positions that a person has prepared with one colour. They are known by their discs, so the way that the board
// is turned and the order of the moves never matter.
import { ok, refuse, t, type Result } from '@parlour/engine';
import { currentLocale, quote } from '@parlour/engine/internal';
import { legalMoves, squareName, START } from '@parlour/engine/othello';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import { recordOfStudy, treeOf, withLine } from '@parlour/engine/othello/study';
import type { MoveTree, Path, Study } from '@parlour/engine/othello/study';
import { afterAnyPass, afterMove } from '../explorer/target.ts';
import { NAMED_LINES, squaresOf } from '../openings/names.ts';
import { positionKey, SYMMETRIES, turnPosition, turnSquare } from '../openings/symmetry.ts';
import { puzzleCode } from './puzzle.ts';

/** One position of a repertoire, the way up that its tree first has it. */
export interface Prepared {
  readonly position: Position;
  readonly path: Path;
  readonly comment: string | undefined;
  /** Where its moves lead. */
  readonly next: readonly Prepared[];
  /** Names its progress. Only a position that is asked has one: the person is to move, and can go wrong. */
  readonly id: string | undefined;
}

/** A study or a named opening, to be drilled. */
export interface RepertoireChoice {
  readonly id: string;
  readonly title: string;
}

/** The glyphs `?` and `??`. A study keeps such a move as a warning, and not to be played. */
const BAD_GLYPHS: readonly number[] = [2, 4];
const LONGEST_ID = 80;

/** The position after a legal move, and any pass that is then due. */
export const following = (position: Position, move: Square): Position =>
  afterAnyPass(afterMove(position, move) ?? position);

/** The answers are part of it, so a position is learnt afresh when they change. Stored progress depends on this text. */
function progressId(position: Position, answers: readonly Square[]): string {
  const [least] = SYMMETRIES.map((symmetry) => {
    const names = answers.map((move) => squareName(turnSquare(move, symmetry))).sort();
    return `${puzzleCode(turnPosition(position, symmetry))}-${position.turn}-${names.join('')}`;
  }).sort();
  return `drill-${least ?? ''}`.slice(0, LONGEST_ID);
}

export class Repertoire {
  readonly title: string;
  readonly side: Colour;
  readonly start: Position;
  /** Each comes after all that lead to it. */
  readonly positions: readonly Prepared[];
  readonly #byKey = new Map<string, { -readonly [Field in keyof Prepared]: Prepared[Field] }>();

  constructor(title: string, side: Colour, start: Position, tree: MoveTree) {
    this.title = title;
    this.side = side;
    this.start = afterAnyPass(start);
    const goesOn = new Set<Prepared>();
    const walk: [MoveTree, Position, Path][] = [[tree, this.start, []]];
    for (const [{ comment, children }, position, path] of walk) {
      const key = positionKey(position);
      const known = this.#byKey.get(key) ?? { position, path, comment, next: [], id: undefined };
      this.#byKey.set(key, known);
      known.comment ??= comment;
      for (const child of children) {
        if (position.turn === side && child.glyphs?.some((glyph) => BAD_GLYPHS.includes(glyph))) continue;
        goesOn.add(known);
        walk.push([child, following(position, child.move), [...path, child.move]]);
      }
    }
    for (const known of this.#byKey.values()) {
      const { position } = known;
      const isOwn = position.turn === side;
      if (isOwn && !goesOn.has(known)) continue;
      const moves = this.movesAt(position);
      known.next = [...new Set(moves.flatMap((move) => this.find(following(position, move)) ?? []))];
      if (isOwn && moves.length < legalMoves(position).length) known.id = progressId(position, moves);
    }
    this.positions = [...this.#byKey.values()];
  }

  find(position: Position): Prepared | undefined {
    return this.#byKey.get(positionKey(position));
  }

  /** The moves that stay in the repertoire, or else those that lead to one position of it. */
  movesAt(position: Position, to?: Prepared): Square[] {
    return legalMoves(position).filter((move) => {
      const reached = this.find(following(position, move));
      return to ? reached === to : reached !== undefined;
    });
  }
}

const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("'", '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';
const isSameName = (one: string, other: string): boolean =>
  slugOf(one).replaceAll('-', '') === slugOf(other).replaceAll('-', '');

/** What can be drilled, each in the order of its titles. */
export function repertoireChoices(
  studies: readonly Study[],
): Readonly<Record<'studies' | 'openings', readonly RepertoireChoice[]>> {
  const byTitle = (a: RepertoireChoice, b: RepertoireChoice): number =>
    a.title.localeCompare(b.title, currentLocale());
  return {
    studies: studies.map(({ id, title }) => ({ id, title })).sort(byTitle),
    openings: Object.values(NAMED_LINES)
      .map((name) => ({ id: slugOf(name), title: t(name) }))
      .sort(byTitle),
  };
}

/** The topic that drills a choice, such as `white:tiger`. */
export const drillTopic = (side: Colour, id: string): string => `${side}:${id}`;

/** The colour and the name in a drill's topic, if it is one. */
export function parseDrillTopic(topic: string): { side: Colour; name: string } | undefined {
  const [, side, name = ''] = /^(black|white):(.+)$/.exec(topic) ?? [];
  return side === 'black' || side === 'white' ? { side, name } : undefined;
}

/** Finds a study by its id, or else an opening by its name, or else a study by its title. An opening has every named line that goes on from it. */
export function openRepertoire(
  side: Colour,
  name: string,
  studies: readonly Study[],
): Result<{ readonly id: string; readonly repertoire: Repertoire }> {
  const [line, title] =
    Object.entries(NAMED_LINES).find(([, each]) => isSameName(each, name) || isSameName(t(each), name)) ?? [];
  const byId = studies.find(({ id }) => id === name);
  if (!byId && line !== undefined && title !== undefined) {
    const lines = Object.keys(NAMED_LINES).filter((each) => each.startsWith(line));
    const tree = lines.map(squaresOf).reduce<MoveTree>(withLine, { children: [] });
    return ok({ id: slugOf(title), repertoire: new Repertoire(t(title), side, START, tree) });
  }
  const [study, twin] = byId ? [byId] : studies.filter((each) => isSameName(each.title, name));
  if (!study)
    return refuse('unknown-topic', 'There is no opening, and no study on this device, called {name}.', {
      name: quote(name),
    });
  if (twin)
    return refuse('unknown-topic', 'Several studies are called {name}. Give the id of one.', {
      name: quote(study.title),
    });
  const record = recordOfStudy(study);
  if (!record.ok) return record;
  const repertoire = new Repertoire(study.title, side, record.value.start, treeOf(record.value));
  return ok({ id: study.id, repertoire });
}

export function repertoireTitle({ title, side }: Repertoire): string {
  return t('{side, select, black {{title}, as Black} other {{title}, as White}}', { title, side });
}
