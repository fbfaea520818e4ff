export const BATCHES_SEARCH = '?ver=lotes';
export const PAID_SEARCH = '?ver=pagados';
export const BATCH_PARAMETER = 'lote';
