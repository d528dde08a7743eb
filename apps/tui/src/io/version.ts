declare const PARLOUR_VERSION: string;

/** The build fills this in from package.json. */
export const VERSION: string = PARLOUR_VERSION;
