import { currentLocale } from '@parlour/engine/internal';
import { readsUtf8, type ColourDepth } from './capabilities.ts';
import { escapeFor, type Cell, type Style } from './style.ts';
import { styledCharsFromTokens } from './styled-text.ts';
import widthOf from './width.ts';

const LOOKALIKES: Readonly<Record<string, string>> = {
  '-': '─━–·',
  '|': '│┃',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼',
  '<': '‹←◄«',
  '>': '›→►»',
  "'": '’',
  ' ': '\u00a0\u202f',
  '^': '↑▲',
  v: '↓▼',
  '*': '•●',
  o: '○œ',
  x: '×',
  '~': '…',
  '#': '█▇▆▅■',
  '=': '▄▃',
  _: '▂▁',
  '.': '░',
  S: '♠',
  H: '♥',
  D: '♦',
  C: '♣',
};

const STAND_INS = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, glyphs]) =>
    Array.from(glyphs, (glyph) => [glyph, plain] as const),
  ),
);

/** One ASCII character to stand for any glyph: a lookalike, its letter without the accent, or a question mark. */
function toAscii(glyph: string): string {
  if (glyph.length === 1 && glyph <= '~') return glyph;
  return STAND_INS.get(glyph) ?? /^[ -~]/.exec(glyph.normalize('NFD'))?.[0] ?? '?';
}

/** Lines and marks in ASCII, with the letters of words left as they are. */
function toAsciiMark(glyph: string): string {
  return /\p{L}/u.test(glyph) ? glyph : (STAND_INS.get(glyph) ?? glyph);
}

/** How glyphs are spelt without Unicode. Japanese has no spelling in ASCII, so whoever asks for it gets it. */
function plainSpelling(): (glyph: string) => string {
  return readsUtf8(process.env, process.platform) || currentLocale().startsWith('ja') ? toAsciiMark : toAscii;
}

// Ink cannot say where a piece of text landed, so the cursor's place travels in the frame as a style: overline.
const CARET = '\x1b[53m';

/** Marks a character of Ink's text as the one that the terminal's own cursor stands on. */
export function withCaret(character: string): string {
  return `${CARET}${character}\x1b[55m`;
}

/** Cells to lay over the text, and where their top left corner goes. */
export interface Overlay {
  readonly rows: readonly (readonly (Cell | undefined)[])[];
  readonly origin: () => { readonly x: number; readonly y: number };
}

/** How everything is shown. `page` colours whatever has no colour of its own. */
export interface Look {
  readonly depth: ColourDepth;
  readonly unicode: boolean;
  readonly page: Style;
}

interface Screen {
  readonly columns: number;
  readonly rows: number;
  write(text: string): void;
}

/** A cell as it is sent. The second half of a wide character has an empty glyph. */
interface Spot {
  readonly glyph: string;
  readonly escape: string;
  readonly hasCaret?: boolean;
}

const BLANK: Spot = { glyph: ' ', escape: '' };
const BEGIN_FRAME = '\x1b[?2026h';
const HIDE_CURSOR = '\x1b[?25l';
const END_FRAME = '\x1b[0m\x1b[?2026l';
// Erasing downwards from the top, unlike erasing the screen, pushes nothing into any terminal's scrollback.
const ERASE = '\x1b[H\x1b[J';
// Every terminal agrees that these are one column wide. After any other, the cursor is placed afresh.
const SURELY_NARROW = /^[ -~\u2500-\u259f]$/;

/** What shows the cursor in a frame's text field, where an input method then draws. Empty if there is none. */
function showCaret(frame: readonly Spot[][]): string {
  const columns = frame.map((row) => row.findIndex((spot: Spot | undefined) => spot?.hasCaret));
  const y = columns.findIndex((x) => x >= 0);
  return y < 0 ? '' : `\x1b[${y + 1};${(columns[y] ?? 0) + 1}H\x1b[?25h`;
}

function spotsOf(line: string): Spot[] {
  return styledCharsFromTokens(line).flatMap(({ value: glyph, styles }) => {
    const codes = styles.map(({ code }) => code).join('');
    const escape = codes.replace(CARET, '');
    const width = widthOf(glyph);
    const spots = [{ glyph: width === 0 ? ' ' : glyph, escape, hasCaret: escape !== codes }];
    return width > 1 ? [...spots, { glyph: '', escape }] : spots;
  });
}

/**
 * Puts Ink's frames on the terminal, with pictures laid over them, and sends only the cells that changed.
 *
 * Ink's own writer erases the scrollback when a frame fills the window, draws nothing when `CI` is set, and
 * reparses every coloured cell of a board for each frame. So Ink lays out and styles the text, and this shows it.
 */
export class Display {
  readonly #screen: Screen;
  readonly #overlays = new Set<Overlay>();
  #look: Look = { depth: 'none', unicode: false, page: {} };
  #lines: readonly string[] = [];
  #parsed = new Map<string, Spot[]>();
  #shown: Spot[][] | undefined;
  #caret = '';
  #due = false;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  setText(frame: string): void {
    this.#lines = frame.split('\n');
    this.#schedule();
  }

  setLook(look: Look): void {
    this.#look = look;
    this.redraw();
  }

  /** Shows a picture until the returned function is called. */
  lay(overlay: Overlay): () => void {
    this.#overlays.add(overlay);
    this.#schedule();
    return () => {
      this.#overlays.delete(overlay);
      this.#schedule();
    };
  }

  /** Draws everything again, for when the terminal may no longer show what was sent. */
  redraw(): void {
    this.#shown = undefined;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#due) return;
    this.#due = true;
    setImmediate(() => {
      this.#due = false;
      this.#send(this.#compose());
    });
  }

  #compose(): Spot[][] {
    const { columns, rows } = this.#screen;
    this.#parsed = new Map(this.#lines.map((line) => [line, this.#parsed.get(line) ?? spotsOf(line)]));
    const frame = Array.from({ length: rows }, (_, y) => [...(this.#parsed.get(this.#lines[y] ?? '') ?? [])]);
    for (const overlay of this.#overlays) {
      const origin = overlay.origin();
      overlay.rows.forEach((cells, y) => {
        const row = frame[origin.y + y] ?? [];
        cells.forEach((cell, x) => {
          if (cell) row[origin.x + x] = { glyph: cell.glyph, escape: escapeFor(cell, this.#look.depth) };
        });
      });
    }
    return frame.map((row) => row.slice(0, columns));
  }

  #send(frame: Spot[][]): void {
    const { depth, unicode, page } = this.#look;
    const reset = `\x1b[0m${escapeFor(page, depth)}`;
    // Not every terminal erases in the current colour, so a coloured page is painted cell by cell.
    const erased = page.paper ? undefined : BLANK;
    let output = this.#shown ? '' : `\x1b[0m${ERASE}`;
    let pen: string | undefined;
    const spell = unicode ? (glyph: string): string => glyph : plainSpelling();
    const keepsWide = spell !== toAscii;

    frame.forEach((row, y) => {
      const old = this.#shown?.[y];
      let cursor: number | undefined;
      for (let x = 0; x < this.#screen.columns; x++) {
        const { glyph, escape } = row[x] ?? BLANK;
        const was = old ? (old[x] ?? BLANK) : erased;
        if ((glyph === was?.glyph && escape === was.escape) || (glyph === '' && keepsWide)) continue;
        if (cursor !== x) output += `\x1b[${y + 1};${x + 1}H`;
        if (pen !== escape) output += reset + (pen = escape);
        // A terminal may think a wide character narrow, and would leave its second cell as it was.
        if (keepsWide && row[x + 1]?.glyph === '') output += `  \x1b[${x + 1}G`;
        output += spell(glyph);
        cursor = SURELY_NARROW.test(glyph) ? x + 1 : undefined;
      }
    });
    this.#shown = frame;
    const caret = showCaret(frame);
    if (output || caret !== this.#caret)
      this.#screen.write(BEGIN_FRAME + (this.#caret && HIDE_CURSOR) + output + caret + END_FRAME);
    this.#caret = caret;
  }
}
