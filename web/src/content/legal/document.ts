// The shape of a legal text. In any paragraph or item, **this** is bold and [this](#id) is a link.
// Figures are never typed in: they come from `domain/src/catalogue`, and a test holds to that.
import type { Month } from '@cobijo/domain/shared/calendar/days';

export const POLICY_VERSIONS = { individual: 'Individual', group: 'Colectiva' };
type PolicyVersion = keyof typeof POLICY_VERSIONS;

export interface Table {
  caption: string;
  columns: string[];
  /** The first cell names the row. */
  rows: string[][];
}

export type Block =
  | string
  | { list: string[] }
  /** For items whose order matters. */
  | { steps: string[] }
  | { definitions: Record<string, string> }
  | { table: Table }
  | { highlight: string[] }
  /** Text that holds for one version of the policy. Everything else holds for both. */
  | { only: PolicyVersion; body: Block[] };

export interface Article {
  /** The address of the article. People keep these links, so it outlives any change of title. */
  id: string;
  title: string;
  body: Block[];
}

export interface Part {
  id: string;
  title: string;
  intro?: string;
  /** With a word here, such as "Artículo", the part's articles are numbered in their order. */
  numberedAs?: string;
  /** Lets the reader see one version of the policy alone. */
  hasVersions?: true;
  articles: Article[];
}

export interface LegalDocument {
  title: string;
  lead: string;
  /** Move it whenever the text changes. */
  revisedIn: Month;
  notices: { tone: 'info' | 'success'; title: string; text: string }[];
  parts: Part[];
}
