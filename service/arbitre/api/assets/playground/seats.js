// The rooms in which this browser has a seat, and what it saw of them at the time.

import { currentToken, knownSeats } from "./memory.js";

export function currentSeat() {
  return knownSeats.get().find((seat) => seat.token === currentToken.get());
}

/** The commitment and the digest first seen are kept: they are what the ledger is later checked against. */
export function rememberSeat(seat) {
  const known = knownSeats.get().find((each) => each.token === seat.token);
  const kept = { commitment: known?.commitment ?? seat.commitment, digest: known?.digest ?? seat.digest };
  forgetSeat(seat);
  knownSeats.set([{ ...known, ...seat, ...kept }, ...knownSeats.get()]);
  currentToken.set(seat.token);
}

export function forgetSeat({ token }) {
  knownSeats.set(knownSeats.get().filter((seat) => seat.token !== token));
}
