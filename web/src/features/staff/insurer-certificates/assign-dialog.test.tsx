import type {
  CertificateUpload,
  WaitCause,
} from '@cobijo/domain/insurer/insurer-certificates/records';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { AssignDialog } from './assign-dialog';

test.each<[WaitCause, boolean]>([
  ['several', true],
  ['doubtful', true],
  ['second', false],
])('a file that waits as "%s" warns to check who is insured: %s', (cause, warns) => {
  const upload = {
    id: 'upload',
    month: '2057-03',
    fileName: 'certificado.pdf',
    status: 'waiting',
    cause,
    candidates: [{ id: 'ana', name: 'Ana Paz', cuil: '27992345697' }],
  } as CertificateUpload;
  show(<AssignDialog upload={upload} onClose={() => {}} />);
  expect(screen.getByText('Ana Paz')).toBeInTheDocument();
  expect(screen.queryAllByText('Revise quién es el asegurado')).toHaveLength(warns ? 1 : 0);
});
