package handlers

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/dinoapi"
	"github.com/menagerie-arcade/menagerie/views"
)

const (
	importPath = "/runs/import"
	maxImport  = 16 << 20
	// maxSettings is many times what any game needs, however it is indented.
	maxSettings = 128 << 10
	// exportFormat is the version of the file's own layout.
	exportFormat = 1
)

// The reasons to refuse an imported file.
const (
	errNoFile       game.Code = "import.no_file"
	errFileTooLarge game.Code = "import.too_large"
	errFileEncoding game.Code = "import.encoding"
	errFileSyntax   game.Code = "import.syntax"
	errNotARun      game.Code = "import.not_a_run"
	errFileNewer    game.Code = "import.newer"
	errFileGame     game.Code = "import.game"
	errFileSeed     game.Code = "import.seed"
	errFileSettings game.Code = "import.settings"
)

// exported is the file of a run. It has no score: an import replays the moves.
type exported struct {
	Format int `json:"menagerie"`
	play.Record
}

// export answers GET /runs/{id}/export.
func export(r runRequest) error {
	record, err := r.server.hall.Record(r.ctx(), r.actor, r.id, play.Head)
	if err != nil {
		return err
	}
	r.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="menagerie-`+record.Game+`.json"`)
	r.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return r.JSON(http.StatusOK, exported{Format: exportFormat, Record: record})
}

// importRun answers POST /runs/import.
func (s *Server) importRun(c echo.Context) error {
	record, err := readRecord(c.Request())
	if err == nil {
		err = s.restore(c, record)
	}
	if refusal, status := classify(err); status == http.StatusUnprocessableEntity {
		refusal.Field = "file"
		return s.sendHome(c, status, &refusal, nil)
	}
	return err
}

func readRecord(r *http.Request) (play.Record, error) {
	if err := r.ParseMultipartForm(maxImport); err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return play.Record{}, game.Refusal{Code: errFileTooLarge, N: maxImport >> 20}
		}
		return play.Record{}, errNoFile
	}
	file, _, err := r.FormFile("file")
	if err != nil {
		return play.Record{}, errNoFile
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return play.Record{}, err
	}
	return parseRecord(data)
}

func parseRecord(data []byte) (none play.Record, err error) {
	if data, err = dinoapi.AsUTF8(data); err != nil {
		return none, errFileEncoding
	}
	// A newer file may differ in any other way, so its version is read first.
	var head struct {
		Format int             `json:"menagerie"`
		Seed   json.RawMessage `json:"seed"`
	}
	err = json.Unmarshal(data, &head)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return none, game.Refusal{Code: errFileSyntax, N: 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))}
	}
	var (
		file exported
		seed *dice.Seed
	)
	switch {
	case err != nil || head.Format < 1:
		return none, errNotARun
	case head.Format > exportFormat:
		return none, errFileNewer
	case json.Unmarshal(head.Seed, &seed) != nil || seed == nil:
		return none, errFileSeed
	case json.Unmarshal(data, &file) != nil || file.Moves == nil || file.Version < 1:
		return none, errNotARun
	}
	return file.Record, nil
}

// restore starts the visitor's own run from a record, and sends them to it.
func (s *Server) restore(c echo.Context, record play.Record) error {
	g, known := s.game(record.Game)
	if !known {
		return errFileGame
	}
	who, err := s.enrol(c)
	if err != nil {
		return err
	}
	run, err := g.restore(c.Request().Context(), who, record, true)
	if err != nil {
		return err
	}
	return s.redirect(c, views.RunPath(run.ID))
}

func (m *mounted[C, M, S]) restore(ctx context.Context, who play.Actor, record play.Record, assisted bool) (game.Run, error) {
	var settings C
	if len(record.Settings) > maxSettings || decodeStrictly(record.Settings, &settings) != nil {
		return game.Run{}, errFileSettings
	}
	if len(record.Moves) > play.MaxMoves+1 { // one more may give the run up
		return game.Run{}, game.Refusal{Code: play.ErrTooManyMoves, N: play.MaxMoves}
	}
	moves := make([]M, len(record.Moves))
	for i, encoded := range record.Moves {
		if decodeStrictly(encoded, &moves[i]) != nil {
			return game.Run{}, game.Refusal{Code: play.ErrBadOpening, N: i + 1}
		}
	}
	run, err := m.create(ctx, who, play.Origin{Seed: record.Seed, Version: record.Version, Assisted: assisted}, settings, moves)
	if refusal, _ := game.AsRefusal(err); refusal.Field != "" {
		err = errFileSettings
	}
	return run, err
}

// decodeStrictly refuses a field that it does not know. Dropping it could turn
// a newer version's run into another one.
func decodeStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
