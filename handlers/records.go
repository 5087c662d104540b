package handlers

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime/multipart"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/internal/textfile"
	"github.com/menagerie-arcade/menagerie/views"
)

const (
	importPath = "/runs/import"
	maxImport  = 16 << 20
	// smallImport is many times an ordinary run. Larger files go a few at a time.
	smallImport = 256 << 10
	// maxContent bounds a file without its indentation. It leaves room for a full
	// run that another program has rewritten, with escapes or with every zero.
	maxContent = 4 * play.MaxSize
	// maxPart is many times what any game needs for its settings, or for one move.
	// Decoding can make JSON sixteen times as large, so nothing larger is decoded.
	maxPart = 128 << 10
	// exportFormat is the version of the file's own layout.
	exportFormat = 1
)

// The reasons to refuse an imported file.
const (
	errNoFile       game.Code = "import.no_file"
	errFileTooLarge game.Code = "import.too_large"
	errFileContent  game.Code = "import.content"
	errFileEncoding game.Code = "import.encoding"
	errFileSyntax   game.Code = "import.syntax"
	errNotARun      game.Code = "import.not_a_run"
	errFileNewer    game.Code = "import.newer"
	errFileGame     game.Code = "import.game"
	errFileSeed     game.Code = "import.seed"
	errFileSettings game.Code = "import.settings"
)

var errTooMuchContent = game.Refusal{Code: errFileContent, N: play.MaxSize >> 20}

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
	if size := c.Request().ContentLength; size < 0 || size > smallImport {
		release, err := s.uploads.take(c)
		if err != nil {
			return err
		}
		defer release()
	}
	var record play.Record
	data, err := readUpload(c.Request())
	if err == nil {
		err = s.hall.InTurn(c.Request().Context(), func(context.Context) (err error) {
			record, err = parseRecord(data)
			return err
		})
	}
	if err == nil {
		err = s.restore(c, record)
	}
	if refusal, status := classify(err); status == http.StatusUnprocessableEntity {
		refusal.Field = "file"
		return s.sendHome(c, status, &refusal, Form{})
	}
	return err
}

// readUpload returns the form's file. It reads the parts itself, since net/http
// would keep a second copy, or put one on the disk.
func readUpload(r *http.Request) ([]byte, error) {
	parts, err := r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err != nil || part.FormName() != "file" || part.FileName() == "" {
			continue
		}
		// A buffer that had to grow would hold the file twice over.
		file := bytes.NewBuffer(make([]byte, 0, min(r.ContentLength, maxImport+maxBody)+bytes.MinRead))
		if _, err = file.ReadFrom(part); err == nil {
			return file.Bytes(), nil
		}
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, game.Refusal{Code: errFileTooLarge, N: maxImport >> 20}
	}
	return nil, errNoFile
}

// skipped lets moves be counted in no memory at all. A file can hold millions.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

func parseRecord(data []byte) (none play.Record, err error) {
	if data, err = textfile.AsUTF8(data); err != nil {
		return none, errFileEncoding
	}
	if data, err = compact(data); err != nil {
		return none, err
	}
	var file struct {
		play.Terms
		Format int `json:"menagerie"`
		// These two are decoded apart, each with its own checks.
		Seed  json.RawMessage `json:"seed"`
		Moves moveList        `json:"moves"`
	}
	file.Moves.refusal = errNotARun // unless the file has a list
	err = json.Unmarshal(data, &file)
	var seed *dice.Seed
	switch {
	case file.Format > exportFormat: // a newer file may differ in any other way
		return none, errFileNewer
	case err != nil || file.Format < 1:
		return none, errNotARun
	case len(file.Seed) > maxPart || json.Unmarshal(file.Seed, &seed) != nil || seed == nil:
		return none, errFileSeed
	case file.Version < 1:
		return none, errNotARun
	}
	file.Terms.Seed = *seed
	return play.Record{Terms: file.Terms, Moves: file.Moves.moves}, file.Moves.refusal
}

// compact takes the white space out of a file, and refuses one that is not JSON
// or holds more than a run can.
func compact(data []byte) ([]byte, error) {
	// Compact needs a buffer as large as the file, so the plainest cases go first.
	if len(data)-countSpace(data) > maxContent {
		return nil, errTooMuchContent
	}
	var content bytes.Buffer
	if json.Compact(&content, data) != nil {
		// Compact does not say where the fault is.
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(skipped)))
		return nil, game.Refusal{Code: errFileSyntax, N: 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))}
	}
	if content.Len() > maxContent {
		return nil, errTooMuchContent
	}
	return content.Bytes(), nil
}

func countSpace(data []byte) (count int) {
	for _, space := range []byte(" \t\r\n") {
		count += bytes.Count(data, []byte{space})
	}
	return count
}

// moveList is a file's moves, or the reason to refuse them. That reason does not
// stop the decoding, because the file's version may come later and matters more.
type moveList struct {
	moves   []json.RawMessage
	refusal error
}

func (l *moveList) UnmarshalJSON(list []byte) error {
	l.moves, l.refusal = splitMoves(list)
	return nil
}

// splitMoves returns each move of a list. It counts them before it keeps any.
func splitMoves(list []byte) (moves []json.RawMessage, _ error) {
	var counted []skipped
	if json.Unmarshal(list, &counted) != nil || counted == nil {
		return nil, errNotARun
	}
	if len(counted) > play.MaxMoves+1 { // one more may give the run up
		return nil, game.Refusal{Code: play.ErrTooManyMoves, N: play.MaxMoves}
	}
	if err := json.Unmarshal(list, &moves); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(moves, func(move json.RawMessage) bool { return len(move) > maxPart }); i >= 0 {
		return nil, game.Refusal{Code: play.ErrBadOpening, N: i + 1}
	}
	return moves, nil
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
	var run game.Run
	err = s.hall.InTurn(c.Request().Context(), func(ctx context.Context) (err error) {
		run, err = g.restore(ctx, who, record, true)
		return err
	})
	if err != nil {
		return err
	}
	return s.redirect(c, views.RunPath(run.ID))
}

func (m *mounted[C, M, S]) restore(ctx context.Context, who play.Actor, record play.Record, assisted bool) (game.Run, error) {
	var settings C
	if len(record.Settings) > maxPart || decodeStrictly(record.Settings, &settings) != nil {
		return game.Run{}, errFileSettings
	}
	moves, err := decodeMoves[M](record.Moves)
	if err != nil {
		return game.Run{}, err
	}
	run, err := m.create(ctx, who, play.Origin{Seed: record.Seed, Version: record.Version, Assisted: assisted}, settings, moves)
	if refusal, _ := game.AsRefusal(err); refusal.Field != "" {
		err = errFileSettings
	}
	return run, err
}

// decodeMoves stops as soon as the moves so far would overfill a run. It measures
// them as they would be stored, since a file can write a large value as just {}.
func decodeMoves[M any](encoded []json.RawMessage) ([]M, error) {
	moves, size := make([]M, len(encoded)), 0
	for i := range encoded {
		if size > play.MaxSize {
			return nil, errTooMuchContent
		}
		if decodeStrictly(encoded[i], &moves[i]) != nil {
			return nil, game.Refusal{Code: play.ErrBadOpening, N: i + 1}
		}
		stored, err := json.Marshal(moves[i])
		if err != nil {
			return nil, err
		}
		size += len(stored)
	}
	return moves, nil
}

// decodeStrictly refuses a field that it does not know. Dropping it could turn
// a newer version's run into another one.
func decodeStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
