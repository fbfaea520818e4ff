import { Refusal } from '@cobijo/domain/shared/refusal';

/** Only a refusal's words are meant for people. */
export const errorMessage = (error: unknown) =>
  error instanceof Refusal ? error.message : 'Error en el servidor, inténtelo más tarde.';
