/** What the build puts in, and the shapes of what Python sends. */

interface Window {
  cannotStart?: boolean;
  started?: boolean;
}

interface Runtime {
  files: Record<
    "wasm" | "glue" | "start" | "more" | "rest" | "package" | "micropip" | "calamine",
    string
  >;
  startBytes: number;
  lock: import("pyodide").Lockfile;
}
interface IndexEntry {
  id: string;
  name: string;
  better: "higher" | "lower";
  range: string;
  meaning: string;
  citation: string;
  needs: "centroids" | "pairs" | "sample" | "truth";
}
interface Example {
  file: string;
  group: string;
  title: string;
  note: string;
  text: string;
}
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
declare const RUNTIME: Runtime;
declare const WORKER: string;
declare const PRECACHE: { url: string; revision: string | null }[];
declare const FORMULAS: Record<string, string>;
declare const EXAMPLES: Example[];
declare const CATALOGUE: {
  indices: IndexEntry[];
  headline: string[];
  methods: Record<string, string>;
  separators: Record<string, string>;
  limits: { megabytes: number; advice: string };
};

type Field = "points" | "labels";
type StartCommand = {
  type: "start";
  channel: string;
  id: number;
  method: string;
  parameters: object;
};
type Command =
  | StartCommand
  | { type: "cancel"; channel: string }
  | { type: "source"; field: Field; name: string; data?: string | Blob }
  | { type: "partner"; port: MessagePort }
  | { type: "prepare" };
interface Reply {
  id?: number;
  kind: "locked" | "loading" | "ready" | "failed" | "progress" | "update" | "done" | "error";
  // biome-ignore lint/suspicious/noExplicitAny: each request has its own shape of answer
  value?: any;
}
type EngineStatus =
  | { phase: "loading"; fraction: number }
  | { phase: "ready" }
  | { phase: "failed"; message: string };
interface Progress {
  task: string;
  fraction: number | null;
}

/** Typed text, or an attachment. A pasted attachment has no name. */
type Source =
  | { text: string; name?: undefined; blob?: undefined }
  | { name: string; blob: Blob; text?: string };
// biome-ignore lint/suspicious/noExplicitAny: Python's Settings defines these
type Settings = Record<string, any>;
interface Input {
  points: Source;
  labels: Source;
  settings: Settings;
  example?: string;
}
interface Choice {
  label: string;
  settings: Settings;
}
interface Problem {
  message: string;
  field: string;
  line?: number | null;
  cell?: string | null;
  choices: Choice[];
}
interface Notice {
  code: string;
  message: string;
  choices: Choice[];
}

interface Preview {
  separator: string | null;
  header: boolean | null;
  sheet: string | null;
  sheets: string[];
  is_text: boolean;
  page: number;
  page_size: number;
  width: number;
  columns: { name: string; role: string | null }[];
  rows: { line: number; cells: string[] }[];
}
interface Reading {
  summary: string;
  points: Preview | null;
  labels?: Preview | null;
}

interface Partition {
  name: string;
  n: number;
  k: number;
  bgss: number;
  wgss: number;
  tss: number;
  scores: Record<string, number | null | undefined>;
  undefined: Record<string, string>;
  notices: Notice[];
  error?: string;
  how?: string;
  sampled_silhouette?: { low: number; high: number; drawn: number };
  stability?: {
    message: string;
    clusters: { label: string; size: number; jaccard: number; reading: string }[];
  };
}
interface Chance {
  references: number;
  box: string;
  k: number;
  message: string;
  gaps: { k: number; gap: number | null; error: number }[];
  band: { k: number; low: number; high: number }[];
}
interface SweepSummary {
  method: string;
  method_name: string;
  k: [number, number];
  held: string | null;
  finished: boolean;
  prefers: Record<string, number>;
  verdict: string[];
  chance: Chance | null;
}
interface ScoreReport {
  input: { rows: number; summary: string };
  features: string[];
  known_labels: string | null;
  notices: Notice[];
  partitions: Partition[];
  labelings?: Partition[];
  best: Record<string, string[]>;
  sweep?: SweepSummary;
}

interface Cluster {
  index: number;
  label: string;
}
interface RowName {
  line: number;
  name: string | null;
}
interface IndexStep {
  n: number;
  k: number;
  bgss: number;
  wgss: number;
  between: number;
  within: number;
  score: number;
  notices: Notice[];
}
interface ClusterStep extends Cluster {
  size: number;
  sum: number[];
  centroid: number[];
  rest: number | null;
  square: number;
  bgss: number;
  wgss: number;
}
interface Steps {
  features: string[];
  d: number;
  digits: number;
  sum: number[];
  centre: number[];
  clusters: ClusterStep[];
  index: IndexStep;
  check: { sum: number; tss: number; holds: boolean };
}
interface PointStep extends RowName {
  point: number[];
  rest: number | null;
  square: number;
}
type Share = number | null;
interface Profiles {
  features: string[];
  digits: number;
  clusters: (Cluster & {
    size: number;
    centroid: number[];
    wgss_share: Share;
    bgss_share: Share;
    typical: RowName[];
    outlying: RowName[];
  })[];
  dispersion: {
    name: string;
    tss_share: Share;
    bgss_share: Share;
    wgss_share: Share;
    explained: Share;
  }[];
}
type SilhouetteCluster = Cluster & {
  size: number;
  mean: number;
  low: number;
  high: number;
  negative: number;
  profile: number[];
};
type PlacedPoint = RowName & { cluster: Cluster };
interface Companions {
  simplified: (Cluster & { means: number[] })[];
  davies_bouldin: (Cluster & {
    scatter: number;
    rival: Cluster;
    rival_scatter: number;
    distance: number;
    ratio: number | null;
  })[];
  xie_beni: {
    total: number;
    n: number;
    closest: string[];
    squared_gap: number;
    fuzzifier: number | null;
  } | null;
  silhouette: {
    mean: number;
    reading: string;
    clusters: SilhouetteCluster[];
    worst: (PlacedPoint & { a: number; b: number; neighbour: Cluster; width: number })[];
  } | null;
  dunn: Record<"closest" | "widest", { ends: PlacedPoint[]; distance: number }> | null;
  agreement: {
    classes: string[];
    rows: (Cluster & { counts: number[] })[];
    pairs: number;
    in_found: number;
    in_known: number;
    in_both: number;
    information: number;
    entropies: number[];
  } | null;
}
interface Scatter {
  titles: string[];
  shown: string | null;
  axes: number[] | null;
  coordinates: Float64Array[];
  codes: Float64Array;
  lines: Float64Array;
  names: string[] | null;
  labels: string[];
  centroids: Float64Array[];
  tree: Float64Array | null;
}
interface Thumbnails {
  coordinates: Float64Array[];
  of: number;
  partitions: { name: string; codes: Float64Array }[];
}
