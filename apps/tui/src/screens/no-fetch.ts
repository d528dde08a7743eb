// Ink's layout engine holds its WebAssembly as text, but reads it with `fetch` if there is one. That loads Node's whole
// HTTP client, which is a tenth of the time to the first frame. Nothing in Parlour calls `fetch`, so this comes first.
Reflect.deleteProperty(globalThis, 'fetch');
