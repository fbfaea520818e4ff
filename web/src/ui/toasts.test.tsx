import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { passTime, show } from '@/lib/testing/show';
import { toast } from './toast';
import { Toasts } from './toasts';

const announce = (text: string) => act(() => toast(text));
const shown = () => screen.queryAllByRole('button').map((each) => each.textContent);

beforeEach(() => {
  vi.useFakeTimers();
  show(<Toasts />);
});

test('a toast goes by itself after 3 seconds', () => {
  announce('Sesión cerrada');
  passTime(2999);
  expect(shown()).toEqual(['Sesión cerrada']);
  passTime(1);
  expect(shown()).toEqual([]);
});

test('a click dismisses that toast and no other', () => {
  announce('Correo enviado');
  announce('Usuario aprobado');
  fireEvent.click(screen.getByRole('button', { name: 'Correo enviado' }));
  expect(shown()).toEqual(['Usuario aprobado']);
});

test('a repeat replaces the toast on show, and gets 3 seconds of its own', () => {
  announce('Copiado al portapapeles');
  passTime(2000);
  announce('Copiado al portapapeles');
  expect(shown()).toEqual(['Copiado al portapapeles']);
  passTime(2999);
  expect(shown()).toEqual(['Copiado al portapapeles']);
});
