// Building elements. Text only ever becomes a text node, so nothing that a user wrote is read as HTML.

export function h(tag, attributes, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace an element's children. Lists are flattened, and what is null, false or empty is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    // The content security policy refuses a style attribute, but not this.
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Class names from an object of conditions. */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/** A function that gives a new signal each time, and aborts the last: a slow answer cannot overwrite a newer one. */
export function latestOnly(pageSignal) {
  let controller;
  pageSignal.addEventListener("abort", () => controller?.abort());
  return () => {
    controller?.abort();
    controller = new AbortController();
    if (pageSignal.aborted) controller.abort();
    return controller.signal;
  };
}
