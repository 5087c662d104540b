package handlers_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// windowsJSON is a JSON argument that cmd.exe and Windows PowerShell both hand
// on whole: each quotation mark is \"", and nothing else is special to either.
var windowsJSON = regexp.MustCompile(`^"((?:\\""|[\w{}:,-])+)"$`)

func TestEachCurlExampleHasAFormForWindowsThatSendsTheSame(t *testing.T) {
	t.Parallel()
	c := apptest.Start(t).Visitor(t)
	c.Get(c.Start("dino")).Says("#key .windows code", "curl.exe -X POST http")
	page := c.Get("/dino/api").Is(http.StatusOK)
	page.Says(".route .windows code", `-d "{\""weight\"":-50}"`)
	page.Find(".route").Each(func(_ int, route *goquery.Selection) {
		call, body, hasBody := strings.Cut(route.ChildrenFiltered(".shell").Text(), " -d ")
		windowsCall, windowsBody, _ := strings.Cut(route.Find(".windows .shell").Text(), " -d ")
		if windowsCall != strings.Replace(call, "curl", "curl.exe", 1) || strings.Contains(windowsCall, "'") {
			t.Errorf("%s is %s on Windows", call, windowsCall)
		}
		if !hasBody {
			return
		}
		want, err := json.Marshal(json.RawMessage(strings.Trim(body, "'")))
		found := windowsJSON.FindStringSubmatch(windowsBody)
		if err != nil || found == nil || strings.ReplaceAll(found[1], `\""`, `"`) != string(want) {
			t.Errorf("%s is %s on Windows: %v", body, windowsBody, err)
		}
	})
}
