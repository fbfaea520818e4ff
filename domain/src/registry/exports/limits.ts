/** An export that reads more records than this becomes a job. */
export const MAX_RECORDS_AT_ONCE = 2000;

export const MAX_JOBS_OF_USER = 2;
export const MAX_JOBS_IN_ALL = 10;

/** Real hours, from when the file is ready. */
export const EXPORT_KEPT_HOURS = 24;

/** For a route that answers with the file itself. Hosting cuts it at 60 s and at 32 MB. */
export const MAX_RECORDS_IN_RESPONSE = 100_000;
export const MAX_BYTES_IN_RESPONSE = 30_000_000;

export const TOO_LARGE_FOR_RESPONSE =
  'El archivo es demasiado grande para una descarga directa. Expórtelo desde su pantalla, que lo prepara en segundo plano, o con la operación startExport si lo pide un programa.';
