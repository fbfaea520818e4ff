/** For each file, by its path from the root, the project's files that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

type Import = readonly [importer: string, imported: string];

/** Between the files and folders that share a parent: one import that ties each pair. */
type Links = Map<string, Map<string, Import>>;

/** The two siblings that an import joins: for `a/b/x.ts` and `a/c/y.ts`, `a/b` and `a/c`. */
function siblingsOf([importer, imported]: Import): [string, string] {
  const [from, to] = [importer.split('/'), imported.split('/')];
  const depth = from.findIndex((part, index) => part !== to[index]) + 1 || from.length;
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
}

function linksOf(graph: ImportGraph): Links {
  const links: Links = new Map();
  for (const [importer, importedFiles] of graph) {
    for (const imported of importedFiles) {
      const [from, to] = siblingsOf([importer, imported]);
      links.set(from, (links.get(from) ?? new Map<string, Import>()).set(to, [importer, imported]));
    }
  }
  return links;
}

/**
 * Every cycle among the files and subfolders of any one folder, as the imports that close it.
 * A cycle of files always shows as one of these, so that one search finds both kinds.
 */
export function findCycles(graph: ImportGraph): Import[][] {
  const links = linksOf(graph);
  const cycles: Import[][] = [];
  const finished = new Set<string>();

  function visit(place: string, trail: { place: string; leftBy: Import }[]) {
    const start = trail.findIndex((step) => step.place === place);
    if (start >= 0) cycles.push(trail.slice(start).map(({ leftBy }) => leftBy));
    if (start >= 0 || finished.has(place)) return;
    for (const [next, leftBy] of links.get(place) ?? []) visit(next, [...trail, { place, leftBy }]);
    finished.add(place);
  }

  for (const place of links.keys()) visit(place, []);
  return cycles;
}

export function describeCycle(cycle: Import[]): string {
  const places = cycle.map((link) => siblingsOf(link)[0]);
  const imports = cycle.map(([importer, imported]) => `  ${importer} imports ${imported}`);
  return [`Import cycle: ${[...places, places[0]].join(' > ')}`, ...imports].join('\n');
}
