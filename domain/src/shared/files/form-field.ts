/** A filled-in field of a PDF's form. Places are in points. */
export interface FormField {
  /** Its name and its tooltip, which no reader of the page sees. */
  name: string;
  /** What is printed to its left. */
  caption: string;
  value: string;
  page: number;
  left: number;
  right: number;
  middle: number;
}
