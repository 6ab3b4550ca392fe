import { XMLParser } from "fast-xml-parser";

/** Children are under their tag's name, attributes under `@` and theirs. */
export type Element = Record<string, unknown>;

/** The contents of the `unread` tags stay text. Throws if the XML is not well formed. */
export function parseXml(xml: string, unread: string[]): Element {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    parseTagValue: false,
    // Also decodes numeric references such as &#34;.
    htmlEntities: true,
    stopNodes: unread.map((tag) => `*.${tag}`),
  });
  return parser.parse(xml, true);
}

export function children(element: Element, tag: string): Element[] {
  // The parser gives one child bare, and an element with no attributes or children as a string.
  return [element[tag] ?? []]
    .flat()
    .map((child) => (typeof child === "object" ? { ...child } : {}));
}

export function attribute(element: Element, name: string): string {
  const value = element[`@${name}`];
  return typeof value === "string" ? value : "";
}
