/** Wiring: the state, the engine and the views. */
import { begin } from "./static/js/analysis.js";
import { bindForm, restoreInput } from "./static/js/input/form.js";
import { keepOffline } from "./static/js/offline.js";
import { onChange } from "./static/js/state.js";
import { bindPage, drawPage } from "./static/js/views/page.js";

if (!window.cannotStart) {
  begin({ afterFirstAnswer: keepOffline });
  onChange(drawPage);
  bindPage();
  bindForm();
  window.started = true;
  restoreInput();
}
