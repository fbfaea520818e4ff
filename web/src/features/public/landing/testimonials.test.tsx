import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { passTime, show } from '@/lib/testing/show';
import { Testimonials } from './testimonials';

const testimonial = () => screen.getByRole('figure');
const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }));

beforeEach(() => {
  vi.useFakeTimers();
  show(<Testimonials />);
});

test('the testimonials turn every 5 seconds, and are labelled while they are samples', () => {
  expect(screen.getByText('Testimonios de ejemplo')).toBeVisible();
  passTime(4999);
  expect(testimonial()).toHaveTextContent('Salud Esencial');
  passTime(1);
  expect(testimonial()).toHaveTextContent('Salud Plus');
  passTime(10_000);
  expect(testimonial()).toHaveTextContent('Salud Esencial');
});

test('once paused, they turn only by hand', () => {
  press('Pausar los testimonios');
  passTime(5000);
  expect(testimonial()).toHaveTextContent('Salud Esencial');
  press('Ver el testimonio 3');
  expect(testimonial()).toHaveTextContent('Salud Senior');
});
