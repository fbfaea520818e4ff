export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** `active` is everyone whose charge date has not passed. `covered` adds those in grace. */
export const EXPORT_SCOPES = ['active', 'covered'] as const;
export type ExportScope = (typeof EXPORT_SCOPES)[number];

/** Hosting cuts a request at 60 s and a response at 32 MB, and the file is made in memory. */
export const MAX_EXPORT_ROWS = 25_000;

export const TOO_MANY_WITH_FAMILY = `Con los familiares, la nómina supera el límite de ${MAX_EXPORT_ROWS.toLocaleString('es-AR')} personas por archivo. Expórtela sin ellos.`;

export const TOO_MANY_ROWS = `La nómina supera el límite de ${MAX_EXPORT_ROWS.toLocaleString('es-AR')} titulares por archivo. Avise a quien mantiene el sistema.`;
