/// Where the compiler starts. It finds the tests, and through them the solution, by their imports.
module start;

import passglot.printer;
import std.math;
import std.typecons;

// Unlike plain imports, these are not read until the modules above have been analysed.
mixin("import pause_point; import tests;");
