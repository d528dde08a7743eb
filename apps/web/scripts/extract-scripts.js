// Oxlint's typed rules pass over Vue files, so each file's scripts are copied out for them, on the same lines.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'vue/compiler-sfc';

const COPIES = 'generated';
const PROJECT = {
  extends: '../tsconfig.json',
  compilerOptions: { rootDirs: ['.', '../src'] },
  include: ['.', '../src/*.d.ts'],
};

/** @type {(name: string, text: string) => void} */
function write(name, text) {
  mkdirSync(dirname(join(COPIES, name)), { recursive: true });
  writeFileSync(join(COPIES, name), text);
}

/** @type {(source: string) => string} */
function scriptsOf(source) {
  const { script, scriptSetup } = parse(source, { sourceMap: false }).descriptor;
  const lines = source.split('\n').fill('');
  for (const { content, loc } of [script, scriptSetup].filter((block) => block !== null))
    for (const [index, line] of content.split('\n').entries()) lines[loc.start.line - 1 + index] = line;
  const generic = scriptSetup?.attrs.generic;
  if (typeof generic === 'string') lines.push(`type ${generic.replace(' extends ', ' = ')};`);
  return `${lines.join('\n')}\nexport default {};\n`;
}

rmSync(COPIES, { recursive: true, force: true });
write('tsconfig.json', JSON.stringify(PROJECT));
for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' }))
  if (name.endsWith('.vue')) write(`${name}.ts`, scriptsOf(readFileSync(join('src', name), 'utf8')));
