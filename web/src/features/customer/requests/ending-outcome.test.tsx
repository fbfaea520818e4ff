import { expect, test } from 'vitest';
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
      <EndingOutcome kind={kind} request={request} isDebitStopping={isStopping} />,
    );
    expect(container.textContent.includes('está pendiente')).toBe(isStopping);
    expect(container.textContent.includes('No hay más débitos')).toBe(!isStopping);
  },
);
