import type { PieceColour } from '@parlour/engine';

/** Each colour as a piece, as text on that piece, and as text on a card. */
export const SHADES: Readonly<Record<PieceColour, { piece: string; on: string; ink: string }>> = {
  red: { piece: '#cf3f24', on: '#fff', ink: '#bd2b1c' },
  yellow: { piece: '#f7d04f', on: '#1b2628', ink: '#8a6100' },
  blue: { piece: '#2563c9', on: '#fff', ink: '#1d55b3' },
  green: { piece: '#63c46c', on: '#10240f', ink: '#1c7530' },
  purple: { piece: '#8a4bc4', on: '#fff', ink: '#7637b0' },
  white: { piece: '#f8f4ea', on: '#1b2628', ink: '#525f62' },
  black: { piece: '#17191c', on: '#fff', ink: '#1b2628' },
};
