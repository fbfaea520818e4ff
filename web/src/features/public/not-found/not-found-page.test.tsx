import { screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { passTime, show } from '@/lib/testing/show';
import { NotFoundPage } from './not-found-page';

test('an unknown address goes home after 3 seconds', () => {
  vi.useFakeTimers();
  show(
    <Routes>
      <Route path="/" element={<h1>Inicio</h1>} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>,
    '/no-existe',
  );
  passTime(2999);
  expect(screen.getByRole('heading')).toHaveTextContent('Ruta no encontrada');
  passTime(1);
  expect(screen.getByRole('heading')).toHaveTextContent('Inicio');
});
