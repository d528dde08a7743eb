import type { Rating } from '@parlour/ai';
import { describeRating, RATING_NOTE } from '@parlour/ai/internal';
import { resultsOf } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import type { Listing, Standing } from '@parlour/engine/saves';
import { describeRivalry } from '@parlour/engine/saves/internal';
import { Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { rivalries } from '../storage/saves.ts';
import { gameOf, games } from '../games/installed.ts';
import widthOf from '../terminal/width.ts';
import { useListing } from '../ui/hooks/use-listing.ts';
import { useRoom } from '../ui/layout.ts';
import { fit, fitRight } from '../ui/text.ts';
import { useTheme, type Theme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { Reader } from '../ui/widgets/reader.tsx';
import { titleColumns } from './list-columns.ts';
import { drawRatings } from './rating-chart.ts';

const HELP = [
  msg('Only games that were finished here count. Those between people are listed apart.'),
  msg(
    'Assisted games had a hint or an undo. A streak is wins in a row, up to your latest game, and an assisted win does not lengthen it.',
  ),
];

function headings(): string[] {
  return [t('Won'), t('Lost'), t('Drawn'), t('Assisted'), t('Streak'), t('Best', undefined, 'streak')];
}

const BAR_COLUMNS = 8;

function inColumns(cells: readonly (string | number)[]): string {
  return cells
    .map((cell, index) => fitRight(String(cell), Math.max(6, widthOf(headings()[index] ?? '') + 1)))
    .join('');
}

function headingLine(): string {
  return inColumns(headings());
}

/** In a narrow window the labels give way to the figures. */
function useLabelColumns(): number {
  return Math.min(titleColumns(), useRoom().columns - widthOf(headingLine()));
}

function StandingLine({ standing }: { readonly standing: Standing }): ReactElement {
  const { text } = useTheme();
  const labelColumns = useLabelColumns();
  const hasBar = useRoom().columns > titleColumns() + widthOf(headingLine()) + BAR_COLUMNS;
  const { level = 'alone', wins, losses, draws, assisted, streak, bestStreak } = standing;
  const won = Math.round((BAR_COLUMNS * wins) / (wins + losses + draws));
  return (
    <>
      {fit(`  ${levelName(level)}`, labelColumns)}
      {inColumns([wins, losses, draws, assisted, streak, bestStreak])}
      {hasBar && <Text {...text.good}> {'■'.repeat(won)}</Text>}
      {hasBar && <Text {...text.faint}>{'·'.repeat(BAR_COLUMNS - won)}</Text>}
    </>
  );
}

function ratingLines(rating: Rating | undefined, { text }: Theme): ReactElement[] {
  if (!rating?.history.length) return [];
  return [
    <>
      {`  ${t('Rating')} `}
      <Text bold>{rating.rating}</Text>
      <Text {...text.muted}> {t("on Parlour's own scale")}</Text>
    </>,
    ...drawRatings(rating.history, '•').map(({ label, plot }) => (
      <>
        <Text {...text.muted}>{label} │ </Text>
        <Text {...text.accent}>{plot}</Text>
      </>
    )),
    <Text {...text.muted}>{`  ${describeRating(rating)}`}</Text>,
  ];
}

/** Results for each game and level. `known` is counted until the games have been read again. */
export function StatisticsScreen({ known }: { readonly known: Listing | undefined }): ReactElement {
  const theme = useTheme();
  const { text } = theme;
  const labelColumns = useLabelColumns();
  const [listing] = useListing(known);
  const results = useMemo(() => resultsOf(games, listing?.saves ?? []), [listing]);
  const lines = results.flatMap(({ game, standings, rating }) => {
    const heading = (
      <>
        <Text {...text.accent} bold>
          {fit(t(game.title), labelColumns)}
        </Text>
        <Text {...text.muted}>{headingLine()}</Text>
      </>
    );
    return standings.length === 0
      ? []
      : [
          heading,
          ...standings.map((each) => <StandingLine standing={each} />),
          ...ratingLines(rating, theme),
          ' ',
        ];
  });
  const friends = rivalries(listing?.saves ?? []).map(
    (each) =>
      `  ${t('{game}: {record}', { game: t(gameOf(each.game).title), record: describeRivalry(each) })}`,
  );
  const heading = (
    <Text {...text.accent} bold>
      {t('Between people')}
    </Text>
  );
  return (
    <Frame
      title={t('Statistics')}
      help={[
        ...HELP.map((paragraph) => t(paragraph)),
        t('A rating is worked out by Glicko-2. {note}', { note: t(RATING_NOTE) }),
      ]}
    >
      {listing && lines.length === 0 && friends.length === 0 ? (
        <Text {...text.muted}>{t('Finish a game, and your results will be counted here.')}</Text>
      ) : (
        <Reader paragraphs={[]} after={[...lines, ...(friends.length > 0 ? [heading, ...friends] : [])]} />
      )}
    </Frame>
  );
}
