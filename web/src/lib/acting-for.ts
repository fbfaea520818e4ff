// The holder for whom this tab's operations and downloads are sent. The session sets it.

let holderId: string | undefined;

/** Undefined while the account on screen is the user's own. */
export const actingFor = () => holderId;

export function setActingFor(id: string | undefined): void {
  holderId = id;
}

/** Starts a call for someone who may not be on screen. `call` must send before its first await. */
export function callFor<Result>(id: string | undefined, call: () => Result): Result {
  const onScreen = holderId;
  holderId = id;
  try {
    return call();
  } finally {
    holderId = onScreen;
  }
}
