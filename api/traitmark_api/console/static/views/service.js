// The admin's page: a tenant's models and training runs and, for the operator, the backlog and workers.

import { fetchJson, isOperator } from "../api.js";
import { renderLossCurve } from "../components/charts.js";
import { createActionRunner } from "../components/forms.js";
import { renderCard, renderLink, renderPageHeading, renderTable } from "../components/layout.js";
import { getTenant, renderTenantSelect } from "../components/tenant-select.js";
import { h, updateChildren } from "../dom.js";
import { formatCount, formatLabel, formatTimestamp } from "../format.js";
import { buildUrl } from "../urls.js";

const MAX_DISPLAYED_RUNS = 10;

export async function renderServiceView(view) {
  const tenant = getTenant(view);
  const [modelList, runList, serviceStatus] = [h("div"), h("div"), h("div")];
  const { output, runAction } = createActionRunner(view);
  const postAdmin = (path, json) => fetchJson(`admin/${path}`, { method: "POST", query: { tenant }, json });
  const renderActionButton = (label, key, question, action) => h("button", {
    class: "secondary", "data-key": `${label} ${key}`, onclick: () => runAction(question, `Nothing was changed for ${tenant}.`, action),
  }, label);

  function renderRollbackButton({ version, rollback_version: rollbackVersion }) {
    const question = `Roll back model ${version} for ${tenant}, and restore ${rollbackVersion}?`;
    return renderActionButton("Roll back", `${version} ${rollbackVersion}`, question, async () => {
      const { active, essays: essayCount } = await postAdmin("rollback", { expected_version: version });
      const rescoreHint = ` The rolled-back model's scores remain on ${formatCount(essayCount, "essay")} until you run: `
        + `traitmark admin rescore --scored-by ${version} --tenant ${tenant}`;
      return `Model ${active} is active again for ${tenant}.${essayCount > 0 ? rescoreHint : ""}`;
    });
  }

  function renderActivateButton({ version, metrics }) {
    const warning = metrics.gate && !metrics.gate.passed ? " The gate rejected it." : "";
    return renderActionButton("Activate", version, `Score the new assignments of ${tenant} with model ${version}?${warning}`, async () => {
      await postAdmin(`models/${version}/activate`);
      return `Model ${version} is active for ${tenant}.`;
    });
  }

  function renderModelRow(model) {
    const { version, state, faults } = model;
    const action = state === "active" ? model.rollback_version && renderRollbackButton(model) : faults.length === 0 && renderActivateButton(model);
    return [
      h("code", { tabindex: -1, "data-key": version, "data-initial-focus": version === view.params.model }, version),
      formatLabel(state), action, formatLabel(model.origin), formatTimestamp(model.created_at),
      h("div", { class: "wide" }, formatGateResult(model.metrics.gate), faults.join(" ")),
    ];
  }

  function renderRun(run, models) {
    const progress = run.steps !== null && ` Step ${run.step} of ${run.steps}.`;
    const remainingTime = run.seconds_left !== null && ` About ${Math.ceil(run.seconds_left / 60)} min left.`;
    const cancelRun = async () => `Run ${run.id} of ${tenant} is ${(await postAdmin(`runs/${run.id}/cancel`)).state}.`;
    return [
      h("h3", {}, `Run ${run.id}: ${run.state}`),
      h("p", {}, `${formatTimestamp(run.created_at)}. `, run.plan, progress, remainingTime, " ", run.error,
        formatGateResult(run.gate), run.activated && "The model was activated."),
      models.some(({ version }) => version === run.model_version)
        && h("p", {}, renderLink(buildUrl("service", { tenant, model: run.model_version }), `Model ${run.model_version}`)),
      ["queued", "running"].includes(run.state) && renderActionButton("Cancel run", run.id, `Cancel run ${run.id} of ${tenant}?`, cancelRun),
      run.losses.length > 0 && renderLossCurve(run.losses, run.steps),
    ];
  }

  const [tenantSelect] = await Promise.all([renderTenantSelect(view), view.watch(async () => {
    const [models, runs, status] = await Promise.all([
      view.fetchJson("admin/models", { tenant }), view.fetchJson("admin/runs", { tenant }), isOperator() && view.fetchJson("admin/status"),
    ]);
    updateChildren(modelList, renderTable("Models", ["Version", "State", "Action", "Origin", "Added", "Gate"], models.map(renderModelRow)));
    updateChildren(runList, runs.length ? runs.slice(-MAX_DISPLAYED_RUNS).reverse().map((run) => renderRun(run, models)) : h("p", {}, "None yet."));
    updateChildren(serviceStatus, status && renderServiceStatus(status));
    return runs.some(({ state }) => state === "running");
  })]);
  return [
    renderPageHeading("Service", null, tenantSelect), serviceStatus,
    renderCard(`Models of ${tenant}`, modelList, output), renderCard(`Runs of ${tenant}`, runList),
  ];
}

function formatGateResult(gate) {
  return gate ? `${gate.passed ? "Passed" : "Rejected"}. ${gate.reason} ` : "";
}

function renderServiceStatus(status) {
  const workerRows = status.workers.map((worker) => [worker.name, formatLabel(worker.role), worker.engine, worker.models.join(", ")]);
  return renderCard("Backlog and workers, for all tenants",
    status.problems.length > 0 && h("ul", { class: "flags" }, status.problems.map((problem) => h("li", {}, problem))),
    status.notices.map((notice) => h("p", { class: "note" }, notice)),
    h("p", {}, `${formatCount(status.backlog, "essay")} queued, and ${status.essays_last_minute} finished in the last minute.`),
    workerRows.length > 0 && renderTable("Workers", ["Name", "Role", "Engine", "Models loaded"], workerRows));
}
