package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/menagerie-arcade/menagerie/handlers/games/dino/dinoapi"
)

// difference is a step whose answer was not the expected one.
type difference struct {
	scenario dinoapi.Scenario
	step     int
	got      string
	rule     rule
}

// play runs the scenarios up to the first real difference, and reports.
func play(ctx context.Context, server target, scenarios []dinoapi.Scenario, out io.Writer) error {
	var remarks []difference
	for passed, scenario := range scenarios {
		found := playOne(ctx, server, scenario)
		if last := len(found) - 1; last >= 0 && !found[last].rule.choice {
			fmt.Fprintf(out, "FAIL %s: %s\n\n", scenario.Name, scenario.About)
			found[last].explain(out)
			remark(out, append(remarks, found[:last]...))
			return fmt.Errorf("%d of %d scenarios passed before the first difference", passed, len(scenarios))
		}
		mark := "ok  "
		if len(found) > 0 {
			mark = "note"
		}
		fmt.Fprintln(out, mark, scenario.Name)
		remarks = append(remarks, found...)
	}
	remark(out, remarks)
	fmt.Fprintf(out, "\nAll %d scenarios pass.\n", len(scenarios))
	return nil
}

// playOne returns a scenario's differences. It goes on past one of our choices
// only if the request was a read: otherwise the two games may have parted.
func playOne(ctx context.Context, server target, scenario dinoapi.Scenario) (found []difference) {
	for i, step := range scenario.Steps {
		got, err := server.send(ctx, step)
		if err != nil {
			cause := errors.Unwrap(err) // without the URL, which may hold a key
			if cause == nil {
				cause = err
			}
			return append(found, difference{scenario, i, "no answer: " + cause.Error(), rules["reachable"]})
		}
		if broken, differs := judge(scenario, step, got); differs {
			found = append(found, difference{scenario, i, show(got.status, got.body, "(empty)"), broken})
			if !broken.choice || step.Method != http.MethodGet {
				break
			}
		}
	}
	return found
}

// explain prints the requests since the last reset, and what went wrong.
func (d difference) explain(out io.Writer) {
	first := d.step
	for first > 0 && d.scenario.Steps[first].Path != "/reset" {
		first--
	}
	fmt.Fprintln(out, "Requests so far:")
	for _, step := range d.scenario.Steps[first : d.step+1] {
		fmt.Fprintln(out, " ", request(step))
	}
	fmt.Fprintln(out)
	d.contrast(out)
}

func (d difference) contrast(out io.Writer) {
	step := d.scenario.Steps[d.step]
	fmt.Fprintf(out, "Expected: %s\nActual:   %s\nRule:     %s\n", show(step.Status, step.Expect, "(any body)"), d.got, d.rule.text)
	if strings.HasPrefix(d.rule.text, "§") {
		fmt.Fprintln(out, "          The sections are those of docs/dino.md.")
	}
}

// remark prints the first difference on each of our choices.
func remark(out io.Writer, remarks []difference) {
	if len(remarks) > 0 {
		fmt.Fprintln(out, "\nYour server differs on these points of our own choosing. They do not fail the check.")
	}
	for i, d := range remarks {
		if !slices.ContainsFunc(remarks[:i], func(earlier difference) bool { return earlier.rule == d.rule }) {
			fmt.Fprintf(out, "\nIn %s: %s\n", d.scenario.Name, request(d.scenario.Steps[d.step]))
			d.contrast(out)
		}
	}
}

func request(step dinoapi.Step) string {
	body, _ := canonical(step.Body)
	return strings.TrimSpace(step.Method + " " + step.Path + " " + body)
}

// show writes an answer on one line of bounded length, safe for a terminal.
func show(status int, body []byte, ifEmpty string) string {
	const longest = 1000
	text, isJSON := canonical(body)
	if !isJSON {
		text = strings.Join(strings.FieldsFunc(string(body), unicode.IsControl), " ")
	}
	if text == "" {
		text = ifEmpty
	}
	return fmt.Sprintf("%d %.*s", status, longest, text)
}
