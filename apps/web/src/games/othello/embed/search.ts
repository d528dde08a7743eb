// Named here, so that the rest of the package stays out of the chunk.
export { solve } from '@parlour/ai/othello';
