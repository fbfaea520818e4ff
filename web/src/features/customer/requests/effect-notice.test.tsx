import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { EffectNotice } from './effect-notice';

const effect = { kind: 'ends', endsOn: '2027-07-01', refund: 0 } as const;

test.each([
  ['withdrawal', 'No se puede deshacer', 'Puede dejar sin efecto la baja'],
  ['cancellation', 'Puede dejar sin efecto la baja', 'No se puede deshacer'],
] as const)('a %s says whether it can be taken back', (kind, said, unsaid) => {
  const { textContent } = render(<EffectNotice kind={kind} effect={effect} />).container;
  expect(textContent).toContain(said);
  expect(textContent).not.toContain(unsaid);
});
