// Only ESLint can read the templates of Vue files. Oxlint has every other rule, and every other file.
import typescriptParser from '@typescript-eslint/parser';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';

export default defineConfig(vue.configs['flat/recommended'], prettier, {
  languageOptions: { parserOptions: { parser: typescriptParser } },
  rules: {
    // The type checker already makes a component deal with an optional prop that is missing.
    'vue/require-default-prop': 'off',
    'vue/no-v-html': 'error',
  },
});
