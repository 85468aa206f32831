// The server does what `go test -c` would, by calling the compiler, vet and the linker directly.
// Where it might not agree with the go command it exits, and the plain path decides.
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

const entryPoint = `package main
import "testing"
func main() { testing.RunOnly("TestPassglot", TestPassglot) }
`

var (
	kit     = os.Args[1]
	sources = []string{"solution_test.go", "passglot_test.go"}

	// The go command reads these comments and checks these functions' signatures.
	directive    = regexp.MustCompile(`//go:|//\s*\+build|/[/*]line `)
	testName     = regexp.MustCompile(`^(Test|Benchmark|Fuzz|Example)`)
	ordinaryTest = regexp.MustCompile(`^func Test\w+\((t )?\*testing\.T\) ?\{`)

	standIn = regexp.MustCompile(`\b(testing|assert)\.`)

	// How the go command called vet on the rehearsal, which imports every compiled package.
	vetFlags  = strings.Fields(string(must(os.ReadFile(kit + "/vet.flags"))))
	vetConfig map[string]any
)

func main() {
	check(json.Unmarshal(must(os.ReadFile(kit+"/vet.cfg")), &vetConfig))
	scratch := must(os.Getwd())
	vetConfig["Dir"], vetConfig["GoFiles"], vetConfig["VetxOutput"] = scratch, sources, "vet.out"

	replies := os.NewFile(5, "replies")
	fmt.Fprintln(replies, "ready")
	for requests := bufio.NewScanner(os.NewFile(4, "requests")); requests.Scan(); {
		exitCode := 0
		if complaint := build(scratch); complaint != nil {
			fmt.Fprintln(os.Stderr, complaint)
			exitCode = 1
		}
		fmt.Fprintln(replies, requests.Text(), exitCode)
	}
}

// build returns what is wrong with the program, if anything is.
func build(scratch string) error {
	for _, name := range sources {
		if err := moveToPackageMain(name); err != nil {
			return err
		}
	}
	write("main.go", []byte(entryPoint))
	err := run(kit+"/tools/compile", slices.Concat(
		[]string{"-p=main", "-complete", "-nolocalimports", "-dwarf=false", "-pack", "-o=main.a"},
		[]string{"-trimpath=" + scratch, "-importcfg=" + kit + "/importcfg", "main.go"}, sources)...)
	if err != nil {
		declineIf(standIn.MatchString(err.Error()), "it may need more of a package than its stand-in has")
		return err
	}
	if !bytes.Contains(must(os.ReadFile("go.env")), []byte("-vet=off")) {
		write("vet.cfg", must(json.Marshal(vetConfig)))
		if err := run(kit+"/tools/vet", append(slices.Clip(vetFlags), "vet.cfg")...); err != nil {
			return err
		}
	}
	check(run(kit+"/tools/link", "-s", "-w", "-importcfg="+kit+"/importcfg", "-o=main", "main.a"))
	return nil
}

// moveToPackageMain lets one call of the compiler cover the entry point too. No line moves.
func moveToPackageMain(name string) error {
	text := must(os.ReadFile(name))
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	offset := func(position token.Pos) int { return files.Position(position).Offset }

	declineIf(directive.Match(text), "it has a directive")
	for _, imported := range file.Imports {
		_, compiled := vetConfig["ImportMap"].(map[string]any)[strings.Trim(imported.Path.Value, `"`)]
		declineIf(!compiled, "it imports a package that is not compiled")
	}
	mainWasSeen := false
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			name, declaration := node.Name.Name, text[offset(node.Pos()):]
			ordinary := name != "TestMain" && ordinaryTest.Match(declaration)
			declineIf(testName.MatchString(name) && !ordinary, "it has an unusual test")
			// The candidate's own main is still compiled, but makes way for ours.
			if bytes.HasPrefix(declaration, []byte("func main() {")) && !mainWasSeen {
				mainWasSeen, node.Name.Name = true, "_"
				copy(text[offset(node.Name.Pos()):], "_   ")
			}
		case *ast.Ident:
			declineIf(node.Name == "main" && node != file.Name, "it uses the name main")
		}
		return true
	})
	before, after := text[:offset(file.Name.Pos())], text[offset(file.Name.End()):]
	write(name, slices.Concat(before, []byte("main"), after))
	return nil
}

// run returns the tool's output as an error, if it fails.
func run(tool string, arguments ...string) error {
	command := exec.Command(tool, arguments...)
	command.Env = append(os.Environ(), "GOGC=off", "GOMEMLIMIT=512MiB", "GOMAXPROCS=1")
	output, err := command.CombinedOutput()
	if err == nil {
		return nil
	}
	declineIf(!bytes.Contains(output, []byte("_test.go:")), "a tool failed: "+string(output))
	return errors.New(string(output))
}

func write(name string, content []byte) {
	check(os.WriteFile(name, content, 0o666))
}

func declineIf(doubtful bool, reason string) {
	if doubtful {
		log.Fatal("the program is left to the plain path, because ", reason)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
