export type Fact = readonly [label: string, value: string];

export interface FactList {
  title?: string;
  rows: readonly Fact[];
}

/** What an e-mail says, in the order in which it is shown. Every part is plain text. */
export interface Letter {
  subject: string;
  heading: string;
  paragraphs: readonly string[];
  facts?: readonly FactList[];
  button?: { label: string; url: string };
  /** Small print, below the button. */
  notes?: readonly string[];
  /** A quiet second link, after the small print. */
  link?: { label: string; url: string };
}
