// The page's addresses. What they carry follows the #, so it reaches neither the server nor its logs.

export function link(route, parameters = {}) {
  const query = String(new URLSearchParams(parameters));
  return `#/${route}${query && "?"}${query}`;
}

export function absolute(hash) {
  return new URL(hash, location.href).href;
}

export function currentLink() {
  const [route, query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  return { steps: route.split("/"), parameters: new URLSearchParams(query) };
}

/** A call is `{ input, seed, faces, rulings }`. With its seed or its faces, it replays the very result. */
export function callLink(route, call) {
  return link(route, { call: JSON.stringify(call) });
}

/** The call in a link: undefined without one, and null if the link was cut or mangled. */
export function callIn(parameters) {
  if (!parameters.has("call")) return undefined;
  try {
    const { input, seed, faces, rulings } = JSON.parse(parameters.get("call"));
    const areRulings = rulings === undefined || rulings.every((ruling) => ruling.id && ruling.option);
    return input.constructor === Object && areRulings ? { input, seed, faces, rulings } : null;
  } catch {
    return null;
  }
}

/** Change the address without going anywhere. */
export function showLink(hash) {
  history.replaceState(null, "", hash);
}
