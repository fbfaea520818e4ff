import type {
  ReadingOptions,
  StatementReading,
} from '@cobijo/domain/billing/bank-statements/read-statement';
import { readFile } from './read-file';

export interface WorkerRequest {
  file: File;
  options: ReadingOptions;
}

const UNREADABLE: StatementReading = {
  status: 'refused',
  message: 'No pudimos abrir el archivo. Si lo movió o lo modificó, vuelva a elegirlo.',
};

addEventListener('message', ({ data: { file, options } }: MessageEvent<WorkerRequest>) => {
  void file
    .arrayBuffer()
    .then((bytes) => readFile(new Uint8Array(bytes), options))
    .catch(() => UNREADABLE)
    .then((reading) => postMessage(reading));
});
