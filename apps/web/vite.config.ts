import { appendFile, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defaultClientConditions, defineConfig, transformWithOxc, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The server that a static copy should use for live games. Without one, it offers none. */
const SERVER = process.env.PARLOUR_SERVER
  ? new URL(process.env.PARLOUR_SERVER.replace(/\/?$/, '/'))
  : undefined;

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['style', 'img', 'font', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  `connect-src 'self'${SERVER ? ` ${SERVER.origin.replace(/^http/, 'ws')}` : ''}`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy travels in the page, so a host needs no headers. Vite's dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html
      .replace('name="parlour-server" content="', `$&${SERVER?.href ?? ''}`)
      .replace(
        /<meta charset.*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
};

const LICENCES = 'licences.txt';

/** Vite lists the licences of the modules that it bundles. These are the other things that are served. */
const otherLicences: Plugin = {
  name: 'other-licences',
  async writeBundle({ dir = 'dist' }) {
    const require = createRequire(import.meta.url);
    const files = {
      Fraunces: require.resolve('@fontsource-variable/fraunces/LICENSE'),
      Figtree: require.resolve('@fontsource-variable/figtree/LICENSE'),
      Workbox: createRequire(require.resolve('vite-plugin-pwa')).resolve('workbox-build/LICENSE'),
      Parlour: require.resolve('../../LICENSE'),
    };
    for (const [name, file] of Object.entries(files)) {
      await appendFile(join(dir, LICENCES), `\n## ${name}\n\n${await readFile(file, 'utf8')}`);
    }
  },
};

const NOTIFICATIONS = 'notifications.js';

/** The service worker is generated, and loads this script of ours. */
const notifications: Plugin = {
  name: 'notifications',
  async generateBundle() {
    const path = join(import.meta.dirname, 'src/live/notifications.worker.ts');
    const { code } = await transformWithOxc(await readFile(path, 'utf8'), path);
    this.emitFile({ type: 'asset', fileName: NOTIFICATIONS, source: code.replace('export {};', '') });
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Parlour',
    short_name: 'Parlour',
    description: 'Dice, Twenty-One Sticks, Battleship and Othello.',
    lang: 'en-GB',
    theme_color: '#f4efe6',
    background_color: '#f4efe6',
    categories: ['games'],
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,txt}'],
    maximumFileSizeToCacheInBytes: 16_000_000,
    // A language is fetched only by those who use it.
    runtimeCaching: [
      { urlPattern: /\.po$/, handler: 'CacheFirst', options: { cacheName: 'languages' } },
      // A site's own games change apart from the app.
      {
        urlPattern: /\/games\/[\w-]+\.\w+$/,
        handler: 'NetworkFirst',
        options: { cacheName: 'games', networkTimeoutSeconds: 2, expiration: { maxEntries: 100 } },
      },
    ],
    importScripts: [NOTIFICATIONS],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Every screen is a fragment of the one page, and other paths of the host are not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

/** What loads together compresses better, and arrives sooner, as one file than as sixty. The first to need a module has it. */
const CHUNKS = [
  { name: 'home', tags: ['$initial'] },
  { name: 'library', test: /services[\\/]library\.ts$/ },
  { name: 'table', test: /(pages[\\/]PlayPage\.vue|services[\\/]dealer\.ts)$/ },
  { name: 'grid', test: /SquareGrid\.vue$/ },
  {
    debugName: 'each game',
    name: (path: string) => /games[\\/](\w+)[\\/]screens\.ts$/.exec(path)?.[1]?.concat('-screens') ?? null,
  },
];

export default defineConfig({
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false } }),
    contentSecurityPolicy,
    otherLicences,
    notifications,
    offline,
  ],
  resolve: { conditions: ['@parlour/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  // The policy refuses data: URLs. The one large chunk is Othello's weights, which only a worker loads.
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    chunkSizeWarningLimit: 4_000,
    reportCompressedSize: false,
    license: { fileName: LICENCES },
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
