import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { fetchFile } from '@/lib/files/download-file';
import { saveFile } from '@/lib/files/save-file';
import { ExportJobStatus } from './export-job-status';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/lib/files/download-file', () => ({ fetchFile: vi.fn() }));
vi.mock('@/lib/files/save-file', () => ({ saveFile: vi.fn() }));

const READY = {
  id: 'job',
  status: 'ready',
  fileName: 'nomina.csv',
  rows: 30_000,
  dueAt: '2027-02-01T15:00:00.000Z',
  parts: [{ size: 3 }, { size: 4 }],
} as ExportJob;

test('a download that is cut short saves nothing, and goes on from the part that failed', async () => {
  for (const text of ['uno', 'do', 'dos.'])
    vi.mocked(fetchFile).mockResolvedValueOnce(new File([text], 'part'));
  render(<ExportJobStatus job={READY} />);
  const download = () => userEvent.click(screen.getByRole('button', { name: 'Descargar' }));

  await download();
  await screen.findByRole('alert');
  expect(saveFile).not.toHaveBeenCalled();
  await download();
  expect(vi.mocked(fetchFile).mock.calls.flat()).toEqual(
    ['0', '1', '1'].map((part) => `/files/exports/job/${part}`),
  );
  const [file] = vi.mocked(saveFile).mock.lastCall!;
  expect([file.name, file.size]).toEqual(['nomina.csv', 7]);
});

test.each([
  [{ status: 'failed', problem: 'No pudimos preparar el archivo.' }, /No pudimos/],
  [{ status: 'withdrawn' }, /se eliminaron los datos de una persona/],
])('a job with no file says why, and offers no download', (fields, words) => {
  render(<ExportJobStatus job={{ ...READY, ...fields } as ExportJob} />);
  expect(screen.getByText(words)).toBeTruthy();
  expect(screen.queryByRole('button')).toBeNull();
});
