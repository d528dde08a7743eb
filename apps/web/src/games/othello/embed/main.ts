// The entry of embed.js, which defines <parlour-othello> on other people's pages.
import type { RecordViewer } from '@parlour/ai/othello/study/internal';
import { catalogueOf, languageFor, switchCatalogue } from '@parlour/client';
import { refuse, type Result } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { formatPosition, squareName } from '@parlour/engine/othello';
import { h, render } from 'vue';
import EmbeddedBoard from './EmbeddedBoard.vue';
import { ATTRIBUTES, loadReaders, openViewer } from './open.ts';
import './embed.css';

/** The build puts the text of every imported style here. */
declare const EMBED_STYLES: string;

const TAG = 'parlour-othello';
const CATALOGUES = import.meta.glob<string>('../../../../../../packages/client/locales/*.po', {
  eager: true,
  query: '?url',
  import: 'default',
});

// Unlike a style element, a constructed sheet needs nothing of the page's content security policy.
const styles = new CSSStyleSheet();
styles.replaceSync(EMBED_STYLES);

class OthelloElement extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  #viewer: RecordViewer | undefined;
  #unsubscribe: (() => void) | undefined;
  #announced: string | undefined;
  /** Tells each board that is drawn from the last. */
  #key = 0;
  #isStale = true;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styles];
    const everyText = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.attributeChangedCallback()).observe(this, everyText);
  }

  /** The position on show: 64 squares, a space and the side to move. There is none until a game has been read. */
  get current(): string | undefined {
    this.#refresh();
    return this.#viewer && formatPosition(this.#viewer.snapshot().position);
  }

  connectedCallback(): void {
    this.#refresh();
  }

  /** Several changes that are made together are read together. */
  attributeChangedCallback(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#refresh());
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const opened = openViewer(this);
    if (opened) this.#show(opened);
    else {
      loadReaders().then(
        () => this.attributeChangedCallback(),
        () => this.#show(openViewer(this) ?? missingReaders()),
      );
    }
  }

  #show(opened: Result<RecordViewer>): void {
    this.#unsubscribe?.();
    this.#viewer = opened.ok ? opened.value : undefined;
    const lang = currentLocale();
    const content = opened.ok
      ? h(EmbeddedBoard, { key: ++this.#key, viewer: opened.value, lang })
      : h('p', { class: 'problem', role: 'alert', lang }, opened.error.message);
    render(content, this.#root);
    this.#unsubscribe = this.#viewer?.subscribe(() => this.#announce());
    this.#announce();
  }

  #announce(): void {
    const [before, current] = [this.#announced, this.current];
    if (current === undefined) return;
    this.#announced = current;
    if (before === undefined || before === current) return;
    const moves = this.#viewer?.snapshot().path.map(squareName).join('');
    this.dispatchEvent(
      new CustomEvent('move', { bubbles: true, composed: true, detail: { current, moves } }),
    );
  }
}

const missingReaders = (): Result<never> =>
  refuse('not-loaded', 'This game could not be read, since the folder “embed” beside embed.js did not load.');

async function speakPageLanguage(): Promise<void> {
  const language = languageFor([document.documentElement.lang, ...navigator.languages]);
  const [, url] = Object.entries(CATALOGUES).find(([path]) => path.endsWith(`/${language}.po`)) ?? [];
  const response = url === undefined ? undefined : await fetch(url);
  if (response?.ok) await switchCatalogue(catalogueOf(language, await response.text(), []));
}

// What the page's boards need comes first, so that each has its position as soon as the element is defined.
const needsReaders = Array.from(document.querySelectorAll(TAG)).some((element) => !openViewer(element));
void Promise.allSettled([speakPageLanguage(), needsReaders && loadReaders()]).then(() => {
  if (!customElements.get(TAG)) customElements.define(TAG, OthelloElement);
});
