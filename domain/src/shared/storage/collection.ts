declare const holds: unique symbol;

/** A Firestore path that remembers, for the compiler, which record lives there. */
export type Path<Record> = string & { readonly [holds]?: Record };

export interface Collection<Record> {
  path: string;
  doc: (id: string) => Path<Record>;
}

export const collection = <Record>(path: string): Collection<Record> => ({
  path,
  doc: (id) => `${path}/${id}`,
});
