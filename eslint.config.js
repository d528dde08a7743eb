import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import reactHooks from 'eslint-plugin-react-hooks';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/lib/layers.js';

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '**/.turbo/', '**/test-results/']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      eqeqeq: 'error',
      // The type checker already finds undefined names, and knows each package's globals.
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  { files: ['apps/tui/src/**'], extends: [reactHooks.configs.flat.recommended] },
  layers,
  {
    files: ['packages/*/src/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'console'] },
  },
  {
    // Oxlint has the rules that need types, wherever there are no Vue files.
    basePath: import.meta.dirname,
    ignores: ['apps/web/**'],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    // Tests and tool settings are linted, but belong to no type-checked project.
    files: ['**/test/**', '**/*.config.ts', '**/*.js'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { 'no-undef': 'error', '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
