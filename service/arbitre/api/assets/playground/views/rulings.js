// Choosing among a ruleset's rulings.

import { h } from "../dom.js";
import { optionLabel } from "../labels.js";
import { t } from "../language.js";
import { labelled, select } from "../widgets.js";

export function rulingsPicker(ruleset, initial = []) {
  const chosen = new Map(initial.map(({ id, option }) => [id, option]));
  const question = (ruling) => {
    const options = ruling.options.map((option) => {
      const label = optionLabel(ruling.id, option);
      return [option, option === ruling.default ? t.byDefault(label) : label];
    });
    const choose = (option) => (option === ruling.default ? chosen.delete(ruling.id) : chosen.set(ruling.id, option));
    return labelled(ruling.question, select(options, chosen.get(ruling.id), choose, { "data-ruling": ruling.id }));
  };
  const summary = h("summary", {}, `${t.rulings} (${ruleset.rulings.length})`);
  return {
    element:
      ruleset.rulings.length > 0 &&
      h("details", { class: "more rulings", open: chosen.size > 0 }, summary, ruleset.rulings.map(question)),
    read: () => (chosen.size ? Array.from(chosen, ([id, option]) => ({ id, option })) : undefined),
  };
}
