import { uploadCertificateSchema } from '@cobijo/domain/insurer/insurer-certificates/operations';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { MONTH_NAMES } from '@cobijo/domain/shared/calendar/format';
import { MAX_UPLOAD_BYTES, readUpload, type UploadKind } from '@cobijo/domain/shared/files/uploads';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { declarationProblem } from '../../../features/cover/declarations/declaration-problem';
import { receiveCertificate } from '../../../features/insurer/insurer-certificates/receive-certificate';
import type { Context } from '../../../platform/context';
import { newId } from '../../../platform/random';
import { success, type Action } from '../action';
import { given } from '../fields';
import { BadCall, type Body, type SentFile } from '../read-body';
import { issueTicket } from '../tickets';

function onlyFileIn({ files: [file, ...others] }: Body): SentFile {
  if (!file) throw invalidField('file', 'Falta el archivo. Envíelo en un formulario multipart.');
  if (others.length > 0) throw invalidField('file', 'Envíe un solo archivo en cada llamada.');
  return file;
}

function checkPdf(kind: UploadKind, { bytes }: SentFile): void {
  const reading = readUpload(kind, bytes);
  if (reading.ok) return;
  throw bytes.length > MAX_UPLOAD_BYTES[kind]
    ? new BadCall(413, reading.error)
    : invalidField('file', reading.error);
}

export const uploadPdf: Action = {
  access: 'anyone',
  takesFile: true,
  async run(context, call) {
    const file = onlyFileIn(call);
    checkPdf('declaration', file);
    const problem = await declarationProblem(file.bytes);
    if (problem) throw invalidField('file', problem);
    return { ...success(), url: await issueTicket(context, file.bytes) };
  },
};

function monthIn({ fields }: Body): string {
  const name = given(fields, 'month')?.toLowerCase().replace('setiembre', 'septiembre');
  const number = MONTH_NAMES.findIndex((each) => each === name) + 1 || Number(name);
  const month = `${given(fields, 'year') ?? ''}-${String(number).padStart(2, '0')}`;
  if (!/^\d{4}-\d\d$/.test(month)) throw invalidField('month', 'Elija el mes y el año');
  return month;
}

async function deliver(context: Context, file: SentFile, month: Month): Promise<void> {
  checkPdf('insurerCertificate', file);
  const input = { uploadId: newId(), fileName: file.name, month };
  const delivery = parseInput(uploadCertificateSchema(), input);
  const { outcome } = await receiveCertificate(context, delivery, file.bytes);
  if (outcome !== 'waiting') return;
  throw new Refusal(
    'conflict',
    `Guardamos el archivo, pero no pudimos asignarlo. Resuélvalo en ${context.siteUrl}/admin/certificados.`,
  );
}

export const uploadCertificadoPdf: Action = {
  access: 'certificates.manage',
  takesFile: true,
  async run(context, call) {
    const file = onlyFileIn(call);
    try {
      await deliver(context, file, monthIn(call));
      return success();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { response: 'fail', message: error.message, errorFiles: [file.name] };
    }
  },
};
