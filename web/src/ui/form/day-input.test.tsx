import { fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { DayInput } from './day-input';

function Example({ error }: { error?: string }) {
  const [value, setValue] = useState('');
  return (
    <>
      <DayInput hasCalendar label="Fecha" value={value} error={error} onChange={setValue} />
      <output>{value}</output>
    </>
  );
}

const field = () => screen.getByRole('textbox', { name: 'Fecha' });

test.each(['3/4/2027', '03042027'])('%s is the third of April', async (text) => {
  render(<Example />);
  await userEvent.type(field(), `${text}{Tab}`);
  expect(screen.getByRole('status')).toHaveTextContent('2027-04-03');
  expect(field()).toHaveValue('03/04/2027');
});

test('a day from the calendar is shown day first', () => {
  const { container } = render(<Example />);
  fireEvent.change(container.querySelector('[type=date]')!, { target: { value: '2027-04-03' } });
  expect(field()).toHaveValue('03/04/2027');
});

test('a day typed month first is explained', async () => {
  render(<Example error="Formato de fecha incorrecto" />);
  await userEvent.type(field(), '04/23/2027');
  expect(field()).toHaveAccessibleDescription(/primero el día y después el mes/);
});
