import { act, render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { vi } from 'vitest';

/** Draws a component as if the browser were at an address. Find its parts with `screen`. */
export const show = (component: ReactNode, address = '/') =>
  render(<MemoryRouter initialEntries={[address]}>{component}</MemoryRouter>);

/** Moves the timers of a test that has called `vi.useFakeTimers()`. */
export function passTime(milliseconds: number) {
  act(() => void vi.advanceTimersByTime(milliseconds));
}
