// Runs solution.js, then tests.js, in scopes of their own so that neither sees the other's names.
"use strict";
const fs = require("node:fs");
const vm = require("node:vm");
const { emit, print, parseCases } = require("./printer.js");

const { apply } = Reflect;

// Reads a file that the candidate must not find.
function take(name) {
  if (!fs.existsSync(name)) return "";
  const text = fs.readFileSync(name, "utf8");
  fs.unlinkSync(name);
  return text;
}

// Returns a function that looks a name up in the solution's scope.
function loadSolution(source) {
  const module = { exports: {} };
  return vm.compileFunction(
    `${source}\n;return (passglot_name) => eval(passglot_name);`,
    ["require", "module", "exports"],
    { filename: "solution.js" },
  )(require, module, module.exports);
}

// A call from strict code keeps `caller` from showing a function the source of the tests.
function behindStrictCall(value) {
  if (typeof value !== "function") return value;
  return new Proxy(value, { __proto__: null, apply: (target, _, args) => apply(target, undefined, args) });
}

// Returns the tests' `require`. Call it before the candidate could replace any assertion.
function guardAssertions() {
  const realAssert = require("node:assert");
  const assert = Object.assign((...args) => realAssert(...args), realAssert);
  // `deepEqual` reads this property of the expected value, so a getter could change that value.
  for (const { prototype } of [Array, Object]) {
    Object.defineProperty(prototype, Symbol.toStringTag, { value: undefined, writable: true });
  }
  return (name) => (name === "assert" || name === "node:assert" ? assert : require(name));
}

function test(solution, tests, data) {
  const requireForTests = tests.includes("assert") ? guardAssertions() : require;
  const isGlobal = { __proto__: null };
  for (const name of Object.getOwnPropertyNames(globalThis)) isGlobal[name] = true;
  const solutionScope = new Proxy({}, {
    has: (_, name) => !isGlobal[name],
    get: (_, name) => (typeof name === "string" ? behindStrictCall(lookUp(name)) : undefined),
  });
  const runTests = vm.compileFunction(
    `with (scope) return function (passglot, require) {${tests}\n}`,
    ["scope"],
    { filename: "tests.js" },
  )(solutionScope);

  const lookUp = loadSolution(solution);
  runTests({ emit, lookUp, readCases: (arity) => parseCases(data, arity) }, requireForTests);
}

function run() {
  const proof = take("proof.txt").trim();
  take("tests.ts");
  test(fs.readFileSync("solution.js", "utf8"), take("tests.js"), take("arguments.txt"));
  if (proof) print(proof);
}

if (require.main === module) run();
module.exports = { run };
