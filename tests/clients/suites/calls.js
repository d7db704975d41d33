import assert from "node:assert/strict";
import { test } from "node:test";

import { Arbitre, ArbitreError } from "arbitre-client";

const url = process.env.ARBITRE_URL;
const arbitre = new Arbitre(url);

const problem = (status, code, more) => Response.json({ status, code, detail: code, ...more }, { status });

/** A client whose first requests meet these mishaps, and the requests that it sent. */
function unlucky(mishaps, options) {
  const sent = [];
  const send = async (target, request) => {
    sent.push({ target: String(target), ...request });
    return (mishaps[sent.length - 1] ?? fetch)(target, request);
  };
  return { sent, client: new Arbitre(url, { fetch: send, ...options }) };
}
const cut = () => Promise.reject(new TypeError("fetch failed"));
const hang = (_, { signal }) => new Promise((_, fail) => signal.addEventListener("abort", () => fail(signal.reason)));

test("a seed gives the published dice", async () => {
  const { draws } = await arbitre.roll("1d20", { seed: "rustik", repeat: 3 });
  assert.deepEqual(
    draws.map((die) => die.face),
    [12, 3, 20],
  );
});

test("every operation of the catalog is reached by its name", async () => {
  const operations = (await arbitre.catalog()).rulesets.flatMap((ruleset) => ruleset.operations);
  assert.ok(operations.length > 30);
  for (const { name, example } of operations) {
    assert.equal((await arbitre.resolve(name, example, { seed: "x" })).operation, name);
  }
});

test("the language is the client's, unless the call names one", async () => {
  const french = new Arbitre(url, { locale: "FR" });
  await assert.rejects(french.roll("1d6", { faces: [] }), /Lancez 1d6/);
  await assert.rejects(french.roll("1d6", { faces: [], locale: "EN" }), /Roll 1d6/);
});

test("a refusal is typed, carries its fields, and is not retried", async () => {
  const { client, sent } = unlucky([]);
  const error = await client.roll("2d6 ?").catch((error) => error);
  assert.ok(error instanceof ArbitreError && error.is("BAD_NOTATION"));
  assert.deepEqual([error.status, error.position, sent.length], [422, 4, 1]);
});

test("a misspelt option is refused, not dropped", async () => {
  await assert.rejects(arbitre.roll("1d6", { sead: "x" }), { code: "BAD_INPUT", message: /sead/ });
});

test("NaN and a name that is no operation's are refused before anything is sent", async () => {
  const { client, sent } = unlucky([]);
  await assert.rejects(client.roll("1d6", { repeat: NaN }), { name: "TypeError", message: "repeat is NaN." });
  await assert.rejects(client.resolve("bx/save", {}), TypeError);
  assert.equal(sent.length, 0);
});

test("a path prefix and the API key go with every request", async () => {
  const sent = [];
  const send = async (...request) => (sent.push(request), Response.json({}));
  await new Arbitre(`${url}/dice`, { apiKey: "sesame", fetch: send }).catalog();
  assert.equal(String(sent[0][0]), `${url}/dice/v1/catalog`);
  assert.equal(sent[0][1].headers.get("Authorization"), "Bearer sesame");
});

test("a broken connection, a proxy's page and a busy server are retried", async () => {
  const { client, sent } = unlucky([
    cut,
    () => new Response("Bad gateway", { status: 502 }),
    () => problem(503, "UNAVAILABLE"),
  ]);
  assert.equal((await client.roll("1d20", { seed: "rustik" })).result.total, 12);
  assert.equal(sent.length, 4);
});

test("retries are bounded, and so is each attempt", async () => {
  const { client, sent } = unlucky([hang, hang, hang], { retries: 1, timeout: 20 });
  await assert.rejects(client.roll("1d6"), { code: "NETWORK", message: /timed out/ });
  assert.equal(sent.length, 2);
});

test("a long wait is left to the caller", async () => {
  const { client, sent } = unlucky([() => problem(429, "RATE_LIMITED", { retryAfter: 45 })]);
  await assert.rejects(client.roll("1d6"), { code: "RATE_LIMITED", retryAfter: 45 });
  assert.equal(sent.length, 1);
});

test("opening a room is sent again only when it was turned away", async () => {
  await assert.rejects(unlucky([cut]).client.openRoom(), { code: "NETWORK" });
  assert.ok((await unlucky([() => problem(429, "RATE_LIMITED")]).client.openRoom()).commitment);
});

test("a signal cancels a call with its own reason", async () => {
  const { client, sent } = unlucky([hang]);
  const controller = new AbortController();
  const call = client.roll("1d6", { signal: controller.signal });
  controller.abort(new Error("Enough."));
  await assert.rejects(call, { message: "Enough." });
  assert.equal(sent.length, 1);
});
