package check_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestARunawayProgramIsStoppedWithItsChildren(t *testing.T) {
	t.Parallel()
	for want, script := range map[string]string{
		"No prompt came":     `sleep 100 & echo $! >"$0"; setsid sleep 100 & echo $! >>"$0"; wait`,
		"more than 256 KB":   `sleep 100 & echo $! >"$0"; yes`,
		"It crashed (exit s": `sleep 100 & echo $! >"$0"; exit 3`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			list := filepath.Join(t.TempDir(), "children")
			got := results(t, "capture", "--", "sh", "-c", script, list)[0]
			if !slices.Equal(got.Failed, []string{"talk"}) || !strings.Contains(got.says("talk"), want) {
				t.Errorf("%v\n%s", got.Failed, got.says("talk"))
			}
			children, err := os.ReadFile(list)
			if err != nil {
				t.Fatal(err)
			}
			for pid := range strings.FieldsSeq(string(children)) {
				for deadline := time.Now().Add(10 * time.Second); running(pid); time.Sleep(10 * time.Millisecond) {
					if time.Now().After(deadline) {
						t.Fatalf("process %s still runs", pid)
					}
				}
			}
		})
	}
}

func running(pid string) bool {
	status, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(status), ") Z ")
}

func TestAProgramThatShowsNoEnergyIsUntestedAndNotFailed(t *testing.T) {
	t.Parallel()
	program := strings.Replace(contents(t, "testdata")["capture.pl"], `\e[32m$energy\e[0m left`, "some left", 1)
	got := results(t, "capture", "--", "perl", "-e", program)[0]
	if len(got.Failed) > 0 || !slices.Contains(got.Untested, "cost") || !strings.Contains(got.says("cost"), "energy cannot be read") {
		t.Errorf("%+v", got)
	}
}
