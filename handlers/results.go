package handlers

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

	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
)

// sendResults answers GET /rooms/{code}/host/results.csv with every round.
//
// Excel reads UTF-8 only after a byte order mark, and splits at the separator
// of its own language. That is the page's, unless ?separator= names the other.
func (s *Server) sendResults(c echo.Context, host room.Host) error {
	ctx, p := c.Request().Context(), s.page(c)
	members, err := host.Members(ctx)
	if err != nil {
		return err
	}
	rounds, err := host.Rounds(ctx)
	if err != nil {
		return err
	}
	p.Language = p.Ungrouped()
	rows := [][]string{strings.Split(p.T("csv.columns"), "|")}
	for _, round := range rounds {
		results, err := host.Results(ctx, round, members)
		if err != nil {
			return err
		}
		g, _ := s.game(round.Game)
		for _, r := range results {
			rows = append(rows, []string{
				strconv.Itoa(round.Number), p.T(round.Game + ".title"), g.view().Mode(p, r.Mode), asText(r.Name),
				strconv.Itoa(r.Score), views.Status(p, r.Summary, round.Closed()), strconv.Itoa(r.Done), strconv.Itoa(r.Total),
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
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="menagerie-`+string(host.Code)+`.csv"`)
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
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
