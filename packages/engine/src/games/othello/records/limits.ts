import { t } from '../../../core/message.ts';

/** The most that is read at once, in bytes or characters: 128 MiB. The WTHOR archive is 9.4 MB, or 65 MB as GGF. */
export const MAX_RECORDS_SIZE: number = 128 * 1024 * 1024;

/** The most games that are read at once. The WTHOR archive has 137,548. */
export const MAX_GAMES = 1_000_000;

/** How deeply the variations of an SGF or PGN game may nest. */
export const MAX_NESTING = 200;

/** The longest line of a transcript or of positions, and the longest main line of any other game, in characters. */
export const MAX_GAME_LENGTH = 100_000;

/** The longest name, title, event, date or label, in characters. */
export const MAX_DETAIL_LENGTH = 200;

/** How many lines one row of a table may take, where a cell in quotes holds line breaks. */
export const MAX_ROW_LINES = 64;

/** The longest value of JSON, in characters, since it is parsed all at once. A file may have one on each line. */
export const MAX_JSON_LENGTH = 16_000_000;

/** The longest comment, in characters. */
export const MAX_COMMENT_LENGTH = 10_000;

/** The most moves in one game's variations. */
export const MAX_VARIATION_MOVES = 100_000;

export const tooDeep = (): string => t('Its variations nest more than {limit} deep.', { limit: MAX_NESTING });
export const tooLong = (): string => t('It is longer than {limit} characters.', { limit: MAX_GAME_LENGTH });
