/** The tabs under the answer, and printing them all. */
import { html, nothing } from "lit-html";
import { allAnswered } from "../answers.js";
import { isBlank, openPartition, partitionsOf, state, update } from "../state.js";
import { chooseView, showSweep } from "./choose.js";
import { clustersView } from "./clusters.js";
import { compareView } from "./compare.js";
import { exportsView } from "./exports.js";
import { indicesView } from "./indices.js";
import { stepsView } from "./steps.js";

/** @typedef {{id: string, title: string, view: () => unknown, printed: boolean}} Tab */

function availableTabs() {
  const { report } = state;
  const partition = openPartition();
  const labelings = partitionsOf(report).filter(({ how }) => !how);
  const tabs = [
    partition && { id: "steps", title: "Steps", view: () => stepsView(partition), printed: true },
    partition && {
      id: "clusters",
      title: "Clusters",
      view: () => clustersView(partition),
      printed: true,
    },
    partition && {
      id: "indices",
      title: "Other indices",
      view: () => indicesView(partition),
      printed: true,
    },
    report &&
      partition &&
      labelings.length > 1 && {
        id: "compare",
        title: "Compare",
        view: () => compareView(report),
        printed: !report.sweep,
      },
    (report || state.jobs.sweep) && {
      id: "choose",
      title: "Choose k",
      view: chooseView,
      printed: Boolean(report?.sweep ?? partition?.stability),
    },
    partition && {
      id: "export",
      title: "Export",
      view: () => exportsView(partition, printAll),
      printed: false,
    },
  ];
  return /** @type {Tab[]} */ (tabs.filter(Boolean));
}

/** Building a view asks for what it shows, which then is there for a tab or for Ctrl+P. */
export function prefetchTabs() {
  for (const tab of availableTabs()) tab.view();
}

async function printAll() {
  update({ printing: true, printAll: true });
  do await new Promise((resolve) => setTimeout(resolve, 50));
  while (!allAnswered() && !state.stale && state.engine.phase === "ready");
  window.print();
}

export function details() {
  const tabs = availableTabs();
  const hasPoints = state.report || (state.stale && !isBlank(state.input.points));
  if (!hasPoints || state.engine.phase === "failed") return nothing;
  const open = tabs.find(({ id }) => id === state.tab) ?? tabs[0];
  /** @param {KeyboardEvent} event */
  const moveByKey = (event) => {
    const at = tabs.indexOf(open);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { id } = tabs[(to + tabs.length) % tabs.length];
    update({ tab: id });
    document.getElementById(`tab-${id}`)?.focus();
  };
  /** @param {Tab} tab */
  const button = (tab) =>
    html`<button
      role="tab"
      id="tab-${tab.id}"
      aria-controls="panel"
      aria-selected=${tab === open}
      tabindex=${tab === open ? 0 : -1}
      @click=${() => update({ tab: tab.id })}
    >
      ${tab.title}
    </button>`;
  const panel = state.printing
    ? tabs
        .filter(({ printed }) => printed)
        .map(
          ({ title, view }) =>
            html`<h2 class="part">${title}</h2>
              ${view()}`,
        )
    : html`<h2 class="unseen">${open?.title}</h2>
        ${open?.view()}`;
  return html` <div class="tab-bar">
      ${open ? html`<div role="tablist" aria-label="Views" @keydown=${moveByKey}>${tabs.map(button)}</div>` : nothing}
      <button id="sweep" class="primary" @click=${showSweep}>Compare values of k</button>
    </div>
    ${open ? html`<div id="panel" role="tabpanel" aria-labelledby="tab-${open.id}" class=${state.stale && !state.jobs.sweep ? "outdated" : ""}>${panel}</div>` : nothing}`;
}
