const graphemes = new Intl.Segmenter('es', { granularity: 'grapheme' });

type Fits = (line: string) => boolean;

/** Joins pieces into as few lines as fit, in order. */
function pack(pieces: string[], glue: string, fits: Fits): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.pop();
    if (last === undefined) lines.push(piece);
    else if (fits(last + glue + piece)) lines.push(last + glue + piece);
    else lines.push(last, piece);
  }
  return lines;
}

function breakWord(word: string, fits: Fits): string[] {
  if (fits(word)) return [word];
  const letters = Array.from(graphemes.segment(word), ({ segment }) => segment);
  return pack(letters, '', fits);
}

/** Breaks at line ends and spaces, and inside a word only when it is wider than a whole line. */
export const wrapText = (text: string, fits: Fits): string[] =>
  text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const words = paragraph.trim().split(/[ \t]+/);
    return pack(
      words.flatMap((word) => breakWord(word, fits)),
      ' ',
      fits,
    );
  });
