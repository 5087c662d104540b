package classroom

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
)

// SendResults answers GET /rooms/{code}/host/results.csv with every round.
//
// Excel reads UTF-8 only after a byte order mark, and splits at the separator
// of its own language. That is the page's, unless ?separator= names the other.
func (h *Handler) SendResults(c echo.Context) error {
	ctx, p, host := c.Request().Context(), h.Site.Page(c), web.Host(c)
	rounds, err := host.Rounds(ctx)
	if err != nil {
		return err
	}
	p.Language = p.Ungrouped()
	rows := [][]string{strings.Split(p.T("csv.columns"), "|")}
	for _, round := range rounds {
		results, err := host.Results(ctx, round)
		if err != nil {
			return err
		}
		g := h.Catalog.Find(round.Game)
		for _, r := range results {
			rows = append(rows, []string{
				strconv.Itoa(round.Number), p.T(round.Game + ".title"), g.View.Mode(p, r.Mode), asText(r.Name),
				strconv.Itoa(r.Score), views.Status(p, r.Summary, round.Closed), strconv.Itoa(r.Done), strconv.Itoa(r.Total),
			})
		}
	}

	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	if cmp.Or(c.QueryParam("separator"), p.T("csv.separator")) == "semicolon" {
		w.Comma = ';'
	}
	if err := w.WriteAll(rows); err != nil {
		return err
	}
	web.Download(c, "menagerie-"+string(host.Code)+".csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
}

// asText keeps a spreadsheet from reading a name as a formula, a number or a
// date. One that does not begin with a letter gets an apostrophe. So does each
// part after a separator, in case the file is opened with the other one.
func asText(name string) string {
	if first, _ := utf8.DecodeRuneInString(name); !unicode.IsLetter(first) {
		name = "'" + name
	}
	return formulaAfterSeparator.ReplaceAllString(name, "$1'$2")
}

var formulaAfterSeparator = regexp.MustCompile(`([,;])([\s"]*[=+\-@])`)
