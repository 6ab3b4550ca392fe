/** For functions of a git id, whose answers never change. */
export function memoize<Value>(compute: (id: string) => Value): (id: string) => Value {
  const known = new Map<string, Value>();
  return (id) => {
    if (!known.has(id)) known.set(id, compute(id));
    return known.get(id) as Value;
  };
}
