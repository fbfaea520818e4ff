import type {
  ReadingOptions,
  StatementReading,
} from '@cobijo/domain/billing/bank-statements/read-statement';
import { readFile } from '@cobijo/domain/billing/bank-statements/read-file';

export interface WorkerRequest {
  file: File;
  options: ReadingOptions;
}

const UNREADABLE: StatementReading = {
  status: 'refused',
  message:
    'No pudimos abrir el archivo. Revise su conexión y vuelva a elegirlo, sobre todo si lo movió o lo modificó.',
};

addEventListener('message', ({ data: { file, options } }: MessageEvent<WorkerRequest>) => {
  void file
    .arrayBuffer()
    .then((bytes) => readFile(new Uint8Array(bytes), options))
    .catch(() => UNREADABLE)
    .then((reading) => postMessage(reading));
});
