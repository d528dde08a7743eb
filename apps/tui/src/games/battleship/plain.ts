import type { BattleshipReview } from '@parlour/ai/battleship/internal';
import { createRandom, msg, ok, refuse, t, type Seat } from '@parlour/engine';
import {
  FleetDraft,
  squareName,
  type Battleship,
  type BattleshipView,
  type Direction,
  type Sea,
  type Ship,
  type Square,
} from '@parlour/engine/battleship';
import { targetSea } from '@parlour/engine/battleship/internal';
import { padWords } from '../../io/pad.ts';
import type { Context, PlainGame, Reply, Scene } from '../../plain/game.ts';
import { drawGrid, listed } from '../../plain/grid.ts';

const COLUMNS = 'ABCDEFGHIJ';
const KEY = msg('Key: . water, o miss, X hit, ? aimed, S stern, # middle, < > ^ v bow.');

const BOWS: Readonly<Record<Direction, string>> = { left: '<', right: '>', up: '^', down: 'v' };

function partAt({ squares, direction }: Ship, square: Square): string {
  if (square === squares[0]) return 'S';
  return square === squares.at(-1) ? BOWS[direction] : '#';
}

function drawSea(view: BattleshipView, owner: 0 | 1): string[] {
  const { shots, ships } = view.seas[owner];
  return drawGrid(COLUMNS, (square) => {
    const shot = shots.find((each) => each.square === square);
    if (shot) return shot.hit ? 'X' : 'o';
    if (owner !== view.turn && view.aimed.includes(square)) return '?';
    const ship = ships?.find(({ squares }) => squares.includes(square));
    return ship ? partAt(ship, square) : '.';
  });
}

function describeShip({ name, squares }: Ship): string {
  const [stern = '', ...rest] = squares.map(squareName);
  const bow = rest.at(-1);
  return bow === undefined
    ? `${t(name)} ${stern}`
    : t('{ship} {stern} to {bow}', { ship: t(name), stern, bow });
}

function describeAfloat(label: string, { afloat }: Sea): string {
  return listed(
    label,
    afloat.map(({ name, length }) => `${t(name)} (${length})`),
  );
}

function describeSea(sea: Sea): string[] {
  const squares = (hit: boolean): string[] =>
    sea.shots
      .filter((shot) => shot.hit === hit)
      .map(({ square }) => square)
      .sort((a, b) => a - b)
      .map(squareName);
  return [
    ...(sea.ships ? [listed(t('Ships'), sea.ships.map(describeShip))] : []),
    listed(t('Hits'), squares(true)),
    listed(t('Misses'), squares(false)),
    describeAfloat(t('Afloat'), sea),
  ];
}

const SEATS = [0, 1] as const;
const SEA_WIDTH = 28;
const HOW_TO_PLACE = msg(
  'Type the square of the stern and the way the bow points, as in "c7 right", or random.',
);

function titleOf({ viewer, names }: Scene<Battleship>, owner: Seat): string {
  if (typeof viewer !== 'number') return t("{name}'s sea", { name: names[owner] ?? '' });
  return owner === viewer ? t('Your sea') : t('Enemy sea');
}

function draw(scene: Scene<Battleship>): string[] {
  const { view, viewer, status } = scene;
  const titled = (owner: 0 | 1): string[] => [titleOf(scene, owner), ...drawSea(view, owner)];
  const isPlacing = view.stage === 'placing' && !status.over;
  if (viewer === 0 || viewer === 1) {
    if (isPlacing) return titled(viewer);
    const enemy = titled(viewer === 0 ? 1 : 0);
    return [...titled(viewer).map((line, row) => padWords(line, SEA_WIDTH) + (enemy[row] ?? '')), t(KEY)];
  }
  // Titles here hold names, whose width is not known, so the seas cannot stand side by side.
  if (status.over) return [...SEATS.flatMap(titled), t(KEY)];
  return isPlacing ? [] : titled(view.turn === 0 ? 1 : 0);
}

function placeAtRandom({ table }: Context<Battleship>): Reply {
  const { view, status } = table.snapshot();
  if (status.over || view.stage !== 'placing')
    return refuse('wrong-stage', 'There is no ship left to place.');
  const { moves = [] } = FleetDraft.start(view).shuffle(createRandom(table.privateSeed()));
  const played = table.play(...moves);
  return played.ok ? ok([]) : played;
}

function withdrawAim({ table }: Context<Battleship>, typed: string): Reply {
  const { view } = table.snapshot();
  const last = view.aimed.at(-1);
  if (last === undefined) return refuse('not-pending', 'No shot of a salvo is aimed yet.');
  const move = table.game.parse(typed || squareName(last), view);
  if (!move.ok) return move;
  const withdrawn = table.withdraw(move.value);
  return withdrawn.ok
    ? ok([t('{square} is taken back.', { square: table.game.format(move.value) })])
    : withdrawn;
}

async function drawHeat({ scene: { view }, table, computer }: Context<Battleship>): Promise<Reply> {
  if (view.stage === 'placing') return refuse('wrong-stage', 'There is no heat map until the firing starts.');
  const prompt = table.consult();
  if (!prompt.ok) return prompt;
  const { heat, text } = await computer.run('battleship', 'heatMap', {
    view: prompt.value.view,
    seat: view.turn,
  });
  const { shots } = targetSea(view);
  const map = drawGrid(COLUMNS, (square) => {
    const shot = shots.find((each) => each.square === square);
    return shot ? (shot.hit ? 'X' : 'o') : String(Math.round(9 * (heat[square] ?? 0)));
  });
  return ok([t('Where ships are likely to be, from 0 to 9:'), ...map, text]);
}

/** Reviews the shots of each person who fired any, under their name if there are two. */
async function reviewPeople(
  { scene: { view, names, viewer }, table, computer }: Context<Battleship>,
  tell: (review: BattleshipReview) => string[],
): Promise<string[]> {
  const lines: string[] = [];
  for (const seat of SEATS.filter((each) => table.snapshot().players[each]?.kind === 'person')) {
    const review = await computer.run('battleship', 'review', { view, seat });
    if (review.shots.length > 0)
      lines.push(...(seat === viewer ? [] : [`${names[seat] ?? ''}:`]), ...tell(review));
  }
  return lines;
}

async function reviewShots(context: Context<Battleship>): Promise<Reply> {
  if (!context.scene.status.over) return refuse('not-over', 'The review comes once the game is over.');
  return ok(
    await reviewPeople(context, ({ shots, text }) => [
      ...shots.map((shot, index) => `${index + 1}. ${shot.text}`),
      text,
    ]),
  );
}

export const plain: PlainGame<Battleship> = {
  moves: [
    ['c7 right', msg('Place a ship by its stern and its bow: left, right, up or down.')],
    ['a1-e1', msg('Place a ship by its two ends.')],
    ['c7', msg('Fire at a square. Its row and then its column, 7 3, works too.')],
  ],
  entries: [
    { word: 'random', help: msg('Place the rest of your fleet at random.'), run: placeAtRandom },
    {
      word: 'withdraw',
      takesName: true,
      help: msg('Take back the last aim of a salvo, or any: withdraw c7.'),
      run: withdrawAim,
    },
    {
      word: 'heat',
      help: msg('Draw where ships are likely to be. The game is marked as assisted.'),
      run: drawHeat,
    },
    {
      word: 'review',
      help: msg('After the game, with --stay: give the chance of each shot.'),
      run: reviewShots,
    },
  ],
  draw,
  describe: (scene) =>
    SEATS.flatMap((owner) => [
      t('{title}.', { title: titleOf(scene, owner) }),
      ...describeSea(scene.view.seas[owner]),
    ]),
  advise({ view, status }) {
    if (status.over || view.aimed.length > 0) return [];
    if (view.stage === 'firing') return [describeAfloat(t('Still to sink'), targetSea(view))];
    return view.seas[view.turn].placed === 0 ? [t(HOW_TO_PLACE)] : [];
  },
  isSecret: ({ stage }) => stage === 'placing',
  isMidTurn: ({ aimed }) => aimed.length > 0,
  coach: (context) => reviewPeople(context, ({ text }) => [text]),
};
