// vue-tsc reads components themselves. This is for the linters' TypeScript, which cannot.
declare module '*.vue' {
  import type { DefineComponent } from 'vue';
  const component: DefineComponent;
  export default component;
}
