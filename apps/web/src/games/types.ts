import type { GamePlugin } from '@parlour/ai';
import type { Prompt, Result, Seat, Shape, Snapshot } from '@parlour/engine';
import type { Collection, Save } from '@parlour/engine/saves';
import type { Component, VNode } from 'vue';
import type { RouteLocationRaw, RouteRecordRaw } from 'vue-router';
import type { Note } from '../services/sound.ts';
import type { IconName } from '../ui/icons.ts';

/** One moment of a game, as a table draws it. It comes from a game in play or from a replay. */
export type Frame<T extends Shape = Shape> = Pick<
  Snapshot<T>,
  'phase' | 'status' | 'turn' | 'viewer' | 'view' | 'moves' | 'log' | 'players' | 'names'
>;

/** What every game's table is given. */
export interface TableProps<T extends Shape = Shape, Overlay = unknown> {
  frame: Frame<T>;
  /** Only a table in play has controls. A replay's has none. */
  controls?: TableControls<T, Overlay>;
}

/** How a table takes part in a game in play. */
export interface TableControls<T extends Shape = Shape, Overlay = unknown> {
  /** Tells this game from any other on the device. */
  readonly id: string;
  /** The move that a hint suggests. */
  readonly hint: T['move'] | undefined;
  /** The places that a hint or a warning speaks of. */
  readonly marked: readonly T['move'][];
  /** The game's overlay, while it is on and has been worked out for this turn. */
  readonly overlay: Overlay | undefined;
  /** Plays, and shows the reason if it is refused. */
  play(...moves: readonly T['move'][]): void;
  withdraw(move: T['move']): void;
  /** Takes typed moves in the game's place, for as long as the calling component lives. */
  takeTyping(handle: (text: string) => Result<unknown>): void;
  /** Gives what an adviser needs, if it is a person's turn and aids are allowed. It marks the game as assisted. */
  consult(): Result<Prompt<T>>;
  /** Stores the game though nobody has moved yet. */
  keep(): void;
  /** Shows and announces why something cannot be done. */
  refuse(reason: string): void;
  rematch(): void;
}

/** What every game's coach is given: the last frame of a finished game. */
export interface CoachProps<T extends Shape = Shape> {
  frame: Frame<T>;
  /** The moment on show, in a replay. */
  shown?: Frame<T>;
}

/** What a game's remark is given. */
export interface RemarkProps<T extends Shape = Shape> {
  frame: Frame<T>;
  /** Only a game that is saved on this device has one. */
  id?: string;
}

/** A function is declared as a method, so that one game's component fits where any game's is wanted. */
type ComponentOf<Props> = (new () => { $props: Props }) | { draw(props: Props): VNode }['draw'];

/** The part of a game that is loaded only when it is played. */
export interface GameScreens<T extends Shape = Shape, Overlay = unknown> {
  /** An element marked `data-autofocus` gets the keyboard. */
  readonly table: ComponentOf<TableProps<T, Overlay>>;
  /** How many times wider than it is tall the table likes to be, beside the panel. It is square by default. */
  readonly aspect?: number;
  /** A lighter picture for an event's wall, which shows dozens. Without one, the wall shrinks the table. */
  readonly miniature?: { readonly picture: ComponentOf<{ frame: Frame<T> }>; readonly aspect: number };
  /** It is given the game's `options`. */
  readonly rulesPicture: Component;
  /** Comments on a finished game. */
  readonly coach?: ComponentOf<CoachProps<T>>;
  /** A few words beside the status, such as the name of the opening. */
  readonly remark?: ComponentOf<RemarkProps<T>>;
  /** A tool button of the game's own, in play and in a replay. */
  readonly tool?: Component;
  /** One more way to share a game, at the foot of the Share dialog. It is given the `save`. */
  readonly share?: Component;
  /** Draws what stands for a seat, such as a disc. */
  readonly seatMark?: ComponentOf<{ seat: Seat }>;
  /** A typed move, as an example for the field. A game with none has no field. */
  example?(view: T['view']): string;
  /** Replaces the engine's instruction, where the table works differently from typing. */
  instruct?(view: T['view']): string | undefined;
  score?(view: T['view'], seat: Seat): { readonly value: number; readonly outOf?: number };
  /** How long the computer's next move should seem to take, in milliseconds. */
  pace?(view: T['view']): number;
  sound(event: T['event']): readonly Note[];
}

/** A button that leads somewhere. */
export interface GameLink<To = RouteLocationRaw> {
  readonly label: string;
  readonly icon: IconName;
  readonly to: To;
}

/** A game as the web app is given it. It is part of the first download, so all but the art is imported lazily. */
export interface WebGame<T extends Shape = Shape, Overlay = unknown> extends GamePlugin<T, Overlay> {
  /** An SVG for the game's card, drawn on felt. One is made from the game's first position by default. */
  readonly art?: Component;
  /** Without screens of its own, it gets the general table. */
  readonly load?: () => Promise<{ screens: GameScreens<T, Overlay> }>;
  /** Screens of the game's own. `meta: { table: true }` marks one that uses `TableLayout`. */
  readonly routes?: readonly RouteRecordRaw[];
  /** Where pasted text leads, if it holds a code of the game's own. */
  readonly routeOfCode?: (text: string) => Promise<RouteLocationRaw | undefined>;
  readonly homeLinks?: readonly GameLink[];
  /** Offered with the result, and in the replay of a finished game. */
  readonly afterGame?: readonly GameLink<(save: Save) => RouteLocationRaw>[];
  /** What else the game keeps, which is exported and imported with the saves. */
  readonly collections?: readonly (() => Promise<Collection>)[];
  /** While its file is being written: a tool for local games, given the `session` and `screens`. */
  readonly debugTool?: Component;
  /** While its file is being written: offered for a `save` that no longer replays. */
  readonly rescue?: Component;
}

/** A game with the defaults filled in. */
export type InstalledGame = WebGame & Required<Pick<WebGame, 'art' | 'load'>>;
