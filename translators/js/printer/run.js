// Runs solution.js, then tests.js, in scopes of their own so that neither sees the other's names.
"use strict";
const fs = require("node:fs");
const vm = require("node:vm");
const { emit, print, parseCases } = require("./printer.js");

const testsSource = fs.readFileSync("tests.js", "utf8");
fs.unlinkSync("tests.js");
const data = fs.existsSync("arguments.txt") ? fs.readFileSync("arguments.txt", "utf8") : "";
const tests = vm.compileFunction(testsSource, ["passglot", "require"], { filename: "tests.js" });

// The tests get a copy made before the candidate could replace any assertion.
const realAssert = testsSource.includes("assert") ? require("node:assert") : () => {};
const assert = Object.assign((...args) => realAssert(...args), realAssert);
const requireForTests = (name) => (name === "assert" || name === "node:assert" ? assert : require(name));
const notFromSolution = { __proto__: null, require: true };
for (const name of Object.getOwnPropertyNames(globalThis)) notFromSolution[name] = true;

const passglot = {
  emit,
  print,
  readCases: (arity) => parseCases(data, arity),
  lookUp: (name) => evaluateInSolution(name),
  solutionScope: new Proxy({}, {
    has: (_, name) => !notFromSolution[name],
    get: (_, name) => (typeof name === "string" ? evaluateInSolution(name) : undefined),
  }),
};

const solutionModule = { exports: {} };
const evaluateInSolution = vm.compileFunction(
  `${fs.readFileSync("solution.js", "utf8")}\n;return (passglot_name) => eval(passglot_name);`,
  ["require", "module", "exports"],
  { filename: "solution.js" },
)(require, solutionModule, solutionModule.exports);

tests(passglot, requireForTests);
