import { t } from '@parlour/engine';
import { soleSeat } from '@parlour/engine/internal';
import {
  fleetOf,
  squareName,
  type Battleship,
  type BattleshipOptions,
  type Sea,
  type Shot,
  type Square,
} from '@parlour/engine/battleship';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scene } from '../../play/game-screen.ts';
import { shortName } from '../../play/short-name.ts';
import widthOf from '../../terminal/width.ts';
import { gridSize, LABEL_COLUMNS, type Grid } from '../../ui/drawing/grid.ts';
import { clamp, useRoom } from '../../ui/layout.ts';
import { widest } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { addLook, looksOf, SEA_GAP, SeaPicture, SLIM_GRID, useSeaGrid, type SeaProps } from './sea.tsx';

const SHIP_COLUMNS = 16;
const SHOT_COLUMNS = 10;
const MOST_SHOT_ROWS = 4;

interface TallyProps {
  readonly options: BattleshipOptions;
  readonly sea: Sea;
  readonly width: number;
  readonly rows: number;
}

/** Under a sea, as far as there is room: which ships are afloat, and the shots at it, newest first. */
function Tally({ options, sea, width, rows }: TallyProps): ReactElement | null {
  const { text } = useTheme();
  const fleet = fleetOf(options);
  const kinds = [...new Map(fleet.map((kind) => [kind.name, kind])).values()];
  const shipColumns = Math.max(
    SHIP_COLUMNS,
    1 + widest(kinds.map(({ name, length }) => `${t(name)} ${'■'.repeat(length)}`)),
  );
  const words = { sunk: t('sunk'), hit: t('hit'), miss: t('miss') };
  const shotColumns = Math.max(SHOT_COLUMNS, 5 + widest(Object.values(words)));
  const shipsInRow = Math.floor((width + 2) / shipColumns);
  const shipRows = Math.ceil(kinds.length / shipsInRow);
  if (rows < shipRows) return null;
  const gap = rows > shipRows + 4 ? 1 : 0;
  const shotRows = clamp(rows - shipRows - 1 - 2 * gap, 0, MOST_SHOT_ROWS);
  const shots = sea.shots.toReversed().slice(0, shotRows * Math.floor(width / shotColumns));
  return (
    <Box marginLeft={LABEL_COLUMNS} marginTop={gap} width={width} flexDirection="column" gap={gap}>
      <Box flexWrap="wrap" width={shipsInRow * shipColumns}>
        {kinds.map(({ name, length }) => {
          const afloat = sea.afloat.filter((ship) => ship.name === name).length;
          const isUnique = fleet.filter((ship) => ship.name === name).length === 1;
          return (
            <Box key={name} width={shipColumns}>
              <Text {...(afloat === 0 && text.bad)}>
                {t(name)}{' '}
                {afloat === 0
                  ? words.sunk
                  : isUnique
                    ? '■'.repeat(length)
                    : `${afloat}×${'■'.repeat(length)}`}
              </Text>
            </Box>
          );
        })}
      </Box>
      <Box flexWrap="wrap" height={shotRows}>
        {shots.map(({ square, hit, sunk }) => (
          <Box key={square} width={shotColumns}>
            <Text {...text[hit ? 'bad' : 'muted']}>
              {squareName(square)} {words[sunk ? 'sunk' : hit ? 'hit' : 'miss']}
            </Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

/** The shots of the latest turn that was taken against a sea. */
function recentShots({ log }: Scene<Battleship>, owner: number): Shot[] {
  const end = log.findLastIndex(
    ({ seat, events }) => seat !== owner && events.some(({ type }) => type === 'fired'),
  );
  const start = log.findLastIndex(({ seat }, index) => index < end && seat === owner);
  return log
    .slice(start + 1, end + 1)
    .flatMap(({ events }) => events.filter((event) => event.type === 'fired'));
}

/** How the person to move sees the sea that they fire at. */
export interface Aim extends Pick<SeaProps, 'cursor' | 'onSquare'> {
  /** For each square, from 0 to 1. */
  readonly heat?: readonly number[];
}

interface PanelProps {
  readonly scene: Scene<Battleship>;
  readonly owner: 0 | 1;
  readonly grid: Grid;
  /** Set if the seas are one above the other, so that the tally goes beside this one. */
  readonly isStacked: boolean;
  readonly aim?: Aim;
}

function SeaPanel({ scene, owner, grid, isStacked, aim }: PanelProps): ReactElement {
  const { view, viewer, log, progress } = scene;
  const { text } = useTheme();
  const room = useRoom();
  const size = gridSize(grid);
  const width = size.columns - LABEL_COLUMNS;
  const sea = view.seas[owner];
  const underFire = view.stage === 'firing' && view.turn !== owner;
  const recent = recentShots(scene, owner);

  const looks = looksOf(sea);
  aim?.heat?.forEach((heat, square: Square) => {
    if (!looks.has(square)) addLook(looks, square, { heat: Math.round(heat * 9) });
  });
  for (const square of underFire ? view.aimed : [])
    addLook(looks, square, { shot: 'aimed', heat: undefined });
  for (const { square } of recent) addLook(looks, square, { focus: 'recent' });
  for (const event of progress < 1 ? (log.at(-1)?.events ?? []) : []) {
    if (event.type === 'fired' && event.seat !== owner) addLook(looks, event.square, { splash: progress });
  }

  const isYours = owner === viewer || owner === soleSeat(scene.players);
  const fleetName = (name: string): string =>
    scene.players[owner]?.kind === 'person' ? t("{name}'s fleet", { name }) : name;
  const title = isYours
    ? t('Your fleet')
    : fleetName(shortName(scene, owner, width - widthOf(fleetName(''))));
  const beside = room.columns - size.columns - LABEL_COLUMNS;
  return (
    <Box alignItems="center" alignSelf="flex-start">
      <Box flexDirection="column" width={size.columns}>
        <Box paddingLeft={LABEL_COLUMNS}>
          <Text {...(underFire && text.warm)} bold>
            {title}
          </Text>
        </Box>
        <SeaPicture looks={looks} grid={grid} cursor={aim?.cursor} onSquare={aim?.onSquare} />
        {!isStacked && (
          <Tally options={view.options} sea={sea} width={width} rows={room.rows - size.rows - 1} />
        )}
      </Box>
      {isStacked && beside >= SHIP_COLUMNS && (
        <Tally options={view.options} sea={sea} width={Math.min(beside, width)} rows={size.rows} />
      )}
    </Box>
  );
}

/** Both seas, with the viewer's own first: side by side if they or else one above the other, or else slimmed. */
export function BattleshipScene({ scene, aim }: { scene: Scene<Battleship>; aim?: Aim }): ReactElement {
  const own = (typeof scene.viewer === 'number' ? scene.viewer : soleSeat(scene.players)) === 1 ? 1 : 0;
  const room = useRoom();
  const grid = useSeaGrid();
  const size = gridSize(grid);
  const isNarrow = 2 * size.columns + SEA_GAP > room.columns;
  const isStacked = isNarrow && 2 * (size.rows + 1) <= room.rows;
  const ownGrid = isNarrow && !isStacked ? SLIM_GRID : grid;
  const spare = room.columns - size.columns - gridSize(ownGrid).columns;
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'} columnGap={clamp(spare, 0, 3 * SEA_GAP)}>
      <SeaPanel scene={scene} owner={own} grid={ownGrid} isStacked={isStacked} />
      <SeaPanel scene={scene} owner={own === 0 ? 1 : 0} grid={grid} isStacked={isStacked} aim={aim} />
    </Box>
  );
}
