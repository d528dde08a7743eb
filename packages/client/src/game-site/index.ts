import type { CompiledFile } from '../game-file/index.ts';

/** Where the added games are, beside the web app's page. */
export const SITE_FOLDER = 'games/';
export const SITE_INDEX = `${SITE_FOLDER}index.json`;
/** Only a server has this, and pages ask for it again and again. */
export const SITE_STATUS = `${SITE_FOLDER}status.json`;

/** The game files that a site adds to the web app. */
export interface SiteIndex {
  readonly files: readonly (CompiledFile & { readonly style?: string | undefined })[];
  /** Set if Parlour's own games are left out. */
  readonly isOnly: boolean;
  /** Set if the files may change, and are being watched. */
  readonly isWatched: boolean;
}

/** How a server's game files stand now. */
export interface SiteStatus {
  /** The scripts of the last versions that loaded. */
  readonly scripts: readonly string[];
  readonly problems: readonly string[];
}
