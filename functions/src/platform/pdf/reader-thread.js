// The thread that `read-pdf.ts` starts. It is plain JavaScript so that Node can run it as it is.
import { parentPort } from 'node:worker_threads';

const MAX_BYTES_PER_FILE = 48 * 1024 * 1024;
const BYTE_ARRAYS = /^(?:(?:Uint|Int|Float)\d+(?:Clamped)?Array|ArrayBuffer)$/;

let bytesLeft = Infinity;

// A thread's memory limit leaves out byte arrays, which is where a compressed stream inflates. So
// they are counted here. The thread ends at once, because PDF.js would catch an error and go on.
for (const name of Object.getOwnPropertyNames(globalThis).filter((key) => BYTE_ARRAYS.test(key))) {
  globalThis[name] = new Proxy(globalThis[name], {
    construct(Kind, parameters, Subclass) {
      if (typeof parameters[0] === 'number')
        bytesLeft -= (parameters[0] || 0) * (Kind.BYTES_PER_ELEMENT ?? 1);
      if (bytesLeft < 0) process.exit(1);
      return Reflect.construct(Kind, parameters, Subclass === globalThis[name] ? Kind : Subclass);
    },
  });
}
// With this, PDF.js would inflate outside JavaScript, where nothing is counted.
delete globalThis.DecompressionStream;

const { extractText, getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
const { AnnotationMode } = await getResolvedPDFJS();

function isMark({ subtype, fieldType, fieldValue }) {
  if (subtype !== 'Widget') return subtype !== 'Link';
  return fieldType === 'Sig' || !['', 'Off'].includes(String(fieldValue ?? '').trim());
}

async function* pagesOf(document) {
  for (let number = 1; number <= document.numPages; number++) yield await document.getPage(number);
}

const textOf = async (document) => (await extractText(document)).text.join('\n').trim();

/** The nearest printed words to the left of a box, on its line. */
function captionOf([left, bottom, , top], items) {
  const beside = items.filter(
    ({ str, transform: [, , , , x, y] }) => str.trim() && x < left && y >= bottom - 2 && y <= top,
  );
  return beside.sort((a, b) => a.transform[4] - b.transform[4]).at(-1)?.str ?? '';
}

/** The fields that show an answer. What is typed in them is no part of the page's text. */
async function filledFieldsOf(page) {
  const fields = (await page.getAnnotations()).filter(
    (each) => ['Tx', 'Ch'].includes(each.fieldType) && !each.hidden && isMark(each),
  );
  const items = fields.length > 0 ? (await page.getTextContent()).items : [];
  return fields.map(({ fieldName, alternativeText, fieldValue, rect }) => ({
    name: `${fieldName ?? ''} ${alternativeText ?? ''}`,
    caption: captionOf(rect, items),
    value: String(fieldValue).trim(),
    page: page.pageNumber,
    left: rect[0],
    right: rect[2],
    middle: (rect[1] + rect[3]) / 2,
  }));
}

const QUESTIONS = {
  async hasMarks(document) {
    for await (const page of pagesOf(document))
      if ((await page.getAnnotations()).some(isMark)) return true;
    return false;
  },
  text: textOf,
  async written(document) {
    const fields = [];
    for await (const page of pagesOf(document)) {
      for (const { fieldName, fieldValue, contentsObj } of await page.getAnnotations())
        fields.push({ name: fieldName ?? '', value: String(fieldValue ?? contentsObj?.str ?? '') });
    }
    return { text: await textOf(document), fields };
  },
  async textAndFields(document) {
    const fields = [];
    for await (const page of pagesOf(document)) fields.push(...(await filledFieldsOf(page)));
    return { text: await textOf(document), fields };
  },
  async drawingSteps(document) {
    let steps = 0;
    for await (const page of pagesOf(document)) {
      const { fnArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
      steps += fnArray.length;
    }
    return steps;
  },
};

async function answer({ bytes, question, maxPages }) {
  let document;
  try {
    // No picture is decoded. Warnings could quote the file, so there are none.
    const options = { isEvalSupported: false, maxImageSize: 0, verbosity: 0 };
    document = await getDocumentProxy(bytes, options);
    await document.getPage(1);
    if (document.numPages > maxPages) return { ok: false, error: 'too-long' };
    return { ok: true, value: await QUESTIONS[question](document) };
  } catch (error) {
    return { ok: false, error: error.name === 'PasswordException' ? 'locked' : 'damaged' };
  } finally {
    await document?.destroy();
  }
}

// PDF.js leaves some promises of a damaged file unhandled. The answer already tells of the damage.
process.on('unhandledRejection', () => undefined);

parentPort.on('message', async (request) => {
  bytesLeft = MAX_BYTES_PER_FILE;
  parentPort.postMessage(await answer(request));
});
parentPort.postMessage('ready');
