/** Where the JSON that opens at `start` closes, or -1. */
function endOfJson(line: string, start: number): number {
  let depth = 0;
  for (let at = start; at < line.length; at += 1) {
    if ('[{'.includes(line.charAt(at))) depth += 1;
    else if (']}'.includes(line.charAt(at)) && --depth === 0) return at + 1;
  }
  return -1;
}

/** Mercado Pago puts JSON in a cell without escaping its quotes. We read nothing from such a cell. */
export function withoutJsonCells(line: string, delimiter: string): string {
  let kept = '';
  let from = 0;
  for (const { 0: opening, index } of line.matchAll(/"?[[{]/g)) {
    if (index < from || (index > 0 && !line.endsWith(delimiter, index))) continue;
    const end = endOfJson(line, index);
    if (end < 0) break;
    kept += line.slice(from, index);
    from = opening.startsWith('"') && line[end] === '"' ? end + 1 : end;
  }
  return kept + line.slice(from);
}
