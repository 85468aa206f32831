// Package assert stands in for testify's on the fast path, since that one links an HTTP server.
// A program that needs more of it is left to the plain path.
package assert

import (
	"reflect"
	"runtime"
	"testing"
)

type Assertions struct{ t *testing.T }

func New(t *testing.T) *Assertions {
	return &Assertions{t}
}

func (a *Assertions) Equal(expected, actual any, _ ...any) bool {
	// testify refuses to compare functions, even nil ones.
	equal := reflect.ValueOf(expected).Kind() != reflect.Func && reflect.DeepEqual(expected, actual)
	if !equal {
		_, file, line, _ := runtime.Caller(1)
		a.t.Errorf("\n\tError Trace: %s:%d\n\texpected: %#v\n\tactual  : %#v", file, line, expected, actual)
	}
	return equal
}
