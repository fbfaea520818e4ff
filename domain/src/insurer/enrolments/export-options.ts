/** `active` is everyone whose charge date has not passed. `covered` adds those in grace. */
export const EXPORT_SCOPES = ['active', 'covered'] as const;
export type ExportScope = (typeof EXPORT_SCOPES)[number];
