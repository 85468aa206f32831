// Package testing stands in for the standard one on the fast path, where linking that would be a
// quarter of the work. A program that needs more of it is left to the plain path.
package testing

import (
	"fmt"
	"os"
	"runtime"
)

type T struct {
	parent *T
	name   string
	failed bool
}

// RunOnly runs a test, then ends the program as a test binary does.
func RunOnly(name string, test func(*T)) {
	t := &T{name: name}
	test(t)
	if t.failed {
		os.Exit(1)
	}
	os.Exit(0)
}

func (t *T) Run(name string, test func(*T)) bool {
	if t.name == "" {
		panic("testing: Run on a T that belongs to no test")
	}
	child := &T{parent: t, name: t.name + "/" + name}
	test(child)
	return !child.failed
}

func (t *T) Errorf(format string, arguments ...any) {
	_, file, line, _ := runtime.Caller(1)
	fmt.Printf("--- FAIL: %s\n    %s:%d: %s\n", t.name, file, line, fmt.Sprintf(format, arguments...))
	for ; t != nil; t = t.parent {
		t.failed = true
	}
}

func (t *T) Failed() bool {
	return t.failed
}
