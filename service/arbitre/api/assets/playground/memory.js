// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

function remembered(storageName, name, fallback) {
  const key = `arbitre/1/${name}`;
  let unsaved = fallback;
  return {
    get() {
      try {
        return JSON.parse(window[storageName].getItem(key)) ?? unsaved;
      } catch {
        return unsaved;
      }
    },
    set(value) {
      try {
        window[storageName].setItem(key, JSON.stringify(value));
      } catch {
        unsaved = value;
      }
    },
  };
}

export const language = remembered("localStorage", "language");
export const theme = remembered("localStorage", "theme");
export const actor = remembered("localStorage", "actor", "");
export const knownSeats = remembered("localStorage", "seats", []);
// By tab, so that a referee can try the players' link in another.
export const currentToken = remembered("sessionStorage", "token");
export const apiKey = remembered("sessionStorage", "apiKey", "");
