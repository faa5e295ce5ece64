/** A value of an attribute; `null` is unknown. */
export type Value = string | number | null;
/** A node's name, `null` for any, a range with its open ends left out, or a set's values. */
export type Constraint = Value | { min?: string | number; max?: string | number } | (string | number)[];
/** One constraint per attribute, or the empty concept. */
export type Hypothesis = Constraint[] | "none";
/** An exact whole number in decimal, fit for `BigInt`; `null` if the time ran out. */
export type Count = string | null;
export type Verdict = "yes" | "no" | "undecided";

export type TreeNode = string | number | { name: string; values: TreeNode[] };

export interface ProblemFile {
  /** 2 if an attribute takes sets. */
  pincer: 1 | 2;
  title?: string;
  about?: string;
  attributes: {
    name: string;
    values: TreeNode[];
    ordered?: boolean;
    sets?: boolean;
    spellings?: string[];
    switchedOff?: boolean;
  }[];
  examples?: { values: Value[]; positive: boolean; name?: string; setAside?: boolean }[];
}

/** A file's bytes or its text. A share link is text too. */
export type Contents = string | Uint8Array | ArrayBuffer | Blob;
/** A heading, or a number from 1. */
export type Column = string | number;
type Some<T> = T | T[];

export interface FileOptions {
  /** The file's name, which gives the title and a hint of the format. */
  name?: string;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: string | number;
  /** A label that `TextDecoder` knows. Left out, the encoding is detected. */
  encoding?: string;
  /** Hears how much of the file has been read, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

export interface OpenOptions extends FileOptions {
  label?: Column;
  /** The labels that count as yes. */
  positive?: Some<string | number>;
  /** Labels that count as no, though they stand among yes/no words. */
  negative?: Some<string | number>;
  ignore?: Some<Column>;
  /** The column that names the rows. */
  names?: Some<Column>;
  categories?: Some<Column>;
  ordered?: Some<Column>;
  /** Columns of which a hypothesis may name any choice of values. */
  sets?: Some<Column>;
  /** For each column of ordered words, its values from the lowest up. */
  order?: Record<string, string[]>;
  /** For each column, the contents of its hierarchy file. */
  hierarchy?: Record<string, Contents>;
  header?: boolean;
  /** Cells that mean unknown, besides `?` and the empty one. */
  unknown?: Some<string | number>;
  decimal?: "point" | "comma";
  /** How to take 03/04/2024, where the table does not show it. */
  dates?: "day-first" | "month-first";
  skipUntagged?: boolean;
  /** Keeps every label as a class of its own. `open` then gives a `ClassProblem`. */
  allClasses?: boolean;
}

export interface Reading {
  /** "14 examples; PlayTennis = Yes is positive; Day names the rows" */
  summary: string;
  /** What was skipped or guessed, and likely typos. */
  notes: string[];
  columns: {
    name: string;
    use: "categories" | "ordered" | "sets" | "label" | "names" | "ignore" | "setAside";
    values: number;
    unknowns: number;
  }[];
}

export interface Timed {
  /** How long counting or searching may take. */
  seconds?: number;
}

export interface RuleOptions extends Timed {
  /** Takes noisy rules, which may get examples wrong so as to be right more often on new ones. */
  noisy?: boolean;
}

export interface VerdictOptions extends RuleOptions {
  /** Goes by the rule set that `rules` gives: yes if any rule covers the instance, and otherwise no. */
  rules?: boolean;
}

export type TableVerdictOptions = FileOptions & VerdictOptions;

export interface FoldOptions extends VerdictOptions {
  /** From 2 to 1000; unless given, 10 or one for each example. */
  folds?: number;
  /** Deals the examples into folds another way. */
  seed?: number;
}

export interface Noted {
  /** Hears each sentence on what the text does not show. */
  onNote?: (note: string) => void;
}

export interface Written {
  notation?: "angle" | "square" | "words" | "logic";
}

export interface LearnOptions<Key extends keyof Result = keyof Result> extends Timed {
  method?: "elimination" | "focusing" | "find-s" | "list";
  steps?: boolean;
  /** Lists the version space itself. */
  members?: boolean;
  /** Counts the instances, and the ways to write a hypothesis. */
  counts?: boolean;
  /** The most hypotheses in any list; 1000 unless given. */
  limit?: number;
  /** Works out just these keys. */
  only?: Key[];
}

export interface Step {
  status: "open" | "converged" | "collapsed";
  S: Hypothesis | null;
  G: Hypothesis[];
  /** There only if the limit or the time cut `G` short. */
  gCut?: true;
  gCount: Count;
  size: Count;
  /** When `size` is null: proven bounds, and an estimate that lies from `low` to `high` with that confidence. */
  sizeEstimate?: Record<"atLeast" | "atMost" | "estimate" | "low" | "high", string> & { confidence: number };
}

export interface Result extends Step {
  attributes: string[];
  examples: number;
  positives: number;
  unknowns: number;
  /** The example, from 1, that emptied the space. */
  collapsedAt: number | null;
  members?: Hypothesis[];
  membersCut?: true;
  /** Find-S adds `hypothesis` to each. The list adds how many were `struck`, and `members` unless past the limit. */
  steps?: (Step & { hypothesis?: Hypothesis; struck?: Count; members?: Hypothesis[] | null })[];
  /** With Find-S: its last hypothesis, and the negatives, from 1, that it covers. */
  hypothesis?: Hypothesis;
  coveredNegatives?: number[];
  counts?: Record<"instances" | "written" | "hypotheses", string>;
  /** `null` if there are too many to follow. */
  branches?: { upper: Hypothesis; lower: Hypothesis; converged: boolean }[] | null;
}

export interface Classification {
  verdict: Verdict | null;
  yes: Count;
  no: Count;
  /** By rules there are no votes, but these of the rules cover the instance. */
  coveredBy?: Hypothesis[];
  /** The instance's values that the problem did not have. */
  newValues: string[];
}

export interface Question {
  instance: Value[] | null;
  yes: Count;
  no: Count;
  /** Whether no instance can split the space more evenly. */
  best: boolean;
}

export interface Explanation {
  cause: "contradiction" | "language" | null;
  /** Examples' numbers, from 1. */
  conflict: number[];
  setAside: number[];
  /** Whether no fewer can do. */
  smallest: boolean;
  /** There only if the collapse would end with these attributes' whole numbers ordered. */
  toOrder?: string[];
  /** There only if the collapse would end with these attributes taking sets. */
  toSets?: string[];
  /** Best first, by cross-validation on `rows` examples. The accuracy is `null` if the time ran out. */
  cures: ({
    cure: "orderNumbers" | "sets" | "rules" | "noisyRules" | "setAside";
    accuracy: number | null;
    finished: boolean;
  } & Partial<Record<"rows" | "falsePositives" | "falseNegatives" | "undecided", number>>)[];
}

export interface BiasOptions extends Timed {
  /** Each learner gives its verdict on this. */
  instance?: Value[];
}

export interface BiasComparison {
  /** Values of the instance that the problem lacked. The counts include them. */
  newValues: string[];
  instances: string;
  learners: {
    bias: "conjunction" | "sets" | "rules" | "unbiased";
    hypotheses?: string;
    /** In place of `hypotheses`, for the two learners that can say any set of instances. */
    log2Hypotheses?: string;
    fits: boolean | null;
    fitting?: Count;
    log2Fitting?: Count;
    /** How many rules were chosen. */
    rules?: number | null;
    /** The instances on which it says yes or no. */
    decided: Count;
    verdict: Verdict | null;
  }[];
}

export interface Rules {
  rules: Hypothesis[];
  /** How many positives each covers. */
  covers: number[];
  /** The numbers of the positives that no rule can cover. */
  uncoverable: number[];
  /** Whether no fewer can do. */
  fewest: boolean;
  /** Of noisy rules: the numbers of the examples that they get wrong, and whether the search ran to its end. */
  missed?: number[];
  coveredNegatives?: number[];
  finished?: boolean;
}

/** `row` is an example's number, or a row's in the table that was tested on. */
export interface Miss {
  row: number;
  tag: string;
  verdict?: string;
  claimedBy?: string[];
}

export interface Scores {
  /** From 0 to 1, with undecided counted as wrong. */
  accuracy: number;
  undecided: number;
  classes: string[];
  /** For each of `classes` as the tag, the count of each as the verdict, and last that of the undecided. */
  confusion: number[][];
  wrongRows: Miss[];
  undecidedRows: Miss[];
  /** Whether no conjunction fitted the examples, or those of some fold. */
  collapsed: boolean;
  /** Whether every search for rules ran to its end. */
  finished: boolean;
  notes: string[];
}

export type Evaluation = Scores &
  Record<"truePositives" | "falsePositives" | "trueNegatives" | "falseNegatives", number>;

export interface CheckOptions extends Timed {
  /** Goes by the first so many examples. Left out, by all of them, or by the step that an answer's headings name. */
  after?: number;
}

export interface HypothesisOptions extends CheckOptions {
  /** In any notation. */
  hypothesis: string;
  /** A second one, to compare with. */
  versus?: string;
}

export interface AnswerOptions extends CheckOptions {
  /** S and G, or a whole trace, as written or printed. */
  answer: string;
  /** The most missing members to list; 1000 unless given. */
  limit?: number;
}

export interface HypothesisCheck {
  /** How it was understood. */
  hypothesis: Hypothesis;
  fits: boolean;
  /** The positives that it misses and the negatives that it covers, by their numbers from 1. */
  misses: number[];
  covers: number[];
  isS: boolean;
  inG: boolean;
  /** If it fits and is not in G, a member of G above it. */
  below: Hypothesis | null;
}

/** There only with `versus`. */
export interface Comparison {
  versus?: HypothesisCheck;
  /** Of the first to the second. */
  relation?: "equal" | "moreGeneral" | "moreSpecific" | "neither";
  /** An instance that one covers and the other does not. */
  onlyFirst?: Value[] | null;
  onlySecond?: Value[] | null;
}

export interface Marks {
  right: boolean;
  rightS: boolean;
  /** True members of G that the answer lacks, and those of its own that are not in G. */
  missing: Hypothesis[];
  missingCut?: true;
  extra: Hypothesis[];
  after: number;
  /** `better` is the true S below a member, or a true member of G above it, if it fits and is wrong all the same. */
  members: {
    in: "S" | "G";
    hypothesis: Hypothesis;
    right: boolean;
    misses: number[];
    covers: number[];
    better: Hypothesis | null;
  }[];
  /** The usual mistakes that give exactly this answer, each with the example at which it shows. */
  mistakes: {
    mistake:
      | "generalNotAboveS"
      | "generalNotPruned"
      | "memberLeftBelow"
      | "negativeChangedS"
      | "collapseMissed"
      | "labScript";
    example: number;
  }[];
}

/** The marks are those of the last S and G. `right` is `null`, and they are left out, if the time ran out. */
export type AnswerCheck = ((Marks & { firstWrong: Marks | null }) | { right: null }) & {
  /** How it was understood. A boundary that a step leaves out is `null`. */
  read: { after: number; S: Hypothesis[] | null; G: Hypothesis[] | null }[];
  notes: string[];
};

export type ExperimentPart = "curve" | "convergence" | "questions" | "halving" | "teaching" | "order";

export interface ExperimentOptions<Part extends ExperimentPart = ExperimentPart> extends Timed {
  /** A hypothesis in any notation; S unless given. */
  target?: string;
  seed?: number;
  runs?: number;
  epsilon?: number;
  delta?: number;
  /** How many examples `curve` and `halving` follow. */
  examples?: number;
  only?: Part[];
}

/** A whole number over the runs that there was time for. `counts` pairs each number with the runs that gave it. */
export interface Spread {
  runs: number;
  mean: number | null;
  least: number | null;
  most: number | null;
  counts: [number, number][];
}

export interface CurvePoint {
  examples: number;
  /** The mean over the runs; `null` if it is past what a number holds. */
  size: number | null;
  logSize: number;
  /** The true mean, for a small language. */
  exactSize: number | null;
  /** The mean and the highest, over the runs, of the worst error among the members. */
  worstError: number;
  highestError: number;
  boundError: number;
  /** The runs whose worst error was epsilon or more. */
  failures: number;
  /** If not, the errors and the failures are lower bounds. */
  errorsExact: boolean;
}

export interface Experiment {
  target: Hypothesis;
  seed: number;
  runs: number;
  examples: number;
  epsilon: number;
  delta: number;
  hypotheses: string;
  /** The PAC bound, in examples. */
  bound: number;
  curve: { runs: number; enough: number | null; points: CurvePoint[] };
  convergence: Spread & { stopped: number };
  questions: Spread & { best: boolean };
  halving: Spread & { bound: number };
  teaching: { size: number; examples: { values: Value[]; positive: boolean }[]; left: string; proven: boolean };
  order: { examples: number[]; peak: Count; proven: boolean };
}

export interface Commands {
  check: (HypothesisOptions | AnswerOptions) & Written;
  learn: LearnOptions & Written;
  classify: VerdictOptions & { instance: Value[] };
  bias: BiasOptions;
  ask: Timed;
  experiment: ExperimentOptions & Written;
  explain: Timed;
  rules: RuleOptions & Written;
  evaluate: FoldOptions;
}

export interface Problem {
  readonly reading: Reading;
  learn<Key extends keyof Result = keyof Result>(
    options?: LearnOptions<Key>,
  ): Pick<Result, Key | "sizeEstimate" | "gCut" | "membersCut">;
  check(options: HypothesisOptions): HypothesisCheck & Comparison;
  check(options: AnswerOptions): AnswerCheck;
  check(options: HypothesisOptions | AnswerOptions): (HypothesisCheck & Comparison) | AnswerCheck;
  classify(instance: Value[], options?: VerdictOptions): Classification;
  /** A verdict for each row of a table of instances. */
  classifyTable(
    table: Contents,
    options?: TableVerdictOptions,
  ): Promise<{ verdicts: Verdict[]; newValues: number; notes: string[] }>;
  /** That table as CSV, with a column of verdicts. */
  tagTable(table: Contents, options?: TableVerdictOptions & Noted): Promise<string>;
  /** Four learners on the same examples, from one conjunction to no bias at all. */
  bias(options?: BiasOptions): BiasComparison;
  ask(options?: Timed): Question;
  experiment<Part extends ExperimentPart = ExperimentPart>(
    options?: ExperimentOptions<Part>,
  ): Omit<Experiment, Exclude<ExperimentPart, Part>>;
  explain(options?: Timed): Explanation;
  rules(options?: RuleOptions): Rules;
  /** How good the verdicts are, by cross-validation. */
  evaluate(options?: FoldOptions): Evaluation;
  /** The same on a tagged table; and that answer for people. */
  evaluateOn(table: Contents, options?: TableVerdictOptions): Promise<Evaluation>;
  describeOn(table: Contents, options?: TableVerdictOptions): Promise<string>;
  /** What the command line prints for people. */
  describe<Command extends keyof Commands>(command: Command, options?: Commands[Command]): string;
  /** The problem as JSON or CSV, or its steps as a Markdown or LaTeX table. */
  export(
    as: "json" | "csv" | "markdown" | "latex",
    options?: Timed & Written & Noted & Pick<LearnOptions, "limit" | "method">,
  ): string;
  /** The share link for the page at `base`; without one, the link from its # on. */
  link(base?: string): string;
  /** Frees the problem's memory now, rather than when it is collected. Closing it again does nothing. */
  close(): void;
}

export interface ClassRules {
  attributes: string[];
  /** `conjunction` says that the class has one rule, which fits every example. */
  classes: (Rules & { name: string; examples: number; conjunction: boolean })[];
}

/** A table with all its classes. A verdict is a class's name, or `null`. Several claimants are a conflict. */
export interface ClassProblem extends Pick<Problem, "reading" | "tagTable" | "describe" | "describeOn" | "close"> {
  /** Each class's S if that fits, and otherwise its rules. */
  learn(options?: RuleOptions): ClassRules;
  rules(options?: RuleOptions): ClassRules;
  classify(instance: Value[], options?: VerdictOptions): { verdict: string | null; claimedBy: string[] };
  classifyTable(
    table: Contents,
    options?: TableVerdictOptions,
  ): Promise<{ verdicts: (string | null)[]; claimedBy: string[][]; newValues: number; notes: string[] }>;
  evaluate(options?: FoldOptions): Scores & { conflicts: number };
  evaluateOn(table: Contents, options?: TableVerdictOptions): Promise<Scores & { conflicts: number }>;
}

export function open(contents: Contents, options: OpenOptions & { allClasses: true }): Promise<ClassProblem>;
/** Bad input, here and in every method, throws an `Error` named "InputError" whose message is for the user. */
export function open(contents: Contents | ProblemFile, options?: OpenOptions): Promise<Problem>;

/** Throws as `open` would for a file of this many bytes, for a caller that would rather not read it first. */
export function checkFileSize(bytes: number): void;

/** A student's name and number. Either may be empty. */
export interface Student {
  name: string;
  id: string;
}

export interface GradeOptions {
  /** A table with a row for each student. */
  roster?: Contents;
}

export interface AssignOptions extends GradeOptions {
  /** The address of the page, for the links. */
  base?: string;
  /** The contents of dist/pincer.html, from which `offline` and `scorm` are made. */
  page?: Contents;
}

export interface Assignment {
  title: string;
  link: string;
  /** An iframe. */
  embed: string;
  /** Those on the roster, each with a link that has their name filled in. */
  students: (Student & { link: string })[];
  linksCsv: string;
  /** HTML to print. */
  sheets: string;
  key: string;
  /** One page of HTML. */
  offline?: string;
  /** A SCORM 1.2 package, zipped. */
  scorm?: Uint8Array;
  /** Why the worksheet is too long to have one, or else empty. */
  scormRefusal: string;
  /** About pages that give each other's answers away. */
  warnings: string[];
}

/** Files, zips of them, or text that holds codes. */
export type HandIns = Some<Contents | { name: string; contents: Contents }>;

export interface Gradebook {
  title: string;
  outOf: number;
  tasks: { name: string; outOf: number }[];
  /** `points`, `total` and `source` are `null` for a student on the roster who has no hand-in. */
  students: (Student & { points: number[] | null; total: number | null; source: string | null; notes: string[] })[];
  /** `total` is what it would earn, if it can be marked. */
  uncounted: (Student & {
    source: string;
    cause: "damaged" | "otherWorksheet" | "repeat" | "notOnRoster";
    reason: string;
    total: number | null;
  })[];
  /** The commonest first. Tasks count from 1. */
  mistakes: { name: string; students: number; tasks: number[] }[];
  csv: string;
  /** What the command line prints for people. */
  report: string;
}

/** `worksheet` is its file, its link or its offline page. */
export function assign(worksheet: Contents | object, options?: AssignOptions): Promise<Assignment>;
export function grade(worksheet: Contents | object, handIns: HandIns, options?: GradeOptions): Promise<Gradebook>;
