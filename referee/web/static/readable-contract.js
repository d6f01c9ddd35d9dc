// The contract as the docs page shows it: with names, and without what only a validator needs.

/** @typedef {Record<string, any>} Schema */

const NO_NUL = "^[^\\x00]*$";

/**
 * @param {Record<string, any>} contract
 * @returns {Record<string, any>}
 */
export function readableContract(contract) {
  /** @type {Record<string, Schema>} */
  const named = contract.components.schemas;

  /** @param {Schema} schema */
  const typeOf = (schema) =>
    withoutUnion(schema.$ref ? named[schema.$ref.split("/").at(-1)] : schema).type;

  /** @type {(schema: Schema) => Schema} */
  const readable = (schema) => {
    // Conditions between fields, which their descriptions put in words.
    const { if: _if, then, else: _else, not: _not, allOf: _allOf, ...shown } = schema;
    const { anyOf = [], ...rest } = shown;
    // A request's state or options. The other member only spares a typed client a cast.
    if (then?.$ref) return { ...rest, $ref: then.$ref };
    if (anyOf.length === 2 && anyOf[1].type === "null" && typeOf(anyOf[0])) {
      return { ...readable(anyOf[0]), ...rest, type: [typeOf(anyOf[0]), "null"] };
    }

    for (const limit of ["minimum", "maximum"]) {
      if (Math.abs(shown[limit]) === Number.MAX_SAFE_INTEGER) delete shown[limit];
    }
    if (shown.pattern === NO_NUL) delete shown.pattern;
    if (shown.items) shown.items = readable(shown.items);
    if (shown.anyOf) shown.anyOf = anyOf.map(readable);
    if (shown.properties) shown.properties = mapValues(shown.properties, readable);
    return shown;
  };

  const schemas = mapValues(named, (schema, title) => ({ title, ...readable(schema) }));
  return { ...contract, components: { ...contract.components, schemas } };
}

/**
 * What a schema's type is worded from. Eleven moves would be "(object | object | object ...)".
 * @param {Schema} schema
 * @returns {Schema}
 */
export function withoutUnion(schema) {
  const { oneOf, anyOf, items, type = "object" } = schema;
  const isObject = (/** @type {Schema} */ member) =>
    member.$ref || withoutUnion(member).type === "object";
  if (oneOf || anyOf?.every(isObject)) return { type };
  return items ? { ...schema, items: withoutUnion(items) } : schema;
}

/**
 * @param {Record<string, Schema>} schemas
 * @param {(schema: Schema, name: string) => Schema} change
 */
function mapValues(schemas, change) {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, change(schema, name)]),
  );
}
