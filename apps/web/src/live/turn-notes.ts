/** What a notification shows, and the address that it opens, relative to the app. */
export interface TurnNote {
  readonly body: string;
  readonly path: string;
}

/** What the page leaves in a cache for the service worker, as a push holds only a tag. It is in the reader's language. */
export interface TurnNotes {
  readonly title: string;
  readonly lang: string;
  readonly byTag: Readonly<Record<string, TurnNote>>;
  /** The tags of the games in which it is this person's move. */
  readonly waiting: readonly string[];
}

/** Names both the cache and its one entry. The service worker is built alone, so it repeats the word. */
export type NotesName = 'turn-notes';
