// Does what tsc does with the same arguments, but parses the standard library only once and checks
// it only when a program adds to it.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const ts = require("./typescript");

const REQUESTS = 4, REPLIES = 5;

const { options, fileNames } = ts.parseCommandLine(process.argv.slice(2));
const libraryFolder = path.dirname(ts.getDefaultLibFilePath(options));
const libraryFiles = new Map();
const isLibrary = (name) => path.dirname(name) === libraryFolder;

function createProgram() {
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode?.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    const file = libraryFiles.get(name) ?? getSourceFile(name, ...rest);
    if (isLibrary(name)) libraryFiles.set(name, file);
    return file;
  };
  return ts.createProgram(fileNames, options, host);
}

// `interface Node { ... }` merges with the DOM's, and its errors may show only in the library.
function addsToLibrary(statement, checker) {
  if (ts.isModuleDeclaration(statement) && /^global(This)?$/.test(statement.name.text)) return true;
  const declarations = (statement.name && checker.getSymbolAtLocation(statement.name)?.declarations) ?? [];
  return declarations.some((declaration) => isLibrary(declaration.getSourceFile().fileName));
}

function findErrors(program, own) {
  const syntaxErrors = own.flatMap((file) => program.getSyntacticDiagnostics(file));
  if (syntaxErrors.length) return syntaxErrors;
  const checker = program.getTypeChecker();
  const changed = own.some((file) => file.statements.some((statement) => addsToLibrary(statement, checker)));
  return [
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...(changed ? program.getSourceFiles() : own).flatMap((file) => program.getSemanticDiagnostics(file)),
  ];
}

function compile() {
  const program = createProgram();
  const own = program.getSourceFiles().filter((file) => !isLibrary(file.fileName));
  const errors = findErrors(program, own);
  // File by file, because emitting a whole program checks all of it.
  if (!errors.length) errors.push(...own.flatMap((file) => program.emit(file).diagnostics));
  const host = { getCurrentDirectory: process.cwd, getCanonicalFileName: String, getNewLine: () => "\n" };
  fs.writeFileSync(process.stdout.fd, ts.formatDiagnostics(ts.sortAndDeduplicateDiagnostics(errors), host));
  return errors.length ? 1 : 0;
}

createProgram().getTypeChecker();
fs.writeSync(REPLIES, "ready\n");
const request = Buffer.alloc(100);
for (let length; (length = fs.readSync(REQUESTS, request)) > 0; ) {
  fs.writeSync(REPLIES, `${request.toString("ascii", 0, length - 1)} ${compile()}\n`);
}
