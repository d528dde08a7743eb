import { useEffect, useState } from 'react';
import { useSettings } from '../services.ts';

const FRAME_MS = 50;

/** Runs from 0 to 1 each time that `id` rises. It rests at 1, with no timer running, at all other times. */
export function useAnimation(id: number, durationMs: number): number {
  const frames = useSettings().animation ? Math.round(durationMs / FRAME_MS) : 0;
  const [state, setState] = useState({ id, framesLeft: 0 });
  const framesLeft = id === state.id ? state.framesLeft : id > state.id ? frames : 0;
  if (id !== state.id) setState({ id, framesLeft });

  useEffect(() => {
    if (framesLeft === 0) return undefined;
    const timer = setTimeout(() => setState({ id, framesLeft: framesLeft - 1 }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [id, framesLeft]);
  return frames === 0 ? 1 : 1 - framesLeft / frames;
}
