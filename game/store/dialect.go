package store

import (
	"context"
	"time"

	"github.com/pressly/goose/v3"
)

// dialect is all that differs between SQLite and PostgreSQL once they are open.
type dialect struct {
	goose goose.Dialect
	// migrations is the folder of its migrations.
	migrations string
	// migrated counts the tables in which goose has noted a version: 0 or 1.
	migrated string
	// begin starts a transaction once no other is writing, on any server. A job
	// can therefore count something and then act on the count.
	begin string
	// insertMoves adds to run $1, from number $2 on, a JSON array of texts.
	insertMoves string
	// patience is how long a read or a commit may take, or 0 for no limit.
	patience time.Duration
	// clean readies a statement's arguments.
	clean func(args []any) []any
}

// bound returns the context for one read or commit. It ignores a caller who has
// left: both are short, and interrupting one would cost its connection.
func (d *dialect) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx = context.WithoutCancel(ctx)
	if d.patience == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, d.patience)
}
