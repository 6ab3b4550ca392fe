import type * as z from "zod";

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
