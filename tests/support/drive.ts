import { postJson } from './http';

/** Posts to one of a sandbox's pages or controls, which answers once the app has been notified. */
export async function drive(url: string, body = {}) {
  const response = await postJson(url, body);
  const answer = await response.json();
  if (!response.ok) throw new Error(`${response.status}: ${answer.message}`);
  return answer;
}
