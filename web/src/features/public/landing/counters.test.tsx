import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { passTime, show } from '@/lib/testing/show';
import { Counters } from './counters';

/** There is no layout here, so the test says when an observed element comes into view. */
function controlScrolling() {
  const watching = new Set<(entries: object[]) => void>();
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(private readonly report: (entries: object[]) => void) {}
      observe = () => watching.add(this.report);
      disconnect = () => watching.delete(this.report);
    },
  );
  return (isIntersecting: boolean) =>
    act(() => watching.forEach((report) => report([{ isIntersecting }])));
}

const figures = () =>
  screen.getAllByRole('definition').map((each) => each.querySelector('[aria-hidden]')?.textContent);

test('the counters count up once in view, and are labelled while they are samples', () => {
  vi.useFakeTimers();
  const setInView = controlScrolling();
  show(<Counters />);
  const terms = screen.getAllByRole('term').map((each) => each.textContent);
  expect(terms).toEqual(['Usuarios', 'Contratos', 'Países']);
  expect(screen.getByText('Cifras de ejemplo')).toBeVisible();
  setInView(false);
  expect(figures()).toEqual(['250', '500', '11']);

  setInView(true);
  expect(figures()).toEqual(['0', '0', '0']);
  passTime(750);
  expect(figures()).toEqual(['125', '250', '6']);
  passTime(1000);
  expect(figures()).toEqual(['250', '500', '11']);

  setInView(true);
  expect(figures()).toEqual(['250', '500', '11']);
});
