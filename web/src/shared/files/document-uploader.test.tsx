import { Refusal } from '@cobijo/domain/shared/refusal';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { dropAllDrafts } from '@/lib/drafts';
import { connectionFailure } from '@/lib/failures';
import { uploadFile } from '@/lib/files/upload-file';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { DocumentUploader } from './document-uploader';

vi.mock('@/lib/files/upload-file', () => ({ uploadFile: vi.fn() }));

const send = vi.fn<(uploadId: string, fileName: string) => Promise<null>>();
const pdf = (name: string, text = '%PDF-1.7 %%EOF') =>
  new File([text], name, { type: 'application/pdf' });
const sent = () => send.mock.calls.map((call) => call.join(' '));

const open = (room = 30) =>
  showToStaff(
    <DocumentUploader kind="receipt" record="one" label="Informe" room={room} send={send} />,
    ['medical'],
  );

function pick(...files: File[]) {
  const input = document.querySelector('input[multiple]');
  if (!input) throw new Error('No files are taken');
  fireEvent.change(input, { target: { files } });
}

const allArrived = () => waitFor(() => expect(screen.queryByRole('list')).toBeNull());

beforeEach(() => {
  dropAllDrafts();
  let uploads = 0;
  vi.mocked(uploadFile)
    .mockReset()
    .mockImplementation(() => Promise.resolve(`upload-${++uploads}`));
  send.mockReset().mockResolvedValue(null);
});

test('files arrive in their order, and one that is unfit stops no other', async () => {
  open();
  pick(pdf('a.pdf'), pdf('cortado.pdf', '%PDF-1.7'), pdf('b.pdf'));
  await waitFor(() => expect(sent()).toEqual(['upload-1 a.pdf', 'upload-2 b.pdf']));
  expect(screen.getByRole('alert')).toHaveTextContent(/cortado\.pdf.*incompleto o dañado/);
  expect(screen.queryByRole('button', { name: /Reintentar/ })).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Quitar cortado.pdf' }));
  await allArrived();
});

test('shows how far a file has got', async () => {
  let finish = (id: string): void => expect.unreachable(id);
  vi.mocked(uploadFile).mockImplementation((_uid, _file, onProgress) => {
    onProgress(0.4);
    return new Promise((resolve) => (finish = resolve));
  });
  open();
  pick(pdf('a.pdf'));
  expect(await screen.findByRole('progressbar', { name: 'Enviando: a.pdf' })).toHaveValue(0.4);
  finish('late');
  await allArrived();
});

test.each([
  ['a lost answer repeats the same upload', connectionFailure(), 'upload-1'],
  ['a refusal uploads again', new Refusal('conflict', 'Ahora no.'), 'upload-2'],
])('a retry after %s', async (_, failure, uploadId) => {
  send.mockRejectedValueOnce(failure);
  open();
  pick(pdf('a.pdf'));
  await userEvent.click(await screen.findByRole('button', { name: 'Reintentar a.pdf' }));
  await allArrived();
  expect(sent()).toEqual(['upload-1 a.pdf', `${uploadId} a.pdf`]);
});

test('a failure outlasts the screen, and is retried when the connection returns', async () => {
  vi.mocked(uploadFile).mockRejectedValueOnce(connectionFailure());
  const { unmount } = open();
  pick(pdf('a.pdf'));
  unmount();
  open();
  expect(await screen.findByRole('alert')).toHaveTextContent('No se envió a.pdf');
  act(() => void window.dispatchEvent(new Event('online')));
  await allArrived();
  expect(sent()).toEqual(['upload-1 a.pdf']);
});

test('more files than fit are refused together, counting those still on their way', async () => {
  send.mockRejectedValue(connectionFailure());
  open(2);
  pick(pdf('a.pdf'));
  await screen.findByRole('button', { name: 'Reintentar a.pdf' });
  pick(pdf('b.pdf'), pdf('c.pdf'));
  expect(screen.getByText(/Eligió 2 archivos y queda lugar para 1/)).toBeVisible();
  expect(screen.getAllByRole('listitem')).toHaveLength(1);
});

test('the browser warns before it loses a file, until its user signs out', async () => {
  const isWarned = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  send.mockRejectedValue(connectionFailure());
  open();
  pick(pdf('a.pdf'));
  await screen.findByRole('alert');
  expect(isWarned()).toBe(true);
  dropAllDrafts();
  expect(isWarned()).toBe(false);
});
