import { layers } from './scripts/lib/layers.js';

/** @type {(plugin: string, names: string) => Record<string, 'error'>} */
const errors = (plugin, names) =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [`${plugin}/${name}`, 'error']),
  );

const TYPED_RULES = {
  ...errors(
    'typescript',
    `
  await-thenable no-array-delete no-base-to-string no-deprecated no-duplicate-type-constituents
  no-floating-promises no-for-in-array no-generated-empty-object-type no-implied-eval
  no-meaningless-void-operator no-misused-promises no-misused-spread no-mixed-enums
  no-redundant-type-constituents no-unnecessary-boolean-literal-compare no-unnecessary-condition
  no-unnecessary-template-expression no-unnecessary-type-arguments no-unnecessary-type-assertion
  no-unnecessary-type-conversion no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment
  no-unsafe-call no-unsafe-class-instance-assignment no-unsafe-enum-assignment no-unsafe-enum-comparison
  no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus no-useless-default-assignment
  only-throw-error prefer-promise-reject-errors prefer-reduce-type-parameter prefer-return-this-type
  related-getter-setter-pairs require-await unbound-method use-unknown-in-catch-callback-variable`,
  ),
  'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
  'typescript/restrict-plus-operands': [
    'error',
    {
      allowAny: false,
      allowBoolean: false,
      allowNullish: false,
      allowNumberAndString: false,
      allowRegExp: false,
    },
  ],
  'typescript/restrict-template-expressions': ['error', { allowNumber: true }],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
  'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
};

export default {
  plugins: ['import', 'typescript'],
  categories: { correctness: 'error' },
  options: { typeAware: true, denyWarnings: true },
  rules: {
    ...errors(
      'eslint',
      `
  eqeqeq no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
  no-regex-spaces no-useless-assignment no-useless-constructor no-var prefer-const prefer-rest-params
  prefer-spread preserve-caught-error`,
    ),
    ...errors(
      'typescript',
      `
  ban-ts-comment no-dynamic-delete no-empty-object-type no-explicit-any no-extraneous-class
  no-invalid-void-type no-namespace no-non-null-asserted-nullish-coalescing no-non-null-assertion
  no-require-imports no-unnecessary-type-constraint no-unsafe-function-type prefer-literal-enum-member
  unified-signatures`,
    ),
    ...TYPED_RULES,
    'typescript/require-array-sort-compare': 'off',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    // A type written as `import('…')` would pass the layers unseen.
    'typescript/consistent-type-imports': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
  },
  overrides: [
    ...layers,
    {
      files: ['apps/tui/src/**'],
      plugins: ['import', 'typescript', 'react'],
      rules: errors(
        'react',
        'rules-of-hooks unsupported-syntax exhaustive-deps static-components use-memo preserve-manual-memoization incompatible-library immutability globals refs set-state-in-effect error-boundaries purity set-state-in-render',
      ),
    },
    {
      files: ['packages/*/src/**'],
      rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'console'] },
    },
    {
      // Tests and tool settings belong to no type-checked project.
      files: ['**/test/**', '**/*.config.ts', '**/*.js'],
      rules: Object.fromEntries(Object.keys(TYPED_RULES).map((rule) => [rule, 'off'])),
    },
    {
      files: ['**/test/**', '**/*.config.ts', '**/*.js'],
      env: { node: true, browser: true, es2024: true },
      rules: { 'no-undef': 'error', 'typescript/explicit-function-return-type': 'off' },
    },
    {
      // AssemblyScript's number types are all `number` to TypeScript, but its casts choose instructions.
      files: ['packages/ai/assembly/**'],
      rules: { 'typescript/no-unnecessary-type-assertion': 'off' },
    },
    {
      // The kernel's search calls itself through two of its parts, and a call by pointer would slow every node.
      files: ['packages/ai/assembly/{search,ordering,probcut}.ts'],
      rules: { 'import/no-cycle': 'off' },
    },
  ],
};
