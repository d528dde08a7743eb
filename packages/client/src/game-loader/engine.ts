// Taking the package's own index as a value would pull all of it into each app's first script.
// eslint-disable-next-line no-restricted-imports -- A game file is lent all of the engine, and this uses none of it.
export * from '@parlour/engine';
