import { Observable, t } from '@parlour/engine';
import type { InputEvent } from '../../terminal/decoder.ts';

/** What some keys do. The footer and the help are made from these, so they cannot disagree with the keys. */
export interface Binding {
  readonly keys: readonly string[];
  /** A word or two for the footer. Without one, the keys work but are not listed. */
  readonly label?: string;
  /** How to write the keys, if not as the first of them. */
  readonly caption?: string;
  readonly run: (key: string) => void;
}

/** Who is asked first. A `dialog` silences all the others. */
export const RANKS = ['dialog', 'typing', 'body', 'screen', 'frame'] as const;

/** The keys of one component. */
export interface KeyMap {
  readonly rank: (typeof RANKS)[number];
  readonly bindings: readonly Binding[];
  /** Takes characters: all of them at the `typing` rank, and otherwise those that nothing is bound to. */
  readonly onCharacter?: (character: string) => void;
  readonly onPaste?: (text: string) => void;
  readonly onPasteTooLong?: () => void;
}

/** A binding as it is listed. */
export interface KeyHint {
  readonly key: string;
  readonly caption: string;
  readonly label: string;
}

/** Handles a click at a place in the window, and says whether it was within its area. */
export type ClickTarget = (click: Extract<InputEvent, { type: 'click' }>) => boolean;

function isCharacter(key: string): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** What a Japanese input method makes of single keys, besides their full-width forms. */
const KANA_KEYS: Readonly<Record<string, string>> = {
  あ: 'a',
  い: 'i',
  う: 'u',
  え: 'e',
  お: 'o',
  '、': ',',
  '。': '.',
  '・': '/',
  ー: '-',
  '「': '[',
  '」': ']',
};

/** The key that was pressed to type a character, so that shortcuts and moves work while an input method is on. */
function keyBehind(typed: string): string {
  const key = KANA_KEYS[typed] ?? typed.normalize('NFKC');
  return isCharacter(key) ? key : typed;
}

/** A key's name, as the reader's keyboard has it. */
function keyName(key: string): string {
  const names: Readonly<Record<string, string>> = {
    escape: t('esc', undefined, 'key'),
    enter: t('enter', undefined, 'key'),
    space: t('space', undefined, 'key'),
    arrows: t('arrows', undefined, 'key'),
  };
  return names[key] ?? key;
}

/** Routes input to the components in view. */
export class Controls {
  readonly #keyMaps = new Map<string, KeyMap>();
  readonly #targets = new Set<ClickTarget>();
  readonly #hints = new Observable<readonly KeyHint[]>([]);
  /** The last press, if it was one that acts, and how long it must rest before it counts again. */
  #last: { readonly press: string; at: number; restMs: number } | undefined;

  /** The keys that apply now. It is the same list until they change. */
  readonly hints = this.#hints.snapshot;
  readonly subscribe = this.#hints.subscribe;

  /** Drops the last press if it comes again, until it has rested for this long. It is for when the screen changes hands. */
  fence(restMs: number): void {
    if (this.#last) this.#last.restMs = Math.max(this.#last.restMs, restMs);
  }

  setKeys(owner: string, keyMap: KeyMap | undefined): void {
    if (keyMap) this.#keyMaps.set(owner, keyMap);
    else this.#keyMaps.delete(owner);
    const hints = this.#listHints();
    if (JSON.stringify(hints) !== JSON.stringify(this.hints())) this.#hints.publish(hints);
  }

  /** Sends clicks to a target until the returned function is called. */
  addTarget(target: ClickTarget): () => void {
    this.#targets.add(target);
    return () => void this.#targets.delete(target);
  }

  /** Whether a question must be answered before anything else is done. */
  get inDialog(): boolean {
    return this.#inOrder()[0]?.rank === 'dialog';
  }

  dispatch(event: InputEvent): void {
    if (this.#isRepeat(event)) return;
    const maps = this.#inOrder();
    if (event.type === 'key') this.press(event.key);
    else if (event.type === 'click') [...this.#targets].some((target) => target(event));
    else if (event.type === 'paste') maps.find((map) => map.onPaste)?.onPaste?.(event.text);
    else if (event.type === 'paste-too-long') maps.find((map) => map.onPasteTooLong)?.onPasteTooLong?.();
  }

  press(typed: string): void {
    const key = this.#inOrder()[0]?.rank === 'typing' ? typed : keyBehind(typed);
    const binding = this.#bindings().get(key);
    const arrow = /^(?:alt|ctrl)\+(left|right|up|down)$/.exec(key)?.[1];
    if (binding) binding.run(key);
    else if (arrow) this.press(arrow);
    else if (isCharacter(key))
      this.#inOrder()
        .find((map) => map.onCharacter)
        ?.onCharacter?.(key);
  }

  #isRepeat(event: InputEvent): boolean {
    const acts = event.type === 'click' || (event.type === 'key' && ['enter', ' '].includes(event.key));
    const [press, now] = [acts ? JSON.stringify(event) : '', performance.now()];
    const isRepeat = this.#last?.press === press && now - this.#last.at < this.#last.restMs;
    this.#last = acts ? { press, at: now, restMs: isRepeat ? (this.#last?.restMs ?? 0) : 0 } : undefined;
    return isRepeat;
  }

  #inOrder(): KeyMap[] {
    const maps = [...this.#keyMaps.values()].sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
    return maps[0]?.rank === 'dialog' ? maps.slice(0, 1) : maps;
  }

  /** The binding that each key reaches. */
  #bindings(): Map<string, Binding> {
    const maps = this.#inOrder();
    const isTyping = maps[0]?.rank === 'typing';
    const reached = new Map<string, Binding>();
    for (const binding of maps.flatMap((map) => map.bindings))
      for (const key of binding.keys)
        if (!reached.has(key) && !(isTyping && isCharacter(key))) reached.set(key, binding);
    return reached;
  }

  #listHints(): KeyHint[] {
    const reached = this.#bindings();
    return this.#inOrder()
      .flatMap((map) => map.bindings)
      .flatMap((binding) => {
        const { keys, label, caption } = binding;
        const key = keys.find((each) => reached.get(each) === binding);
        if (key === undefined || label === undefined) return [];
        return [{ key, label: t(label), caption: keyName(caption ?? key) }];
      });
  }
}
