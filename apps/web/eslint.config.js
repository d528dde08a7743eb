// Only ESLint can read the templates and types of Vue files. Oxlint has every other rule, and every other file.
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  ts.configs.strictTypeCheckedOnly,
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
      // An export states its type even where it could be inferred.
      '@typescript-eslint/no-unnecessary-type-annotations': 'off',
      // The type checker already makes a component deal with an optional prop that is missing.
      'vue/require-default-prop': 'off',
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
    rules: { '@typescript-eslint/no-unused-vars': 'error', 'vue/no-v-html': 'error' },
  },
);
