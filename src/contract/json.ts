import type * as z from "zod";

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined when the text is not JSON of that shape. */
export function readJson<Value>(
  text: string | undefined,
  shape: z.ZodType<Value>,
): Value | undefined {
  try {
    return shape.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}
