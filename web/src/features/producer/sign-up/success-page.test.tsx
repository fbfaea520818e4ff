import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { ProducerSuccessPage } from './success-page';

const pieces = () => screen.getByRole('main').querySelectorAll('[aria-hidden] > span[style]');

test('the confetti can be stopped and started again', async () => {
  show(<ProducerSuccessPage />);
  expect(pieces()).not.toHaveLength(0);
  await userEvent.click(screen.getByRole('button', { name: 'Detener el confeti' }));
  expect(pieces()).toHaveLength(0);
  await userEvent.click(screen.getByRole('button', { name: 'Más confeti' }));
  expect(pieces()).not.toHaveLength(0);
});
