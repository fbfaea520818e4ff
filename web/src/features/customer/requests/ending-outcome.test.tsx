import { Refusal } from '@cobijo/domain/shared/refusal';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { EndingOutcome } from './ending-outcome';

const effect = { kind: 'ends', endsOn: '2027-03-01', refund: 0 } as const;

test.each([
  ['cancellation', true],
  ['withdrawal', true],
  ['cancellation', false],
] as const)(
  'the answer to a %s says whether the debit has yet to stop (%s)',
  (kind, isStopping) => {
    const request = { code: 'ABC123', status: 'done', effect } as const;
    const { container } = show(
      <EndingOutcome
        kind={kind}
        request={request}
        isDebitStopping={isStopping}
        onReason={vi.fn()}
      />,
    );
    expect(container.textContent.includes('está pendiente')).toBe(isStopping);
    expect(container.textContent.includes('No hay más débitos')).toBe(!isStopping);
  },
);

const question = () => screen.queryByRole('group', { name: '¿Quiere contarnos por qué se va?' });

test.each([
  ['cancellation', 'done', effect, true],
  ['cancellation', 'open', { kind: 'in-review' }, false],
  ['cancellation', 'done', { kind: 'no-cover' }, false],
  ['cancellation', 'discarded', null, false],
  ['withdrawal', 'done', effect, false],
] as const)(
  'the reason is asked only after a confirmed cancellation (%s, %s)',
  (kind, status, effect, isAsked) => {
    const request = { code: 'ABC123', status, effect };
    show(
      <EndingOutcome kind={kind} request={request} isDebitStopping={false} onReason={vi.fn()} />,
    );
    expect(question() !== null).toBe(isAsked);
  },
);

test('a reason that could not be sent can be chosen again', async () => {
  const onReason = vi
    .fn()
    .mockRejectedValueOnce(new Refusal('conflict', 'Pruebe más tarde.'))
    .mockResolvedValue(null);
  const request = { code: 'ABC123', status: 'done', effect } as const;
  show(
    <EndingOutcome
      kind="cancellation"
      request={request}
      isDebitStopping={false}
      onReason={onReason}
    />,
  );

  await userEvent.click(screen.getByRole('button', { name: 'El precio' }));
  expect((await screen.findByRole('alert')).textContent).toBe('Pruebe más tarde.');
  await userEvent.click(screen.getByRole('button', { name: 'Una mudanza' }));

  await screen.findByText('Gracias por contarnos el motivo.');
  expect(onReason.mock.calls).toEqual([['price'], ['moved']]);
  expect(question()).toBeNull();
});
