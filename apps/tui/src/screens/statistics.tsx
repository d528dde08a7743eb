import { describeRating, RATING_NOTE, ratingOf, sortByLevel, type Rating } from '@parlour/ai';
import { gameIds, games } from '@parlour/engine';
import { describeRivalry, type Listing, type Standing } from '@parlour/engine/saves';
import { Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { rivalries, statistics } from '../storage/saves.ts';
import { useListing } from '../ui/hooks/use-listing.ts';
import { useRoom } from '../ui/layout.ts';
import { fit } from '../ui/text.ts';
import { useTheme, type Theme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { Reader } from '../ui/widgets/reader.tsx';
import { drawRatings } from './rating-chart.ts';

const HELP = [
  'Only games that were finished here count. Those between people are listed apart.',
  'Assisted games had a hint or an undo. A streak is wins in a row, up to your latest game, and an assisted win does not lengthen it.',
  `A rating is worked out by Glicko-2. ${RATING_NOTE}`,
];
const HEADINGS = ['Won', 'Lost', 'Drawn', 'Assisted', 'Streak', 'Best'];
const LABEL_COLUMNS = 19;
const BAR_COLUMNS = 8;

function inColumns(cells: readonly (string | number)[]): string {
  return cells
    .map((cell, index) => String(cell).padStart(Math.max(6, (HEADINGS[index]?.length ?? 0) + 1)))
    .join('');
}

const FIGURE_COLUMNS = inColumns(HEADINGS).length;

/** In a narrow window the labels give way to the figures. */
function useLabelColumns(): number {
  return Math.min(LABEL_COLUMNS, useRoom().columns - FIGURE_COLUMNS);
}

function StandingLine({ standing }: { readonly standing: Standing }): ReactElement {
  const { text } = useTheme();
  const labelColumns = useLabelColumns();
  const hasBar = useRoom().columns > LABEL_COLUMNS + FIGURE_COLUMNS + BAR_COLUMNS;
  const { level = 'alone', wins, losses, draws, assisted, streak, bestStreak } = standing;
  const won = Math.round((BAR_COLUMNS * wins) / (wins + losses + draws));
  return (
    <>
      {fit(`  ${level}`, labelColumns)}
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
      {'  '}Rating <Text bold>{rating.rating}</Text>
      <Text {...text.muted}> on Parlour's own scale</Text>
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
  const standings = useMemo(() => listing && sortByLevel(statistics(listing.saves)), [listing]);
  const ratings = useMemo(
    () => new Map(gameIds.map((id) => [id, ratingOf(id, listing?.saves ?? [])])),
    [listing],
  );
  const lines = gameIds.flatMap((id) => {
    const ofGame = (standings ?? []).filter(({ game }) => game === id);
    const heading = (
      <>
        <Text {...text.accent} bold>
          {fit(games[id].title, labelColumns)}
        </Text>
        <Text {...text.muted}>{inColumns(HEADINGS)}</Text>
      </>
    );
    return ofGame.length === 0
      ? []
      : [
          heading,
          ...ofGame.map((each) => <StandingLine standing={each} />),
          ...ratingLines(ratings.get(id), theme),
          ' ',
        ];
  });
  const friends = rivalries(listing?.saves ?? []).map(
    (each) => `  ${games[each.game].title}: ${describeRivalry(each)}`,
  );
  const heading = (
    <Text {...text.accent} bold>
      Between people
    </Text>
  );
  return (
    <Frame title="Statistics" help={HELP}>
      {standings?.length === 0 && friends.length === 0 ? (
        <Text {...text.muted}>Finish a game, and your results will be counted here.</Text>
      ) : (
        <Reader paragraphs={[]} after={[...lines, ...(friends.length > 0 ? [heading, ...friends] : [])]} />
      )}
    </Frame>
  );
}
