/** Keeping the results in step with the input, and running the long jobs. */
import { Engine } from "./engine/client.js";
import { isBlank, NO_RESULTS, state, update } from "./state.js";

/** @typedef {keyof typeof state.jobs} JobName */
/** @type {Field[]} */
export const FIELDS = ["points", "labels"];

export const engine = new Engine((status) => {
  update(
    status.phase === "failed"
      ? { engine: status, ...NO_RESULTS, stale: false, jobs: {} }
      : { engine: status },
  );
});

/** What the worker holds already, so that a change of settings sends no data again. */
let sent = /** @type {Partial<Record<Field, unknown>>} */ ({});
let timer = 0;
let sweepWanted = false;
let onAnswer = () => {};

/** @param {{afterFirstAnswer: () => void}} hooks */
export function begin({ afterFirstAnswer }) {
  let first = true;
  onAnswer = () => {
    if (first) {
      import("./charts/index.js").then(
        (charts) => update({ charts }),
        () =>
          update({
            banner: "The charts could not be loaded. Check the connection, then reload the page.",
          }),
      );
      afterFirstAnswer();
    }
    first = false;
    engine.prepare();
  };
  engine.start();
}

export function restart() {
  sent = {};
  engine.start();
  analyse();
}

/** @param {number} [delay] Milliseconds to wait for more typing. */
export function analyse(delay = 0) {
  if (state.engine.phase === "failed") return;
  engine.cancel((channel) => channel !== "sums");
  clearTimeout(timer);
  sweepWanted = false;
  update({ stale: true, jobs: {}, share: {}, snippet: null });
  if (delay) timer = window.setTimeout(send, delay);
  else send();
}

/** @param {Partial<typeof state>} results */
function show(results) {
  update({ ...NO_RESULTS, ...results, stale: false, epoch: state.epoch + 1 });
}

/**
 * Hand the worker both sources, unless one is too large.
 * @returns {Problem | undefined}
 */
export function sendSources() {
  const { megabytes, advice } = CATALOGUE.limits;
  for (const field of FIELDS) {
    const source = state.input[field];
    const data = source.blob ?? source.text;
    if ((source.blob?.size ?? source.text?.length ?? 0) > megabytes * 1e6) {
      return {
        field,
        message: `This input is over the limit of ${megabytes} MB. ${advice}`,
        choices: [],
      };
    }
    if (sent[field] !== data)
      engine.setSource(field, source.name ?? "", isBlank(source) ? undefined : data);
    sent[field] = data;
  }
}

function send() {
  if (isBlank(state.input.points)) {
    show({ jobs: {} });
    return onAnswer();
  }
  const problem = sendSources();
  if (problem) show({ problem, jobs: {} });
  else runJob("analyse", "analyse", { settings: state.input.settings });
}

/**
 * @param {JobName} name
 * @param {Progress} [progress] Without it, the job has ended.
 */
function setJob(name, progress) {
  const { [name]: _, ...others } = state.jobs;
  update({ jobs: progress ? { ...others, [name]: progress } : others });
}

/**
 * @param {JobName} name
 * @param {string} method
 * @param {object} parameters
 */
function runJob(name, method, parameters) {
  /** @param {{report?: ScoreReport, reading?: Reading, error?: Problem, saved?: string}} answer */
  const take = ({ error, ...answer }) => {
    if (state.stale) show({ ...answer, problem: error ?? null });
    else update(answer);
  };
  const end = () => {
    setJob(name);
    if (name !== "analyse") return;
    onAnswer();
    if (sweepWanted && state.report) sweep();
    else if (sweepWanted) cancel("sweep");
  };
  setJob(name, { task: "Working", fraction: null });
  engine.request(name, method, parameters, {
    progress: (progress) => setJob(name, progress),
    update: take,
    done(answer) {
      take(answer);
      end();
    },
    error(problem) {
      if (name === "analyse") show({ problem });
      else update({ sweepProblem: problem });
      end();
    },
  });
}

export function sweep() {
  for (const name of /** @type {const} */ (["chance", "stability"])) cancel(name);
  const { report } = state;
  // The last sweep's rows must not pass for this one's while it starts.
  if (report?.labelings)
    update({
      report: { ...report, partitions: report.labelings, labelings: undefined, sweep: undefined },
    });
  update({ sweepProblem: null, epoch: state.epoch + 1, snippet: null });
  sweepWanted = state.stale || Boolean(state.jobs.analyse);
  if (sweepWanted) setJob("sweep", { task: "Waiting for the points", fraction: null });
  else runJob("sweep", "sweep", state.sweep);
}

export const resume = () => runJob("analyse", "resume", {});

/**
 * @param {"chance" | "stability"} name
 * @param {object} [parameters]
 */
export function check(name, parameters = {}) {
  update({ sweepProblem: null });
  runJob(name, name, parameters);
}

/** @param {JobName} name */
export function cancel(name) {
  engine.cancel((channel) => channel === name);
  setJob(name);
  if (name === "sweep") sweepWanted = false;
  else if (name === "analyse" && sweepWanted) sweep();
}
