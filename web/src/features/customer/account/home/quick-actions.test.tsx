import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { QuickActions } from './quick-actions';

test.each([
  ['new', '2057-01-31', 'Consulta por videollamada', 'Desde el 01/02/2057'],
  ['active', '2057-02-01', 'Consulta por videollamada', '50% de descuento'],
  ['in grace', '2057-08-10', 'Consulta por videollamada', '50% de descuento'],
  ['suspended', '2057-09-10', 'Requiere cobertura', 'Requiere cobertura'],
])('a member who is %s is promised only what they can use', (_, day, doctor, pharmacy) => {
  showToMember(<QuickActions />, claimant(), day);
  expect(screen.getByRole('link', { name: /^Médico/ })).toHaveTextContent(doctor);
  expect(screen.getByRole('link', { name: /^Farmacia/ })).toHaveTextContent(pharmacy);
});
