declare const holds: unique symbol;

/** A Firestore path that remembers, for the compiler, which record lives there. */
export type Path<Doc> = string & { readonly [holds]?: Doc };

export interface Collection<Doc> {
  path: string;
  doc: (id: string) => Path<Doc>;
}

export const collection = <Doc>(path: string): Collection<Doc> => ({
  path,
  doc: (id) => `${path}/${id}`,
});
