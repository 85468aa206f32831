// Package passglot prints results and reads arguments in passglot's encoding.
package passglot

import (
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
)

const maxDepth = 100

var results = os.NewFile(3, "results")

// words is what is left of the arguments file.
var words []string

func Print(line string) {
	results.WriteString(line + "\n")
}

func Emit(result any) {
	Print(string(encode(nil, reflect.ValueOf(result), 0)))
}

// CheckBuiltins panics unless the caller's names for these values mean what they do here.
func CheckBuiltins(theirs ...any) {
	for i, ours := range []any{true, false, nil, 0, 0.0, "", true} {
		if theirs[i] != ours {
			panic("the program has redefined a name that the tests use")
		}
	}
}

func encode(line []byte, value reflect.Value, depth int) []byte {
	if depth > maxDepth {
		panic("the result is nested too deeply")
	}
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		return append(line, "n "...)
	case kind == reflect.Interface || kind == reflect.Pointer:
		return encode(line, value.Elem(), depth+1)
	case kind == reflect.Bool && value.Bool():
		return append(line, "b1 "...)
	case kind == reflect.Bool:
		return append(line, "b0 "...)
	case value.CanInt():
		return fmt.Appendf(line, "i%d ", value.Int())
	case value.CanUint():
		return fmt.Appendf(line, "i%d ", value.Uint())
	case value.CanFloat():
		return fmt.Appendf(line, "f%g ", value.Float())
	case kind == reflect.String:
		return fmt.Appendf(line, "s%x ", value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		line = fmt.Appendf(line, "l%d ", value.Len())
		for i := range value.Len() {
			line = encode(line, value.Index(i), depth+1)
		}
		return line
	case kind == reflect.Map:
		line = fmt.Appendf(line, "m%d ", value.Len())
		for entries := value.MapRange(); entries.Next(); {
			line = encode(encode(line, entries.Key(), depth+1), entries.Value(), depth+1)
		}
		return line
	}
	return fmt.Appendf(line, "o%x ", value.Type().String())
}

func OpenCases() int {
	words = strings.Fields(string(must(os.ReadFile("arguments.txt"))))
	return nextInt()
}

func Any() any {
	switch words[0][0] {
	case 'b':
		return nextPayload() == "1"
	case 'i':
		return nextInt()
	case 'f':
		return must(strconv.ParseFloat(nextPayload(), 64))
	case 's':
		return nextString()
	case 'l', 't':
		return List(Any)
	case 'm':
		return Map(nextString, Any)
	}
	nextPayload()
	return nil
}

func Optional(read func() any) any {
	if words[0] == "n" {
		return Any()
	}
	return read()
}

func List[T any](read func() T) []T {
	items := make([]T, nextInt())
	for i := range items {
		items[i] = read()
	}
	return items
}

func Tuple(readers ...func() any) []any {
	items := make([]any, nextInt())
	for i, read := range readers {
		items[i] = read()
	}
	return items
}

func Map[K comparable, V any](readKey func() K, readValue func() V) map[K]V {
	entries := map[K]V{}
	for range nextInt() {
		key := readKey()
		entries[key] = readValue()
	}
	return entries
}

func nextPayload() string {
	word := words[0]
	words = words[1:]
	return word[1:]
}

func nextInt() int {
	return must(strconv.Atoi(nextPayload()))
}

func nextString() string {
	hex := nextPayload()
	text := make([]byte, len(hex)/2)
	for i := range text {
		text[i] = byte(must(strconv.ParseUint(hex[2*i:2*i+2], 16, 8)))
	}
	return string(text)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
