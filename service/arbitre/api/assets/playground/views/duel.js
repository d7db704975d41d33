// A psionic duel, round by round: each side's points, and the strikes between them.

import { h } from "../dom.js";
import { term } from "../labels.js";
import { t } from "../language.js";
import { card } from "../widgets.js";

export function duelCard(duel) {
  const names = { ATTACKER: duel.attacker.name ?? t.attacker, DEFENDER: duel.defender.name ?? t.defender };
  const pools = duel.rounds.flatMap((round) => [round.attacker, round.defender]);
  const fullest = Math.max(1, ...pools.flatMap(({ attack, defense }) => [attack, defense]));
  const gauge = (kind, points) =>
    h(
      "div",
      { class: `gauge ${kind}`, role: "img", "aria-label": `${t.pools[kind]}: ${points}`, "--share": points / fullest },
      h("b", {}, points),
      h("span"),
    );
  const side = (name, points) =>
    h("div", { class: `pools ${name}` }, gauge("attack", points.attack), gauge("defense", points.defense));
  const round = ({ number, strikes, attacker, defender }) =>
    h(
      "li",
      {},
      side("attacker", attacker),
      h(
        "div",
        { class: "strikes" },
        h("h3", {}, t.round(number)),
        strikes.map((each) => strike(each, names)),
      ),
      side("defender", defender),
    );
  const legend = Object.entries(t.pools).map(([kind, label]) => h("span", { class: kind }, label));
  return card(
    t.roundByRound,
    h(
      "div",
      { class: "corners" },
      h("b", {}, names.ATTACKER),
      h("span", { class: "legend" }, legend),
      h("b", {}, names.DEFENDER),
    ),
    h("ol", { class: "duel" }, duel.rounds.map(round)),
  );
}

function strike({ by, attack, defense, damage, killChance, outcome, pointsLost }, names) {
  const effect = pointsLost
    ? `−${pointsLost}`
    : outcome
      ? term(outcome, "EldritchSurpriseOutcome")
      : killChance
        ? t.killChance(killChance)
        : damage
          ? `−${damage}`
          : "0";
  return h(
    "p",
    { class: `strike ${by.toLowerCase()}` },
    h("span", { class: "unseen" }, `${names[by]}: `),
    h(
      "span",
      {},
      term(attack, "EldritchAttackMode"),
      h("small", {}, defense ? term(defense, "EldritchDefenseMode") : t.defenceless),
    ),
    h("b", {}, effect),
  );
}
