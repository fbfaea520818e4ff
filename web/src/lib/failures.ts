import { Refusal } from '@cobijo/domain/shared/refusal';

const NO_CONNECTION = 'No pudimos conectarnos. Revise su conexión y vuelva a intentar.';
const SERVER_FAILURE = 'Error en el servidor, inténtelo más tarde.';

export const connectionFailure = () => new Refusal('unavailable', NO_CONNECTION);
export const serverFailure = () => new Refusal('unavailable', SERVER_FAILURE);

/** Anything thrown, as something that can be shown. */
export const asRefusal = (error: unknown) => (error instanceof Refusal ? error : serverFailure());
