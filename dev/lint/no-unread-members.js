// A lint rule for `({ name }: { name: string; age: number })`, which asks callers for an `age` that
// nothing reads.
const nameOf = (key) => String(key.name ?? key.value);

/** What a type spells out in place: the members of an object type, or the keys of a `Record`. */
function membersOf(type) {
  if (type.type === 'TSTypeLiteral') {
    return type.members
      .filter(({ key, computed }) => key && !computed)
      .map(({ key, typeAnnotation }) => ({ key, type: typeAnnotation?.typeAnnotation }));
  }
  if (type.typeName?.name !== 'Record' || !type.typeArguments) return [];
  const [keys, value] = type.typeArguments.params;
  return (keys.types ?? [keys])
    .filter(({ literal }) => literal)
    .map(({ literal }) => ({ key: literal, type: value }));
}

function unreadKeys(pattern, type) {
  if (!pattern || !type) return [];
  if (pattern.type === 'AssignmentPattern') return unreadKeys(pattern.left, type);
  if (pattern.type === 'ArrayPattern')
    return pattern.elements.flatMap((each, index) => unreadKeys(each, type.elementTypes?.[index]));
  if (pattern.type !== 'ObjectPattern') return [];
  // A rest element or a computed key could read any member.
  if (pattern.properties.some(({ key, computed }) => !key || computed)) return [];
  return membersOf(type).flatMap((member) => {
    const readers = pattern.properties.filter(({ key }) => nameOf(key) === nameOf(member.key));
    if (readers.length === 0) return [member.key];
    return readers.length === 1 ? unreadKeys(readers[0].value, member.type) : [];
  });
}

export const noUnreadMembers = {
  meta: { type: 'suggestion', schema: [] },
  create(context) {
    function check(pattern) {
      for (const key of unreadKeys(pattern, pattern.typeAnnotation?.typeAnnotation))
        context.report({ node: key, message: `Nothing reads ${nameOf(key)}: remove it.` });
    }
    return { ObjectPattern: check, ArrayPattern: check };
  },
};
