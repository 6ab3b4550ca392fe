export const ok = (body) => ({ status: 200, body });

export const created = (body) => ({ status: 201, body });

/** One page of `items`, with its Link header. `wrap` makes the body from the page. */
export function paged({ url, query }, items, wrap = (page) => page) {
  const size = Math.min(Number(query.per_page) || 30, 100);
  const page = Number(query.page) || 1;
  const last = Math.ceil(items.length / size);
  const neighbours = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  };
  const links = Object.entries(neighbours).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", number);
    return `<${target}>; rel="${rel}"`;
  });
  const headers = links.length > 0 ? { link: links.join(", ") } : {};
  return { ...ok(wrap(items.slice((page - 1) * size, page * size))), headers };
}

export const updatedSince = ({ query }, items) =>
  items.filter((item) => !query.since || Date.parse(item.updated_at) >= Date.parse(query.since));
