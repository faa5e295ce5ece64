/** A comment, a string of any kind, a character, a name or number, or one other sign. */
const token = /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\w[\w']*|\S/g;

/** The places of a function's patterns and of its named values among its arguments. */
const plain = { patterns: [0], values: 1 };
const withContext = { patterns: [1], values: 2 };
const plural = { patterns: [0, 1], values: 3 };
const signatures = new Map(
  Object.entries({
    tr: plain,
    msg: plain,
    fail: plain,
    trc: withContext,
    msgc: withContext,
    trn: plural,
    msgn: plural,
  }),
);

/**
 * The parts between the commas of the bracket that opens at `start`.
 * @param {string[]} tokens
 * @param {number} start
 * @returns {string[][]}
 */
function partsAt(tokens, start) {
  /** @type {string[][]} */
  const parts = [[]];
  for (let at = start + 1, depth = 0; at < tokens.length; ++at) {
    const text = tokens[at] ?? "";
    if ("([{".includes(text)) ++depth;
    if (")]}".includes(text) && --depth < 0) break;
    if (text === "," && depth === 0) parts.push([]);
    else parts.at(-1)?.push(text);
  }
  return parts.filter((part) => part.length);
}

/** @type {(part?: string[]) => string | undefined} the text, if the part is nothing but string literals */
const literal = (part) =>
  part?.every((text) => /^R?"/.test(text))
    ? part
        .map((text) => (text[0] === "R" ? text.slice(text.indexOf("(") + 1, text.lastIndexOf(")")) : text.slice(1, -1)))
        .join("")
    : undefined;

/**
 * The names in C++'s `{{"a", x}, {"b", y}}` or TypeScript's `{ a: x, b }`.
 * @param {string[]} part
 * @returns {string[]}
 */
const givenNames = (part) =>
  partsAt(part, 0).map(([first = "", second = ""]) => (first === "{" ? second.slice(1, -1) : first));

/**
 * @param {string[]} patterns
 * @param {string[]} given
 * @returns {string | undefined}
 */
function faultOf(patterns, given) {
  for (const pattern of patterns) {
    /** @type {Set<string>} */
    const named = new Set();
    const rest = pattern.replace(/\{\{|\}\}|\{([a-z_]+)\}/g, (_, name) => {
      if (name) named.add(name);
      return "";
    });
    if (/[{}]/.test(rest)) return `"${pattern}" has a brace that is neither doubled nor around a name such as {row}`;
    if (patterns.length > 1) named.delete("count");
    if ([...named].sort().join() !== given.toSorted().join()) {
      return `"${pattern}" takes [${[...named].join(", ")}] but is given [${given.join(", ")}]`;
    }
  }
  const [one, many] = patterns.map((pattern) => pattern.includes("{count}"));
  return one && many === false ? `"${patterns[1]}" lacks the {count} of its singular` : undefined;
}

/**
 * A translation is found by the singular alone, so two messages that share one would get the same translation.
 * @type {(patterns: string[], plurals: Map<string, string>) => string | undefined}
 */
function clashOf([one, many = ""], plurals) {
  if (one === undefined) return undefined;
  const earlier = plurals.get(one) ?? many;
  plurals.set(one, earlier);
  return earlier === many ? undefined : `"${one}" has another plural, or none, elsewhere`;
}

/**
 * Compares each message that is written out in a call with the values of that call.
 * @param {string} source C++ or TypeScript
 * @param {Map<string, string>} plurals those of the messages met so far, in any file, or "" where there is none
 * @returns {{line: number, fault: string}[]}
 */
export function faultsInCalls(source, plurals = new Map()) {
  const matches = [...source.matchAll(token)].filter(([text]) => !/^\/[/*]/.test(text));
  const tokens = matches.map(([text]) => text);
  return matches.flatMap(({ 0: name, index }, at) => {
    const signature = signatures.get(name);
    if (!signature || tokens[at + 1] !== "(" || tokens[at - 1] === ".") return [];
    const parts = partsAt(tokens, at + 1);
    const patterns = signature.patterns.flatMap((place) => literal(parts[place]) ?? []);
    const values = parts[signature.values] ?? ["{"];
    const fault =
      (values[0] === "{" && faultOf(patterns, givenNames(values))) ||
      (signature !== withContext && clashOf(patterns, plurals));
    return fault ? [{ line: source.slice(0, index).split("\n").length, fault }] : [];
  });
}
