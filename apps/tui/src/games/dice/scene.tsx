import { diceOdds, diceTotals } from '@parlour/ai/dice';
import { t } from '@parlour/engine';
import type { Dice, DiceView } from '@parlour/engine/dice';
import { FACES, ROLLS } from '@parlour/engine/dice/internal';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scene } from '../../play/game-screen.ts';
import type { Colour } from '../../terminal/style.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { Picture } from '../../ui/drawing/picture.tsx';
import { clamp, useRoom } from '../../ui/layout.ts';
import { useTheme, type Theme } from '../../ui/theme.ts';
import { DIE_SIZES, drawDie } from './die.ts';

/** One column of a chart, whose height runs from 0 to 1. */
interface Bar {
  readonly height: number;
  readonly ink: Colour;
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A bar chart. Each bar takes `pitch` columns, the last of which is a gap if there are several. */
function drawBars(bars: readonly Bar[], rows: number, pitch: number): Canvas {
  const canvas = new Canvas({ columns: bars.length * pitch, rows });
  bars.forEach(({ height, ink }, index) => {
    const eighths = Math.max(1, Math.round(height * rows * 8));
    for (let level = 0; level * 8 < eighths; level++) {
      const glyph = EIGHTHS.charAt(Math.min(8, eighths - level * 8));
      canvas.write(index * pitch, rows - 1 - level, glyph.repeat(Math.max(1, pitch - 1)), { ink });
    }
  });
  return canvas;
}

const GAP = 2;

/** How often each total comes up. The axis marks the totals still within reach, and then yours. */
function drawChart(view: DiceView, { colours }: Theme, rows: number, pitch: number): Canvas {
  const totals = diceTotals(view);
  const most = Math.max(...totals.map(({ ways }) => ways));
  const bars = totals.map(({ ways, wins, possible, yours }) => ({
    height: ways / most,
    ink: colours[yours ? 'warm' : possible ? (wins ? 'good' : 'bad') : 'faint'],
  }));
  const canvas = new Canvas({ columns: totals.length * pitch + Number(pitch === 1), rows: rows + 2 }).stamp(
    0,
    0,
    drawBars(bars, rows, pitch),
  );
  totals.forEach(({ possible, yours }, index) => {
    const mark = yours ? '▲' : possible ? '─' : ' ';
    canvas.write(index * pitch, rows, mark.repeat(yours ? Math.max(1, pitch - 1) : pitch), {
      ink: colours[yours ? 'warm' : 'muted'],
    });
  });
  const chosen = totals.find(({ yours }) => yours)?.total ?? view.options.target;
  totals.forEach(({ total }, index) => {
    const labelled =
      total === chosen || pitch > 2 || (total % 5 === 0 && Math.abs(total - chosen) * pitch > 2);
    const ink = colours[total === chosen ? 'warm' : 'muted'];
    if (labelled) canvas.write(index * pitch, rows + 1, String(total), { ink, bold: total === chosen });
  });
  return canvas;
}

/** The game as it stood before the die that is still rolling. */
function settled({ view, progress }: Scene<Dice>): DiceView {
  if (progress === 1) return view;
  return { ...view, rolls: view.rolls.slice(0, -1), total: view.total - (view.rolls.at(-1) ?? 0) };
}

export function DiceScene({ scene, onClick }: { scene: Scene<Dice>; onClick?: () => void }): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const view = settled(scene);
  const fits = DIE_SIZES.filter(
    ({ columns, rows }) => ROLLS * (columns + GAP) <= room.columns && 3 * rows <= room.rows,
  );
  const size = fits[0] ?? DIE_SIZES.at(-1) ?? DIE_SIZES[0];
  const gaveUp = scene.status.over && scene.view.rolls.length < ROLLS;
  const gap = room.compact ? 0 : 1;
  const tumbling = 1 + ((Math.round(scene.progress * 7) * 5 + view.total) % FACES);
  const faceOf = (index: number): number =>
    view.rolls[index] ?? (index < scene.view.rolls.length ? tumbling : 0);
  const chartRows = clamp(room.rows - size.rows - 4 - 3 * gap, 1, size.rows + 1);
  const pitch = clamp(Math.floor(room.columns / 26), 1, Math.floor(size.columns / 5) + 1);
  return (
    <Box flexDirection="column" alignItems="center" gap={gap}>
      <Box gap={GAP}>
        {Array.from({ length: ROLLS }, (_, index) => (
          <Picture
            key={index}
            canvas={drawDie({ size, painted: theme.painted, face: faceOf(index) })}
            onClick={onClick}
          />
        ))}
      </Box>
      <Box flexDirection="column" alignItems="center">
        <Text>
          {view.rolls.length === ROLLS && `[${view.rolls.join(' ')}]   `}
          {t('Total')}{' '}
          <Text {...theme.text.warm} bold>
            {view.total}
          </Text>
          {`   ${t('Target {target}', { target: view.options.target })}`}
        </Text>
        <Text {...theme.text.muted}>{gaveUp ? t('The game was given up.') : diceOdds(view).text}</Text>
      </Box>
      <Picture canvas={drawChart(view, theme, chartRows, pitch)} />
    </Box>
  );
}
