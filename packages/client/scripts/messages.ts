// Finds every message in the source: the literals given to `t`, `msg`, `refuse` and a voice's `say`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor, type ESTree } from 'vite';
import { compileScript, parse } from 'vue/compiler-sfc';
import { keyOf } from '../src/translator.ts';

export const LOCALES: string = join(import.meta.dirname, '../locales');
const ROOT = join(import.meta.dirname, '../../..');
const FOLDERS = [
  'packages/engine',
  'packages/ai',
  'packages/online',
  'packages/client',
  'apps/server',
  'apps/web',
  'apps/tui',
];
/** What only a developer reads stays English. */
const FOR_DEVELOPERS = /\/(generated|conformance|arena|gtp|nboard|outsiders)\b/;
/** Which arguments of each function are messages. */
const MESSAGE_ARGUMENTS: ReadonlyMap<string, readonly number[]> = new Map([
  ['t', [0]],
  ['msg', [0]],
  ['refuse', [1]],
  ['say', [1, 2]],
]);

export interface Message {
  readonly text: string;
  readonly context: string | undefined;
  readonly file: string;
}

export interface Extraction {
  /** By their keys, in the order of the source. */
  readonly messages: ReadonlyMap<string, Message>;
  /** The places where a message is put together from pieces, and so cannot be translated. */
  readonly joined: readonly string[];
}

function scriptOf(file: string): string {
  const source = readFileSync(join(ROOT, file), 'utf8');
  if (!file.endsWith('.vue')) return source;
  const { descriptor } = parse(source);
  const { scriptSetup } = descriptor;
  if (!scriptSetup) return '';
  // The compiler would read other files for the types of props, which hold no message.
  const bare = source.replace(scriptSetup.content, '\nconst none = 0;\n');
  const template = compileScript(parse(bare).descriptor, { id: file, inlineTemplate: true }).content;
  return `${scriptSetup.content}\n${template.replace(/^import .*$|^export default/gm, '')}`;
}

function nameOf(callee: ESTree.Expression): string {
  const named = callee.type === 'MemberExpression' ? callee.property : callee;
  return named.type === 'Identifier' ? named.name : '';
}

/** The values that an argument can have: both sides of a condition, or else itself. */
function branchesOf(node: ESTree.Argument | undefined): ESTree.Argument[] {
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(branchesOf);
  return node ? [node] : [];
}

function textOf(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export function extractMessages(): Extraction {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
      .map((name) => `${folder}/src/${name.replaceAll('\\', '/')}`)
      .filter((file) => /\.(tsx?|vue)$/.test(file) && !FOR_DEVELOPERS.test(file))
      .sort(),
  );
  const messages = new Map<string, Message>();
  const joined: string[] = [];
  for (const file of files) {
    const script = scriptOf(file);
    const onCall = ({ callee, arguments: given }: ESTree.CallExpression): void => {
      const context = nameOf(callee) === 't' ? textOf(given[2]) : undefined;
      for (const node of (MESSAGE_ARGUMENTS.get(nameOf(callee)) ?? []).flatMap((at) =>
        branchesOf(given[at]),
      )) {
        const text = textOf(node);
        if (text && !messages.has(keyOf(text, context)))
          messages.set(keyOf(text, context), { text, context, file });
        if (text === undefined && ['TemplateLiteral', 'BinaryExpression'].includes(node.type))
          joined.push(`${file}: ${script.slice(node.start, node.end).slice(0, 60)}`);
      }
    };
    new Visitor({ CallExpression: onCall }).visit(parseSync(file.replace(/\.vue$/, '.ts'), script).program);
  }
  return { messages, joined };
}
