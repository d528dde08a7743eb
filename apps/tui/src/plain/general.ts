import {
  arrange,
  colourOfSeat,
  describeArrangement,
  describeContents,
  listMoves,
  previewOf,
  spellFace,
  titleOf,
} from '@parlour/client/layout';
import type { Area, Arrangement, Place, Spot } from '@parlour/client/layout';
import { msg, t, type Game } from '@parlour/engine';
import { fit, fitRight, widest } from '../ui/text.ts';
import type { PlainGame, Scene } from './game.ts';

function drawBoard({ label, spots, columns, rows }: Area): string[] {
  const cells = spots.map((spot) => spellFace(spot) || '.');
  const width = widest(cells);
  const margin = Math.max(2, widest(rows));
  const line = (name: string, texts: readonly string[]): string =>
    [fitRight(name, margin), ...texts.map((text) => fitRight(text, width))].join(' ');
  return [
    ...(label ? [`${label}:`] : []),
    line('', Array.from(columns)),
    ...rows.map((row, y) => line(row, cells.slice(y * columns.length, (y + 1) * columns.length))),
  ];
}

function drawArea(area: Area): string[] {
  const { kind, spots, count } = area;
  if (kind === 'grid') return drawBoard(area);
  const drawCard = (card: Spot): string =>
    `[${spellFace(card) || '#'}]${card.owner === undefined ? '' : ` ${card.owner} `}`;
  const hasFaces = count > 0 && spots.some(({ isBlank }) => !isBlank);
  const cards = spots.map(drawCard).join(' ').trim() + (kind === 'pile' && count > 1 ? ` (${count})` : '');
  const contents = hasFaces ? cards : kind === 'text' ? (spots[0]?.text ?? '') : describeContents(area);
  return [titleOf(area) ? `${titleOf(area)}: ${contents}` : contents];
}

function drawTable(game: Game, { others, middle, own }: Arrangement, names: readonly string[]): string[] {
  const margin = widest(names);
  function drawPlace({ name, areas }: Place): string[] {
    const lines = areas.filter(({ kind }) => kind !== 'grid').flatMap(drawArea);
    const boards = areas.filter(({ kind }) => kind === 'grid').flatMap(drawBoard);
    return [[fit(name, Math.max(margin, widest([name]))), ...lines].join('   '), ...boards];
  }
  const hasDiscs =
    names.some((name, seat) => name !== t(game.seats[seat] ?? '')) &&
    middle.some(({ kind, spots }) => kind === 'grid' && spots.some(({ owner }) => owner !== undefined));
  const key = names
    .map((name, seat) => `${spellFace({ text: '', colour: colourOfSeat(game, seat) })}: ${name}`)
    .join('   ');
  return [
    ...others.flatMap(drawPlace),
    ...middle.flatMap(drawArea),
    ...(hasDiscs ? [key] : []),
    ...(own ? drawPlace(own) : []),
  ];
}

/** Plain mode for a game that brings none. */
export function generalPlain(game: Game): PlainGame {
  const movesIn = ({ view, viewer, status }: Scene): readonly unknown[] =>
    !status.over && (viewer === status.turn || !game.hasSecrets) ? game.moves(view) : [];
  return {
    moves: [[previewOf(game).example, msg('Play a move, as it is listed.')]],
    draw: (scene) => drawTable(game, arrange(game, scene), scene.names),
    describe: (scene) => describeArrangement(arrange(game, scene)),
    advise: (scene) => (movesIn(scene).length > 0 ? [listMoves(game, movesIn(scene))] : []),
    handsOver: true,
  };
}
