import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { Customer } from '@cobijo/dev/stage/customer';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { MAX_UPLOAD_BYTES } from '@cobijo/domain/shared/files/uploads';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { paddedTo, PNG } from '../support/files';
import { privateStage, projectIdOf, removeProject } from '../support/stages';
import { tokenOf } from './admin/callables';
import { atMost, describeMachine } from './support/targets';

const RECEIPTS = 20;
const INFLATING_PDFS = 6;

const stage = privateStage(dayOf(new Date()));
const projectId = projectIdOf(stage);

let repeats = 0;

/** Asks once more when told to, as a user would. A slow Storage emulator can outlast the wait. */
async function patiently(url: string, request: RequestInit): Promise<Response> {
  const response = await fetch(url, request);
  if (response.status !== 503) return response;
  repeats++;
  return fetch(url, request);
}

/** Sends the requests to a new instance of the functions, and holds its peak to its memory. */
async function measure(what: string, send: (origin: string) => Promise<unknown>) {
  const config = { projectId, storageBucket: stage.services.bucket.name };
  const instance = fork(new URL('memory/instance.ts', import.meta.url), {
    env: { ...process.env, GCLOUD_PROJECT: projectId, FIREBASE_CONFIG: JSON.stringify(config) },
  });
  try {
    const [{ port, idle }] = await once(instance, 'message');
    repeats = 0;
    const started = performance.now();
    await send(`http://127.0.0.1:${port}`);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    instance.send('peak');
    const [{ peak, memory }] = await once(instance, 'message');
    atMost(
      `Peak MiB for ${what} (${seconds} s; ${idle} MiB when idle; ${repeats} repeated)`,
      peak,
      memory,
    );
  } catch (error) {
    console.log(`✗ ${what}: ${String(error)}`);
    process.exitCode = 1;
  } finally {
    instance.kill();
  }
}

function as({ uid }: Customer) {
  const now = Math.ceil(Date.now() / 1000);
  const iss = `https://securetoken.google.com/${projectId}`;
  const claims = { iss, aud: projectId, iat: now - 1, auth_time: now, exp: now + 3600 };
  return { authorization: `Bearer ${tokenOf(uid, claims)}` };
}

async function call(origin: string, customer: Customer, name: string, input: object) {
  const response = await patiently(`${origin}/operations`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `${as(customer).authorization}unsigned`,
    },
    body: JSON.stringify({ data: { name, input } }),
  });
  return (await response.json()) as {
    result?: { transferId: string };
    error?: { message: string };
  };
}

async function withReceipt() {
  const customer = await Customer.declared(stage);
  const order = await customer.order();
  const receiptUploadId = await customer.upload(receipt);
  const report = {
    orderId: order.id,
    bankReference: String(randomInt(1e9, 1e10)),
    amount: formatMoney(order.total),
    paidOn: stage.today,
    receiptUploadId,
  };
  return { customer, report, transferId: '' };
}

async function inflatingPdf(filling: string) {
  const pdf = await PDFDocument.create();
  const stream = pdf.context.stream(deflateSync(Buffer.alloc(200_000_000, filling)), {
    Filter: 'FlateDecode',
  });
  pdf.addPage().node.set(PDFName.of('Contents'), pdf.context.register(stream));
  return pdf.save();
}

const receipt = paddedTo(PNG, MAX_UPLOAD_BYTES.receipt);
console.log(describeMachine());
try {
  const buyers = await Promise.all(Array.from({ length: RECEIPTS }, withReceipt));
  const declarant = await Customer.register(stage);
  const kinds = [await inflatingPdf(' '), await inflatingPdf('BT (a) Tj ET ')];
  const uploadPdfs = () =>
    Promise.all(
      Array.from({ length: INFLATING_PDFS }, (_, at) => declarant.upload(kinds[at % 2]!)),
    );

  const sendPdfs = (origin: string, uploadIds: string[]) =>
    uploadIds.map(async (uploadId) => {
      const { error } = await call(origin, declarant, 'submitDeclaration', { uploadId });
      if (!error?.message.includes('demasiado complejo'))
        throw new Error(`An inflating PDF was answered with: ${error?.message}`);
    });
  const sendReceipts = (origin: string) =>
    buyers.map(async (buyer) => {
      const { result, error } = await call(origin, buyer.customer, 'reportTransfer', buyer.report);
      if (!result) throw new Error(`A receipt was refused: ${error?.message}`);
      buyer.transferId = result.transferId;
    });

  await measure(`${RECEIPTS} receipts of 10 MB, sent at once`, (origin) =>
    Promise.all(sendReceipts(origin)),
  );
  await measure('the same receipts, downloaded at once', (origin) =>
    Promise.all(
      buyers.map(async ({ customer, transferId }) => {
        const route = fileRoutes.transferReceipt(transferId);
        const response = await patiently(origin + route, { headers: as(customer) });
        if ((await response.arrayBuffer()).byteLength !== receipt.length)
          throw new Error(`A download answered ${response.status}`);
      }),
    ),
  );
  const uploadIds = await uploadPdfs();
  await measure(`${INFLATING_PDFS} PDFs that inflate to 200 MB, sent at once`, (origin) =>
    Promise.all(sendPdfs(origin, uploadIds)),
  );
  for (const buyer of buyers) Object.assign(buyer, await withReceipt());
  const moreIds = await uploadPdfs();
  await measure('those receipts and PDFs together', (origin) =>
    Promise.all([...sendReceipts(origin), ...sendPdfs(origin, moreIds)]),
  );
} finally {
  // The Storage emulator would keep these 400 MB for as long as it runs.
  await stage.services.bucket.deleteFiles();
  await removeProject(stage);
}
