import { Refusal } from '@cobijo/domain/shared/refusal';
import { HOLDER_HEADER } from '@cobijo/domain/shared/site-routes';
import { actingFor } from '../acting-for';
import { connectionFailure, serverFailure } from '../failures';
import { auth } from '../firebase/auth';
import { saveFile, urlOf } from './save-file';

const TIMEOUT_MS = 70_000;

function nameIn(disposition: string) {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  if (encoded) return decodeURIComponent(encoded);
  return /filename="?([^";]+)/i.exec(disposition)?.[1] ?? 'archivo';
}

async function refusalIn(response: Response) {
  const body = (await response.json().catch(() => null)) as { message?: unknown } | null;
  if (typeof body?.message !== 'string') return serverFailure();
  return new Refusal(response.status >= 500 ? 'unavailable' : 'forbidden', body.message);
}

export async function fetchFile(route: string): Promise<File> {
  const holderId = actingFor();
  try {
    const token = await auth.currentUser?.getIdToken();
    const response = await fetch(route, {
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(holderId && { [HOLDER_HEADER]: holderId }),
      },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw await refusalIn(response);
    const blob = await response.blob();
    const name = nameIn(response.headers.get('Content-Disposition') ?? '');
    return new File([blob], name, { type: blob.type });
  } catch (error) {
    throw error instanceof Refusal ? error : connectionFailure();
  }
}

export const canShow = ({ type }: Pick<File, 'type'>) =>
  type === 'application/pdf' ? navigator.pdfViewerEnabled : /^image\/(jpeg|png|webp)$/.test(type);

/** Saves one of `fileRoutes` under the name that the server gives it. */
export async function downloadFile(route: string): Promise<void> {
  saveFile(await fetchFile(route));
}

/** Shows a file in a new tab, or saves it where it cannot be shown. Call it straight from a click. */
export async function viewFile(route: string): Promise<void> {
  // Opened before the first await, while the click still counts, or it would be blocked as a popup.
  const tab = navigator.pdfViewerEnabled ? window.open('', '_blank') : null;
  if (tab) tab.document.body.textContent = 'Cargando...';
  try {
    const file = await fetchFile(route);
    if (tab && !tab.closed && canShow(file)) {
      tab.location.replace(urlOf(file));
      return;
    }
    saveFile(file);
    tab?.close();
  } catch (error) {
    tab?.close();
    throw error;
  }
}
