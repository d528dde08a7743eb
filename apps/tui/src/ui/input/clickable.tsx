import { Box, measureElement, type BoxProps, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { originOf, type Point } from '../layout.ts';
import { useIsActive } from '../navigation.ts';
import { useServices } from '../services.ts';

/** Takes a click, with its place counted from the corner of what was clicked. */
export type ClickHandler = (at: Point, button: 'left' | 'right') => void;

interface ClickableProps extends BoxProps {
  readonly onClick: ClickHandler | undefined;
  /** Set on the buttons that can answer a dialog. */
  readonly duringDialog?: boolean;
  readonly children?: ReactNode;
}

/** A box that takes mouse clicks. */
export function Clickable({ onClick, duringDialog = false, ...box }: ClickableProps): ReactElement {
  const { controls } = useServices();
  const active = useIsActive();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!active || !onClick || !element) return undefined;
    return controls.addTarget((click) => {
      const origin = originOf(element);
      const { width, height } = measureElement(element);
      const [x, y] = [click.x - origin.x, click.y - origin.y];
      if (x < 0 || y < 0 || x >= width || y >= height || (controls.inDialog && !duringDialog)) return false;
      onClick({ x, y }, click.button);
      return true;
    });
  }, [controls, active, onClick, duringDialog]);
  return <Box ref={ref} {...box} />;
}
