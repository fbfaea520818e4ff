import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { keepDraft } from '@/lib/drafts';
import { show } from '@/lib/testing/show';
import { AccessPanel } from './access-panel';

test("a proposal opens on its client's details, and their child can register as a carer instead", async () => {
  keepDraft('for-whom', { whom: 'another' });
  const prefill = { token: 'proposal.secret', values: { firstName: 'Nélida' } };
  show(<AccessPanel proposal={{ prefill, title: 'Lista', intro: null, onCreated: () => null }} />);
  expect(screen.getByRole('radio', { name: 'Para mí' })).toBeChecked();
  expect(screen.getByLabelText('Nombre')).toHaveValue('Nélida');

  await userEvent.click(screen.getByRole('radio', { name: 'Para otra persona' }));
  expect(screen.getByLabelText('Su nombre')).toHaveValue('');
  expect(screen.queryByLabelText('Nombre')).toBeNull();
});
